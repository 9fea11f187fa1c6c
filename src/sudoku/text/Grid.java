package sudoku.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A grid that has been read. */
public final class Grid {
    static final int PLAIN_LENGTH = 81;
    private static final List<String> DIGITS =
            Collections.unmodifiableList(Arrays.asList("1", "2", "3", "4", "5", "6", "7", "8", "9"));

    public long lineNumber;
    /** Unmodifiable, and in the order in which they are to be tried. */
    public final List<String> symbols;
    /** values[cell] = the position of the cell's symbol, counting from 1, or 0 for a blank. */
    public final int[] values;
    /** How its first blank is written, if it has one. */
    final Optional<String> mark;

    Grid(long lineNumber, List<String> symbols, int[] values, Optional<String> mark) {
        this.lineNumber = lineNumber;
        this.symbols = symbols;
        this.values = values;
        this.mark = mark;
    }

    /** A shortcut for 81 digits, dots or dashes. The marks come before "0", which spares a branch on each cell. */
    static Optional<Grid> plain(char[] text, int start, long lineNumber) {
        int[] values = new int[PLAIN_LENGTH];
        for (int at = 0; at < values.length; at++) {
            char cell = text[start + at];
            if (cell < '-' || cell > '9' || cell == '/') {
                return Optional.empty();
            }
            values[at] = Math.max(cell - '0', 0);
        }
        int blankAt = 0;
        while (blankAt < values.length && values[blankAt] != 0) {
            blankAt++;
        }
        Optional<String> mark = blankAt < values.length ? Optional.of(String.valueOf(text[start + blankAt]))
                : Optional.empty();
        return Optional.of(new Grid(lineNumber, DIGITS, values, mark));
    }

    static Optional<Grid> plain(Line line) {
        return line.text.length() == PLAIN_LENGTH ? plain(line.text.toCharArray(), 0, line.number) : Optional.empty();
    }

    boolean isFull() {
        return !mark.isPresent();
    }
}
