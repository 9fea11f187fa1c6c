package sudoku.text;

import java.util.List;
import java.util.Optional;

/** Looks for two equal givens in one row, column or box. A clash is a sign that a grid has been misread. */
final class Clash {
    private static final String[] UNIT_KINDS = {"row", "column", "box"};

    private Clash() { }

    /** Names the first clash, as in "r1c9 and r9c9 are both 9 in column 9". The values are in reading order. */
    static Optional<String> find(int[] values, List<String> symbols, int size, int boxHeight) {
        int[] unitHeights = {1, size, boxHeight};
        for (int kind = 0; kind < UNIT_KINDS.length; kind++) {
            for (int unit = 0; unit < size; unit++) {
                int[] cells = cellsOf(unit, unitHeights[kind], size);
                for (int i = 0; i < size; i++) {
                    int value = values[cells[i]];
                    for (int j = i + 1; value != Alphabet.BLANK && j < size; j++) {
                        if (values[cells[j]] == value) {
                            return Optional.of(name(cells[i], size) + " and " + name(cells[j], size) + " are both "
                                    + symbols.get(value - 1) + " in " + UNIT_KINDS[kind] + " " + (unit + 1));
                        }
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Any unit is a rectangle of that height, and as many of them fit across the grid as each is high. */
    private static int[] cellsOf(int unit, int height, int size) {
        int width = size / height;
        int corner = unit / height * height * size + unit % height * width;
        int[] cells = new int[size];
        for (int i = 0; i < size; i++) {
            cells[i] = corner + i / width * size + i % width;
        }
        return cells;
    }

    private static String name(int cell, int size) {
        return "r" + (cell / size + 1) + "c" + (cell % size + 1);
    }
}
