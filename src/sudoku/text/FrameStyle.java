package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A frame around each box, with spaces for blanks. A cell is known by its place in the box.
 *
 * <pre>
 *   +-------+-------+-------+
 *   | 5 3   |   7   |       |
 * </pre>
 */
final class FrameStyle extends RowStyle {
    /** How far apart a box's cells may stand, the commonest first. */
    private static final int[] PITCHES = {2, 1, 3};

    @Override
    public Row row(Line line, Alphabet alphabet) {
        List<Line> parts = Bars.split(line);
        int boxCount = parts.size() - 2;
        if (!Bars.enclose(parts, alphabet) || boxCount == alphabet.size || alphabet.size % boxCount != 0) {
            return Row.noCells(line);
        }
        List<Line> cells = new ArrayList<>();
        for (Line box : parts.subList(1, boxCount + 1)) {
            boolean isAsWide = box.text.length() == parts.get(1).text.length();
            cells.addAll(isAsWide ? cellsIn(box, alphabet.size / boxCount) : Collections.emptyList());
        }
        if (cells.size() == alphabet.size) {
            return Row.of(line, cells, alphabet);
        }
        return line.hasLetterOrDigit() ? Row.noCells(line).as(Role.DAMAGED) : Row.noCells(line);
    }

    /** Returns none unless they are evenly spaced, with one space or none at either side. */
    private static List<Line> cellsIn(Line box, int count) {
        for (int pitch : PITCHES) {
            int padding = box.text.length() - (count - 1) * pitch - 1;
            if (padding == 0 || padding == 2) {
                List<Line> cells = new ArrayList<>();
                for (int at = padding / 2; cells.size() < count; at += pitch) {
                    cells.add(box.part(at, box.text.charAt(at) == ' ' ? at : at + 1));
                }
                if (String.join("", Line.texts(cells)).equals(box.text.replace(" ", ""))) {
                    return cells;
                }
            }
        }
        return Collections.emptyList();
    }
}
