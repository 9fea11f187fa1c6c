package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The n lines straight after a header, if each holds n of its cells. They are the grid, even if one of them looks
 * like a date, a heading or a ruler. Only a further row after them leaves it to the other styles.
 */
final class DeclaredStyle implements Style {
    private final PlainStyle plain = new PlainStyle();

    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException {
        List<Line> cells = new ArrayList<>();
        Optional<Row> miscounted = Optional.empty();
        for (int i = 0; i < alphabet.size; i++) {
            Row row = plain.rowBeforeComment(lines.peek(i), alphabet);
            if (row.isMiscountedEmptyRow(alphabet) && !miscounted.isPresent()) {
                miscounted = Optional.of(row);
            } else if (!row.couldBeARow() || row.role == Role.AMBIGUOUS || isFramed(row, alphabet)) {
                return Optional.empty();
            }
            cells.addAll(row.cells);
        }
        if (!lines.pausesAt(alphabet.size)) {
            Role next = plain.rowBeforeComment(lines.peek(alphabet.size), alphabet).role;
            if (next.isCertain() || next == Role.DAMAGED || next == Role.STROKES) {
                return Optional.empty();
            }
        }
        Reading reading = new Reading(lines.peek(alphabet.size - 1).number + 1);
        if (miscounted.isPresent()) {
            reading.refuse(miscounted.get().fault(alphabet));
        } else {
            reading.add(cells, alphabet);
        }
        return Optional.of(reading);
    }

    /** Tables and frames have rulers of their own, which their styles know. */
    private static boolean isFramed(Row row, Alphabet alphabet) {
        return Bars.split(row.line).size() > 1 && !alphabet.isSymbol("|");
    }
}
