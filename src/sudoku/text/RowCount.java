package sudoku.text;

import java.util.ArrayList;
import java.util.List;

/** Explains why some lines make no whole grids. */
final class RowCount {
    private RowCount() { }

    static Fault fault(List<Row> lines, Alphabet alphabet) {
        List<Row> rows = new ArrayList<>();
        for (Row line : withoutDoubtfulEnds(lines)) {
            if (line.role.isUnreadable() || line.isMiscountedEmptyRow(alphabet)) {
                return line.fault(alphabet);
            }
            if (!line.role.isSpacing()) {
                rows.add(line);
            }
        }
        String found = Line.plural(rows.size(), "row") + " of " + alphabet.size + " cells from line "
                + rows.get(0).line.number + " on";
        String expected = alphabet.isDeclared() ? alphabet.size + " rows" : "a square grid" + Fault.SEE_README;
        if (rows.size() < alphabet.size) {
            return rows.get(rows.size() - 1).line.fault("only " + found, expected);
        }
        int firstLeftOver = (rows.size() - 1) / alphabet.size * alphabet.size;
        return rows.get(firstLeftOver).line.fault(found, expected);
    }

    private static List<Row> withoutDoubtfulEnds(List<Row> lines) {
        int from = 0;
        int to = lines.size();
        while (from < to && !lines.get(from).role.isCertain()) {
            from++;
        }
        while (from < to && !lines.get(to - 1).role.isCertain()) {
            to--;
        }
        return lines.subList(from, to);
    }
}
