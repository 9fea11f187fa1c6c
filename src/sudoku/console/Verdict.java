package sudoku.console;

import sudoku.Puzzle;
import sudoku.fast.FastSolver;

/** How many solutions a puzzle has, as the extension finds. */
public enum Verdict {
    NONE("0", Verdict.HEADING + "the puzzle has no solution."),
    /** The extension gave up, but then a solver tried everything. */
    NONE_BY_SEARCH("0", "The puzzle has no solution, as a search that finished has shown."),
    ONE("1", Verdict.HEADING + "the puzzle has exactly one solution."),
    MANY("many", Verdict.HEADING + "the puzzle has more than one solution."),
    UNKNOWN("unknown", Verdict.HEADING + "the number of solutions is unknown.");

    /** Rule 6 forbids propagation in the agents, so the extension's verdict is never shown without this. */
    static final String HEADING = "Extension, not used by the agents: ";

    final String sentence;
    final String count;

    Verdict(String count, String sentence) {
        this.count = count;
        this.sentence = sentence;
    }

    public boolean isUnsolvable() {
        return this == NONE || this == NONE_BY_SEARCH;
    }

    static Verdict of(Puzzle puzzle) {
        long limit = Limits.verdictGuesses(puzzle);
        try {
            int count = FastSolver.solve(puzzle, 2, new LimitedTally(limit)).size();
            return count == 0 ? NONE : count == 1 ? ONE : MANY;
        } catch (LimitedTally.Stopped e) {
            return UNKNOWN;
        }
    }
}
