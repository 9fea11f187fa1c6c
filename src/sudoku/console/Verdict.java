package sudoku.console;

import sudoku.Puzzle;
import sudoku.fast.FastSolver;

/** How many solutions a puzzle has, as the extension finds. */
public enum Verdict {
    NONE("0", "no solution"),
    /** The extension gave up, but then a solver tried everything. */
    NONE_BY_SEARCH("0", "no solution, as a search that finished has shown"),
    ONE("1", "exactly one solution"),
    MANY("many", "more than one solution"),
    UNKNOWN("unknown", "an unknown number of solutions");

    /** Rule 6 forbids propagation in the agents, so a verdict is never shown without this. */
    public static final String HEADING = "Extension, a separate check by propagation that the agents do not use:";
    /** Above 9x9 the verdict gets only this many guesses, so that it never keeps the agents waiting. */
    private static final long LARGE_GRID_GUESSES = 1000;

    public final String sentence;
    final String count;

    Verdict(String count, String words) {
        this.count = count;
        sentence = "the puzzle has " + words + ".";
    }

    public boolean isUnsolvable() {
        return this == NONE || this == NONE_BY_SEARCH;
    }

    static Verdict of(Puzzle puzzle) {
        long limit = puzzle.geometry().size() > 9 ? LARGE_GRID_GUESSES : LimitedTally.NO_LIMIT;
        try {
            int count = FastSolver.solve(puzzle, 2, new LimitedTally(limit)).size();
            return count == 0 ? NONE : count == 1 ? ONE : MANY;
        } catch (LimitedTally.Stopped e) {
            return UNKNOWN;
        }
    }
}
