package sudoku;

import java.util.Optional;

/** Checks givens and solutions against the rules of Sudoku. No search uses this class, so it can judge them. */
public final class Rules {
    private Rules() { }

    /** Describes two givens that are equal and share a unit. */
    public static Optional<String> findClash(Puzzle puzzle) {
        Geometry geometry = puzzle.geometry();
        for (int unit = 0; unit < geometry.units.length; unit++) {
            int[] cells = geometry.units[unit];
            for (int i = 0; i < cells.length; i++) {
                int value = puzzle.given(cells[i]);
                for (int j = i + 1; value != Puzzle.BLANK && j < cells.length; j++) {
                    if (puzzle.given(cells[j]) == value) {
                        return Optional.of("the givens " + geometry.cellName(cells[i]) + " and "
                                + geometry.cellName(cells[j]) + " are both " + puzzle.symbols().get(value - 1)
                                + " in " + geometry.unitName(unit));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Whether the grid is full, keeps every given, and has no value twice in a unit. */
    public static boolean isSolution(Puzzle puzzle, int[] grid) {
        if (grid.length != puzzle.geometry().cellCount()) {
            return false;
        }
        for (int[] unit : puzzle.geometry().units) {
            if (!hasEachValueOnce(unit, grid)) {
                return false;
            }
        }
        return keepsTheGivens(puzzle, grid);
    }

    private static boolean hasEachValueOnce(int[] unit, int[] grid) {
        // Bit v is set once value v has been seen.
        int seen = 0;
        for (int cell : unit) {
            if (grid[cell] < 1 || grid[cell] > unit.length) {
                return false;
            }
            seen |= 1 << grid[cell];
        }
        return Integer.bitCount(seen) == unit.length;
    }

    private static boolean keepsTheGivens(Puzzle puzzle, int[] grid) {
        for (int cell = 0; cell < grid.length; cell++) {
            int given = puzzle.given(cell);
            if (given != Puzzle.BLANK && given != grid[cell]) {
                return false;
            }
        }
        return true;
    }
}
