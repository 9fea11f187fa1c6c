package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A Markdown table. Its second line is a ruler, even if that is "|-|-|" and could pass for an empty row. Its first
 * line is a heading, or else the grid's top row.
 *
 * <pre>
 *   | A | B | C | D |
 *   |---|:-:|-|-|
 *   | 1 |   |   | 4 |
 * </pre>
 */
final class MarkdownStyle implements Style {
    private final TableStyle table = new TableStyle();

    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException {
        if (!lines.peek(0).text.contains("|") || !isRuler(lines.peek(1), alphabet)) {
            return Optional.empty();
        }
        Row top = table.rowBeforeComment(lines.peek(0), alphabet);
        int rowsNeeded = top.role == Role.SURE ? alphabet.size - 1 : alphabet.size;
        List<Row> rows = new ArrayList<>();
        int next = 2;
        for (; !endsAt(lines, next, rows.size() >= rowsNeeded, alphabet); next++) {
            Row row = table.rowBeforeComment(lines.peek(next), alphabet);
            if (!row.role.isSpacing()) {
                rows.add(row.role == Role.STROKES ? row.as(Role.EMPTY) : row);
            }
            if (next > 4 * alphabet.size) {
                return Optional.empty();
            }
        }
        if (top.role == Role.SURE || top.role == Role.DAMAGED && rows.size() < alphabet.size) {
            rows.add(0, top);
        } else if (top.couldBeARow() && rows.size() < alphabet.size) {
            // An empty top row looks just like the empty heading of a table that has lost a row.
            rows.add(0, top.as(Role.SUSPECT));
        }
        return new Cutter(rows, alphabet).read(lines.peek(next - 1).number + 1);
    }

    private boolean isRuler(Line line, Alphabet alphabet) {
        List<Line> cells = table.row(line, alphabet).cells;
        return cells.size() == alphabet.size && cells.stream().allMatch(cell -> cell.text.matches(":?-+:?"));
    }

    /** A table ends at a line with no bar, or where the next table's heading stands above its ruler. */
    private boolean endsAt(Lines lines, int at, boolean hasItsRows, Alphabet alphabet) throws IOException {
        if (hasItsRows && lines.pausesAt(at)) {
            return true;
        }
        Line line = lines.peek(at).withoutComment();
        if (!line.text.contains("|")) {
            // An empty line or a comment may have slipped in between its rows.
            return hasItsRows || line == Line.END || !line.isEmpty();
        }
        if (lines.pausesAt(at + 1)) {
            return false;
        }
        // Before the table has its rows, other dashes than its own ruler's are an empty row.
        Line below = lines.peek(at + 1);
        return hasItsRows ? isRuler(below, alphabet) : below.text.trim().equals(lines.peek(1).text.trim());
    }
}
