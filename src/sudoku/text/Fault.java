package sudoku.text;

/** A refusal. Its message is written for the user: the line, what is wrong there, and the step that mends it. */
public final class Fault extends Exception {
    static final String SEE_README = " (see \"Puzzle files\" in README.txt)";
    static final String HOW_TO_WRITE = "9 rows of 9 digits with a mark such as . or 0 for each blank, and for"
            + " other sizes or symbols three lines above the rows: width, height and domain" + SEE_README;
    private static final long serialVersionUID = 1L;

    /** The numbers of the first and the last line that are not read. */
    final long first;
    final long last;

    /** A fault has no stack trace, as thousands may be made and the trace is never shown. */
    Fault(String message, long first, long last) {
        super(message, null, false, false);
        this.first = first;
        this.last = last;
    }

    /** What to expect where something has been miscounted. */
    static String count(int expected, int found) {
        return expected + (found < expected ? ", so add what is missing" : ", so delete what is too much");
    }

    /** The same refusal, standing for these lines too. */
    Fault covering(long from, long to) {
        return new Fault(getMessage(), Math.min(first, from), Math.max(last, to));
    }
}
