package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Where a grid stands in a sheet that is wider than it. */
final class Margins {
    private final int size;
    /** How many fields most rows have. */
    private int width;
    /** The grid's first column is one of these, or one between them. */
    private int leftmost;
    private int rightmost;

    Margins(List<List<Line>> rows, Alphabet alphabet) {
        size = alphabet.size;
        List<Integer> widths = new ArrayList<>();
        for (List<Line> row : rows) {
            widths.add(row.size());
        }
        Collections.sort(widths);
        width = widths.isEmpty() ? size : widths.get(widths.size() / 2);
        // With wider margins, a part of a larger grid could pass for a whole small one.
        if (width < size || 2 * width >= 3 * size && !alphabet.isDeclared()) {
            width = size;
        }
        rightmost = width - size;
        for (List<Line> row : rows) {
            if (row.size() == width && Line.texts(row).stream().allMatch(alphabet::fits)) {
                makeRoomFor(row);
            }
        }
    }

    private void makeRoomFor(List<Line> row) {
        for (int column = 0; column < width; column++) {
            if (!row.get(column).text.isEmpty()) {
                leftmost = Math.max(leftmost, column - size + 1);
                rightmost = Math.min(rightmost, column);
            }
        }
    }

    /** A spreadsheet saves the empty columns to the left of a grid, but seldom those to its right. */
    int left() {
        return rightmost;
    }

    boolean isGuess() {
        return leftmost < rightmost;
    }

    /** The row without its margins, as far as they are empty. A row of another width keeps its right one. */
    List<Line> inside(List<Line> fields) {
        int from = 0;
        while (from < Math.min(left(), fields.size()) && fields.get(from).text.isEmpty()) {
            from++;
        }
        int to = fields.size();
        while (fields.size() == width && to > left() + size && fields.get(to - 1).text.isEmpty()) {
            to--;
        }
        return fields.subList(from, to);
    }
}
