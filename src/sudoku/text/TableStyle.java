package sudoku.text;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A table with a bar between every two cells, so that a blank may be left empty.
 *
 * <pre>
 *   +---+---+---+---+
 *   | 5 | 3 |   |   |
 * </pre>
 */
final class TableStyle implements Style, RowJudge {
    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException, Fault {
        Stretch stretch = new Stretch(lines, this, alphabet);
        Optional<Reading> reading = stretch.read();
        return reading.isPresent() && isNarrowerFrame(stretch.rows(), alphabet) ? Optional.empty() : reading;
    }

    @Override
    public Row row(Line line, Alphabet alphabet) {
        List<Line> fields = Bars.split(line);
        if (fields.size() == 1) {
            return Row.noCells(line);
        }
        if (Bars.enclose(fields, alphabet) && fields.size() > alphabet.size) {
            fields = fields.subList(1, fields.size() - 1);
        }
        return Row.of(line, Cells.inFields(fields, alphabet), alphabet);
    }

    /** With no outer bars, "|3|4|" is four cells. But if every row looks so, those are outer bars after all. */
    private static boolean isNarrowerFrame(List<Row> rows, Alphabet alphabet) {
        for (Row row : rows) {
            List<Line> fields = Bars.split(row.line);
            if (row.couldBeARow() && (fields.size() > alphabet.size || !Bars.enclose(fields, alphabet))) {
                return false;
            }
        }
        return true;
    }
}
