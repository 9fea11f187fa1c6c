package sudoku.text;

import java.util.Arrays;
import java.util.List;

/** A grid that has been read. */
public final class Grid {
    public long lineNumber;
    /** Unmodifiable, and in the order in which they are to be tried. */
    public final List<String> symbols;
    /** values[cell] = the position of the cell's symbol, counting from 1, or 0 for a blank. */
    public final int[] values;

    Grid(long lineNumber, List<String> symbols, int[] values) {
        this.lineNumber = lineNumber;
        this.symbols = symbols;
        this.values = values;
    }

    boolean isFull() {
        return Arrays.stream(values).noneMatch(value -> value == Alphabet.BLANK);
    }
}
