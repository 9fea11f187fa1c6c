package sudoku.text;

import java.util.Optional;

/** A shortcut for the usual line of a list, which is just 81 digits and blanks. Lists run to millions of them. */
final class DigitLine {
    private static final int CELLS = 81;
    /** For each ASCII character, its value as a cell, or -1. A test for each cell would be several times slower. */
    private static final int[] VALUES = new int[0x80];

    static {
        for (char c = 0; c < VALUES.length; c++) {
            VALUES[c] = c >= '1' && c <= '9' ? c - '0' : Blanks.isMark(c) ? 0 : -1;
        }
    }

    private DigitLine() { }

    static Optional<Grid> read(Line line) {
        if (line.text.length() != CELLS) {
            return Optional.empty();
        }
        int[] values = new int[CELLS];
        int signs = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            values[cell] = VALUES[Math.min(line.text.charAt(cell), VALUES.length - 1)];
            signs |= values[cell];
        }
        return signs < 0 ? Optional.empty() : Optional.of(new Grid(line.number, UsualSymbols.DIGITS, values, false));
    }
}
