package sudoku;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/**
 * Reads one puzzle in either handout's format, and nothing else.
 *
 * <pre>
 *   Coloring handout                      Backtracking handout
 *   53..7....   nine rows,                9                  width
 *   6..195...   "." for a blank           9                  height
 *   .98....6.                             1,2,3,4,5,6,7,8,9  domain
 *   8...6...3                             ---8-1---          nine rows, "-" for a blank
 * </pre>
 */
final class HandoutReader {
    private static final int SIZE = 9;
    private static final List<String> DIGITS = Arrays.asList("1", "2", "3", "4", "5", "6", "7", "8", "9");

    private HandoutReader() { }

    /** Empty lines may stand around the puzzle, and spaces around a line. The coloring format may have 0 for ".". */
    static Puzzle read(List<String> lines) throws BadInputException {
        int top = 0;
        while (top < lines.size() && line(lines, top).isEmpty()) {
            top++;
        }
        if (top == lines.size()) {
            throw fault(0, "no puzzle (it is empty)", "9 rows of 9");
        }
        boolean hasHeader = line(lines, top).equals("9") && line(lines, top + 1).equals("9");
        if (hasHeader) {
            return readRows(lines, top + 3, readDomain(lines, top + 2), "-");
        }
        boolean hasDots = String.join("", lines).contains(".");
        return readRows(lines, top, DIGITS, hasDots ? "." : "0");
    }

    private static Puzzle readRows(List<String> lines, int top, List<String> domain, String blank)
            throws BadInputException {
        int[] givens = new int[SIZE * SIZE];
        for (int row = 0; row < SIZE; row++) {
            String[] cells = characters(line(lines, top + row));
            if (cells.length != SIZE) {
                throw fault(top + row, cells.length + " characters", "9 cells, as row " + (row + 1) + " of 9");
            }
            for (int column = 0; column < SIZE; column++) {
                if (domain.contains(cells[column])) {
                    givens[row * SIZE + column] = domain.indexOf(cells[column]) + 1;
                } else if (!cells[column].equals(blank)) {
                    throw fault(top + row, "a wrong character in cell " + (column + 1),
                            "one of " + String.join(",", domain) + ", or " + blank + " for a blank");
                }
            }
        }
        for (int index = top + SIZE; index < lines.size(); index++) {
            if (!line(lines, index).isEmpty()) {
                throw fault(index, "more text", "just one puzzle");
            }
        }
        return new Puzzle(new Geometry(SIZE), Collections.unmodifiableList(domain), givens);
    }

    private static List<String> readDomain(List<String> lines, int index) throws BadInputException {
        List<String> domain = Arrays.asList(line(lines, index).split(",", -1));
        // U+FFFD is what Java reads in place of a byte that is not UTF-8.
        boolean areCharacters = domain.stream().allMatch(symbol -> symbol.matches("[^-\\s\\p{Cntrl}\uFFFD]"));
        if (!areCharacters || domain.size() != SIZE || new HashSet<>(domain).size() != SIZE) {
            throw fault(index, "no domain", "9 different characters, separated by commas");
        }
        return domain;
    }

    /** Past the end, every line is empty. */
    private static String line(List<String> lines, int index) {
        return index < lines.size() ? lines.get(index).trim() : "";
    }

    /** Splits the text by code points, as a symbol such as an emoji takes two of Java's chars. */
    private static String[] characters(String text) {
        return text.codePoints().mapToObj(point -> new String(Character.toChars(point))).toArray(String[]::new);
    }

    private static BadInputException fault(int index, String found, String expected) {
        return new BadInputException("line " + (index + 1) + ": found " + found + "; expected " + expected);
    }
}
