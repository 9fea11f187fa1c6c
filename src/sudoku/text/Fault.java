package sudoku.text;

/** Something in the text that cannot be read. The message is written for the user. */
public final class Fault extends Exception {
    /** Ends a message where the text may be in a style that is not read at all. */
    static final String SEE_README = " (see \"Puzzle files\" in README.txt)";
    /** Ends a message where the text may be no puzzle at all. */
    static final String IF_A_TITLE = "; if this line is a title, begin it with #";
    static final String HOW_TO_WRITE = "9 rows of 9 digits with a mark such as . for each blank, and for"
            + " other sizes or symbols three lines above the rows: width, height and domain" + SEE_README;
    private static final long serialVersionUID = 1L;

    /** A fault has no stack trace: thousands may be waiting in line, and the trace is never shown. */
    Fault(String message) {
        super(message, null, false, false);
    }

    /** Adds the lines that the refusal stands for, if they are several, since a sound puzzle may be among them. */
    Fault covering(long first, long last) {
        return last > first ? new Fault(getMessage() + ". Not read: line " + first + " through line " + last) : this;
    }
}
