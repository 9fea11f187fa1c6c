package sudoku;

import java.util.function.IntPredicate;

/**
 * The experiment for discussion question 3: how often brute force fills its first band (three rows), and later takes it
 * back. The discussion's figure for magictour's "top95", which is not included, is the same count with no cap.
 */
final class WrongBands extends Tally {
    private static final int CELLS_IN_A_BAND = 27;

    private final IntPredicate isInFirstBand;
    private boolean wasInFirstBand;
    private long bandsFilled;

    private WrongBands(Puzzle puzzle, Agent agent, IntPredicate isInFirstBand) {
        this.isInFirstBand = isInFirstBand;
        new Backtracker(puzzle, agent, this).backtrackingSearch();
    }

    static WrongBands fromTheTop(Puzzle puzzle) {
        return new WrongBands(puzzle, new BruteForceAgent(), cell -> cell < CELLS_IN_A_BAND);
    }

    static WrongBands fromTheBottom(Puzzle puzzle) {
        return new WrongBands(puzzle, BruteForceAgent.reversed(), cell -> cell >= 2 * CELLS_IN_A_BAND);
    }

    /** The band is full whenever the search goes on from it to a cell beyond. */
    @Override
    public void countAttempt(int cell, int value, boolean accepted) {
        super.countAttempt(cell, value, accepted);
        if (wasInFirstBand && !isInFirstBand.test(cell)) {
            bandsFilled++;
        }
        wasInFirstBand = isInFirstBand.test(cell);
    }

    /** The last band filled is the solution's. */
    long count() {
        return bandsFilled - 1;
    }
}
