package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A grid that has been read. Whether its givens clash is for the caller to find out. */
public final class Grid {
    /** The step that settles a grid with two readings. */
    public static final String MARK_EACH_BLANK =
            "a mark that leaves no doubt: put 0 in each blank cell (or . if 0 is a symbol)";
    static final int PLAIN_LENGTH = 81;
    static final char NO_BLANK = 0;
    static final List<String> DIGITS =
            Collections.unmodifiableList(Arrays.asList("1", "2", "3", "4", "5", "6", "7", "8", "9"));

    public long lineNumber;
    /** Unmodifiable, and in the order in which they are to be tried. */
    public final List<String> symbols;
    /** values[cell] = the position of the cell's symbol, counting from 1, or 0 for a blank. */
    public final int[] values;
    /** Whether the text shows where each cell is. If it does not, a clash may come from a misreading. */
    public boolean isLayoutCertain = true;
    /** The values that a sheet would have if other columns were its spare ones. Only clashes can rule them out. */
    public final List<int[]> rivals = new ArrayList<>();
    /** How the first blank is written: a space for an empty cell, or NO_BLANK. */
    final char mark;

    Grid(long lineNumber, List<String> symbols, int[] values, char mark) {
        this.lineNumber = lineNumber;
        this.symbols = symbols;
        this.values = values;
        this.mark = mark;
    }

    /** A short cut for 81 digits, dots or dashes. The marks come before "0", which spares a branch on each cell. */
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
        char mark = blankAt < values.length ? text[start + blankAt] : NO_BLANK;
        return Optional.of(new Grid(lineNumber, DIGITS, values, mark));
    }

    static char markOf(String blank) {
        return blank.isEmpty() ? ' ' : blank.charAt(0);
    }

    static Optional<Grid> plain(String text, long lineNumber) {
        return text.length() == PLAIN_LENGTH ? plain(text.toCharArray(), 0, lineNumber) : Optional.empty();
    }
}
