package sudoku.text;

import java.io.IOException;

/** The lines that come next. Looking at them uses none up, so one style after another can try them. */
interface Lines {
    /** The line that many lines ahead, or Line.END. */
    Line peek(int distance) throws IOException;

    /** Whether a person types the input and has not yet begun the line that many lines ahead. */
    boolean pausesAt(int distance) throws IOException;
}
