package sudoku.console;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import sudoku.Geometry;
import sudoku.Puzzle;

/** Numbers and grids as text. */
public final class Layout {
    private Layout() { }

    static String count(long number) {
        return String.format(Locale.US, "%,d", number);
    }

    public static String repeat(String text, int times) {
        return String.join("", Collections.nCopies(Math.max(times, 0), text));
    }

    /** Keeps the end of a name, where names differ most. */
    public static String tail(String name, int columns) {
        String tail = name;
        while (width(tail) > columns - (tail.equals(name) ? 0 : 3)) {
            tail = tail.substring(tail.offsetByCodePoints(0, 1));
        }
        return tail.equals(name) ? name : "..." + tail;
    }

    /** Columns on a terminal: none for an accent, two for an East Asian character or an emoji. */
    static int width(String text) {
        return text.codePoints().map(c -> {
            boolean wide = c >= 0x1100 && c <= 0x115F || c >= 0x2E80 && c <= 0xD7A3 || c >= 0xF900 && c <= 0xFAFF
                    || c >= 0xFF01 && c <= 0xFF60 || c >= 0x1F300 && c <= 0x1FAFF || c >= 0x20000 && c <= 0x3FFFF;
            int type = Character.getType(c);
            return type == Character.NON_SPACING_MARK || type == Character.FORMAT ? 0 : wide ? 2 : 1;
        }).sum();
    }

    /** A full grid with no decoration. Cells are spaced only if some symbol is longer than one code point. */
    static String rows(int[] grid, List<String> symbols, String betweenRows) {
        String[] names = symbols.toArray(new String[0]);
        String all = String.join("", names);
        String space = all.codePointCount(0, all.length()) > names.length ? " " : "";
        StringBuilder text = new StringBuilder(names[grid[0] - 1]);
        for (int cell = 1; cell < grid.length; cell++) {
            text.append(cell % names.length == 0 && !betweenRows.isEmpty() ? betweenRows : space);
            text.append(names[grid[cell] - 1]);
        }
        return text.toString();
    }

    /** A grid with lines around its boxes. The spaces beside the lines go when it would be too wide. */
    static String boxed(int[] grid, Geometry geometry, List<String> symbols, int columns) {
        int size = geometry.size();
        int boxWidth = geometry.boxWidth();
        int width = symbols.stream().mapToInt(Layout::width).max().orElse(1);
        String pad = size * (width + 1) + 2 * size / boxWidth < columns ? " " : "";
        String ruler = repeat("+" + repeat("-", boxWidth * (width + 1) - 1 + 2 * pad.length()), size / boxWidth) + "+";
        String blank = symbols.contains(".") ? " " : ".";
        StringBuilder text = new StringBuilder(ruler);
        for (int cell = 0; cell < grid.length; cell++) {
            String symbol = grid[cell] == Puzzle.BLANK ? blank : symbols.get(grid[cell] - 1);
            text.append(cell % size == 0 ? System.lineSeparator() + "|" : "")
                    .append(cell % boxWidth == 0 ? pad : " ")
                    .append(repeat(" ", width - width(symbol))).append(symbol)
                    .append((cell + 1) % boxWidth == 0 ? pad + "|" : "")
                    .append((cell + 1) % (size * geometry.boxHeight()) == 0 ? System.lineSeparator() + ruler : "");
        }
        return text.toString();
    }
}
