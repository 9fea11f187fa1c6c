package sudoku;

import java.util.Arrays;

/** README.txt's hint, carried out: MRV, but a value's last place in a unit is filled before any guess is made. */
final class HiddenSingles implements Agent {
    final Tally tally = new Tally();
    /** Whether the search ever had to choose among a cell's values. */
    boolean hasGuessed;
    private final Puzzle puzzle;
    /** The values to try in the cell that was selected last. */
    private int[] values;

    HiddenSingles(Puzzle puzzle) {
        this.puzzle = puzzle;
        new Backtracker(puzzle, this, tally) {
            @Override
            protected int[] orderDomainValues(int cell, Assignment assignment) {
                return values;
            }
        }.backtrackingSearch();
    }

    @Override
    public int selectUnassignedVariable(Assignment assignment) {
        values = puzzle.domain();
        int mrvCell = new MrvAgent().selectUnassignedVariable(assignment);
        if (assignment.remainingValues(mrvCell) <= 1) {
            return mrvCell;
        }
        for (int[] unit : puzzle.geometry().units()) {
            for (int value : puzzle.domain()) {
                int[] places = Arrays.stream(unit)
                        .filter(cell -> !assignment.isAssigned(cell) && assignment.isConsistent(cell, value)).toArray();
                if (places.length == 1) {
                    values = new int[] {value};
                    return places[0];
                }
            }
        }
        hasGuessed = true;
        return mrvCell;
    }
}
