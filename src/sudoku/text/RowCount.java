package sudoku.text;

import java.util.ArrayList;
import java.util.List;

/** Explains why some lines make no whole grids. */
final class RowCount {
    private RowCount() { }

    static Fault fault(List<Row> lines, Alphabet alphabet) {
        List<Row> rows = new ArrayList<>();
        for (Row line : withoutDoubtfulEnds(lines)) {
            boolean isEmptyRowMistyped = line.role == Role.RULER && line.isBlank(alphabet)
                    && Math.abs(line.cells.size() - alphabet.size) == 1;
            if (line.role.isUnreadable() || isEmptyRowMistyped) {
                return line.fault(alphabet);
            }
            if (!line.role.isSpacing()) {
                rows.add(line);
            }
        }
        String found = Line.plural(rows.size(), "row") + " of " + alphabet.size + " cells from line "
                + rows.get(0).line.number + " on";
        String expected = "as many rows to a grid as cells to a row" + Fault.SEE_README;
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
