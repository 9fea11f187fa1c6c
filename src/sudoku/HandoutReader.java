package sudoku;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import sudoku.text.Lookahead;

/**
 * Reads the handouts' two formats exactly as they are specified, and nothing else.
 *
 * <pre>
 *   Backtracking handout                  Coloring handout
 *   9                  width              53..7....   nine rows,
 *   9                  height             6..195...   "." for a blank
 *   1,2,3,4,5,6,7,8,9  domain
 *   ---8-1---          nine rows, "-" for a blank
 * </pre>
 */
final class HandoutReader {
    private static final int SIZE = 9;
    private static final List<String> DIGITS = Arrays.asList("1", "2", "3", "4", "5", "6", "7", "8", "9");
    /** What Java reads in place of a byte that it cannot decode. */
    private static final String NOT_UTF_8 = "\uFFFD";

    private HandoutReader() { }

    /** Returns nothing as soon as a line is in neither format. */
    static Optional<Puzzle> read(Lookahead lines) throws IOException {
        String first = lines.nextLine();
        if (!first.equals("9")) {
            return readRows(first, lines, DIGITS, ".");
        }
        if (!lines.nextLine().equals("9")) {
            return Optional.empty();
        }
        List<String> domain = Arrays.asList(lines.nextLine().split(",", -1));
        return isDomain(domain) ? readRows(lines.nextLine(), lines, domain, "-") : Optional.empty();
    }

    private static boolean isDomain(List<String> symbols) {
        for (String symbol : symbols) {
            boolean isOneCharacter = characters(symbol).length == 1 && !symbol.equals(NOT_UTF_8);
            if (!isOneCharacter || symbol.trim().isEmpty() || symbol.equals("-")) {
                return false;
            }
        }
        return symbols.size() == SIZE && new HashSet<>(symbols).size() == SIZE;
    }

    private static Optional<Puzzle> readRows(String topRow, Lookahead lines, List<String> domain, String blank)
            throws IOException {
        int[] givens = new int[SIZE * SIZE];
        for (int row = 0; row < SIZE; row++) {
            String[] cells = characters(row == 0 ? topRow : lines.nextLine());
            if (cells.length != SIZE) {
                return Optional.empty();
            }
            for (int column = 0; column < SIZE; column++) {
                if (domain.contains(cells[column])) {
                    givens[row * SIZE + column] = domain.indexOf(cells[column]) + 1;
                } else if (!cells[column].equals(blank)) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(new Puzzle(new Geometry(SIZE), Collections.unmodifiableList(domain), givens));
    }

    /** Splits the text by code points, as a symbol such as an emoji takes two of Java's chars. */
    private static String[] characters(String text) {
        return text.codePoints().mapToObj(point -> new String(Character.toChars(point))).toArray(String[]::new);
    }
}
