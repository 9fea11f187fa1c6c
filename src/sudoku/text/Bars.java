package sudoku.text;

import java.util.ArrayList;
import java.util.List;

/** The upright lines of tables and frames, typed as "|" or drawn with box characters. */
final class Bars {
    private Bars() { }

    /** What stands before, between and after the bars. */
    static List<Line> split(Line line) {
        return line.split(Cells.BARS);
    }

    /** Whether nothing but spaces or stray punctuation stands outside the first and the last bar. */
    static boolean enclose(List<Line> parts, Alphabet alphabet) {
        return parts.size() > 2 && Cells.words(parts.get(0), alphabet).isEmpty()
                && Cells.words(parts.get(parts.size() - 1), alphabet).isEmpty();
    }

    /** How many of those parts are wider than one cell. */
    static int boxesAcross(Line line) {
        List<Line> boxes = new ArrayList<>(split(line));
        boxes.removeIf(box -> box.text.trim().length() < 2);
        return boxes.size();
    }
}
