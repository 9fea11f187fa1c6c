package sudoku.console;

import java.util.Locale;
import sudoku.Puzzle;

/** The limits that apply without --limit. */
final class Limits {
    static final long NONE = Long.MAX_VALUE;
    private static final int LARGEST_SMALL_SIZE = 9;
    static final String LARGE = "above " + LARGEST_SMALL_SIZE + "x" + LARGEST_SMALL_SIZE;
    /** The usual limit on attempts: a few seconds' work, for searches that might otherwise take years. */
    private static final long ATTEMPTS = 25_000_000;
    /** The report's limit, which exhausts most 9x9s with one wrong given, so that a person gets the count (rule 11). */
    private static final long REPORT_ATTEMPTS = 250_000_000;
    private static final long GUESSES = 100_000;
    /** The guesses for counting a large grid's solutions. They are few, as nobody has asked for the count. */
    private static final long VERDICT_GUESSES = 1000;

    private Limits() { }

    static boolean isLarge(Puzzle puzzle) {
        return puzzle.geometry().size() > LARGEST_SMALL_SIZE;
    }

    /** A search's limit on attempts. Up to 9x9, Search lifts it unless the puzzle proves to have no solution. */
    static long attempts(Puzzle puzzle, boolean isForPrograms) {
        return isLarge(puzzle) || isForPrograms ? ATTEMPTS : REPORT_ATTEMPTS;
    }

    static long guesses(Puzzle puzzle) {
        return isLarge(puzzle) ? GUESSES : NONE;
    }

    static long verdictGuesses(Puzzle puzzle) {
        return isLarge(puzzle) ? VERDICT_GUESSES : NONE;
    }

    static String help() {
        return String.format(Locale.US, "Without --limit, a puzzle up to 9x9 is always solved if it can be. If the"
                + " fast%nsolver proves that it cannot, the others give up after %,d attempts%n"
                + "(%,d with csv, grid or line). On a grid %s, they give up after%n"
                + "%,d attempts in any case, and fast after %,d guesses (%,d when it%nonly counts the solutions).",
                REPORT_ATTEMPTS, ATTEMPTS, LARGE, ATTEMPTS, GUESSES, VERDICT_GUESSES);
    }
}
