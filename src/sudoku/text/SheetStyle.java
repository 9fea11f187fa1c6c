package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * What a spreadsheet saves, with a comma, a semicolon or a tab between cells. A blank is an empty cell. There may be
 * empty columns to the left and right, and spare rows.
 *
 * <pre>
 *   Monday,,,,,,,,,
 *   ,5,3,,,7,,,,
 * </pre>
 */
final class SheetStyle implements Style {
    private final String delimiter;

    SheetStyle(char delimiter) {
        this.delimiter = String.valueOf(delimiter);
    }

    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException, Fault {
        if (!couldBeARow(lines.peek(0), alphabet)) {
            return Optional.empty();
        }
        Margins margins = new Margins(firstRows(lines, alphabet), alphabet);
        Optional<Reading> reading = new Stretch(lines, (line, same) -> row(line, margins, same), alphabet).read();
        if (reading.isPresent() && margins.isGuess()) {
            reading.get().warnings.add(lines.peek(0).warning("took column " + (margins.left() + 1)
                    + " of the sheet for the grid's first, but it has two possible readings"));
        }
        return reading;
    }

    private boolean couldBeARow(Line line, Alphabet alphabet) {
        String text = line.withoutComment().text;
        int fields = text.length() - text.replace(delimiter, "").length() + 1;
        return alphabet.isDeclared() ? line.text.contains(delimiter)
                : alphabet.isMostOfARow(fields) && fields < 2 * alphabet.size;
    }

    private Row row(Line line, Margins margins, Alphabet alphabet) {
        if (!line.text.contains(delimiter)) {
            return Row.noCells(line);
        }
        if (line.text.replace(delimiter, "").isEmpty() && line.text.length() + 1 == alphabet.size) {
            // An empty row need not have the margins of the others.
            return new Row(line, Collections.nCopies(alphabet.size, line.emptied()), Role.EMPTY);
        }
        Row row = Row.of(line, margins.inside(fields(line, alphabet)), alphabet);
        return row.role == Role.SURE && hasOnlyItsFirstCell(row) ? row.as(Role.NUMBER) : row;
    }

    private static boolean hasOnlyItsFirstCell(Row row) {
        List<String> rest = Line.texts(row.cells.subList(1, row.cells.size()));
        return Collections.frequency(rest, "") == rest.size();
    }

    private List<Line> fields(Line line, Alphabet alphabet) {
        return Cells.inFields(line.split(delimiter), alphabet);
    }

    /** The fields of about as many lines as show the first grid's columns. Looks no further than the grid can end. */
    private List<List<Line>> firstRows(Lines lines, Alphabet alphabet) throws IOException {
        List<List<Line>> rows = new ArrayList<>();
        int filled = 0;
        for (int i = 0; i < 4 * alphabet.size && filled < alphabet.size; i++) {
            boolean mayEnd = rows.size() >= alphabet.size;
            if (mayEnd && (lines.pausesAt(i) || !lines.peek(i).text.contains(delimiter))) {
                break;
            }
            Line line = lines.peek(i).withoutComment();
            if (line.text.contains(delimiter)) {
                rows.add(fields(line, alphabet));
                filled += line.hasLetterOrDigit() ? 1 : 0;
            } else if (line.hasLetterOrDigit()) {
                break;
            }
        }
        return rows;
    }
}
