package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A whole grid on one line, with something between its rows or between all its cells.
 *
 * <pre>
 *   53..7.... 6..195... .98....6. and so on      5,3,0,0,7,0,0,0,0,6,0,0,1,9,5 and so on
 * </pre>
 */
final class OneLineStyle implements Style {
    private final PlainStyle plain = new PlainStyle();

    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException {
        // With no header, a small grid on one line could be a row of a large one.
        boolean isTooSmall = alphabet.size < 9 && !alphabet.isDeclared();
        if (isTooSmall || lines.peek(0).text.length() < alphabet.size * alphabet.size) {
            return Optional.empty();
        }
        Line line = alphabet.isSymbol("#") ? lines.peek(0).withoutSlashComment() : lines.peek(0).withoutComment();
        List<Line> lists = NestedListStyle.lists(line, alphabet);
        if (lists.size() > 1) {
            return Optional.empty();
        }
        List<Row> rows = byCells(lists.isEmpty() ? line : lists.get(0), alphabet);
        if (rows.isEmpty()) {
            rows = byRows(line, alphabet);
        }
        return alphabet.isMostOfARow(rows.size()) ? new Cutter(rows, alphabet).read(line.number + 1) : Optional.empty();
    }

    private List<Row> byRows(Line line, Alphabet alphabet) {
        List<Row> rows = new ArrayList<>();
        for (Line word : Cells.words(line, alphabet)) {
            Row row = plain.row(word, alphabet);
            // A name, a number or a rating may stand on the line too.
            if (row.couldBeARow() || row.role == Role.DAMAGED) {
                rows.add(row.role == Role.STROKES ? row.as(Role.EMPTY) : row);
            }
        }
        return rows;
    }

    private static List<Row> byCells(Line text, Alphabet alphabet) {
        List<Row> rows = new ArrayList<>();
        int size = alphabet.size;
        List<List<Line>> ways = new ArrayList<>();
        ways.add(Cells.words(text, alphabet));
        ways.add(Cells.inFields(text.split(",;\t"), alphabet));
        ways.add(Cells.pieces(text, alphabet));
        for (List<Line> cells : ways) {
            for (int start = 0; cells.size() == size * size && rows.size() < size; start += size) {
                Row row = Row.of(text, cells.subList(start, start + size), alphabet);
                rows.add(row.couldBeARow() ? row.as(Role.SURE) : row);
            }
        }
        return rows;
    }
}
