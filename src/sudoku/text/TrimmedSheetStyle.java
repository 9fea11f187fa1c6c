package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A tab-separated sheet after an editor has trimmed the tabs from the ends of its lines. Short rows end in blanks,
 * and nothing is left of an empty row. With "_" for a tab:
 *
 * <pre>
 *   5_3___7
 *   _9_8_____6
 * </pre>
 */
final class TrimmedSheetStyle implements Style, RowJudge {
    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException, Fault {
        if (!beginsLikeOne(lines, alphabet)) {
            return Optional.empty();
        }
        RowJudge judge = this;
        if (isDoubleSpaced(lines, alphabet)) {
            judge = (line, same) -> line.isEmpty() ? Row.noCells(line) : row(line, same);
        }
        Stretch stretch = new Stretch(lines, judge, alphabet);
        Optional<Reading> reading = stretch.read();
        return reading.isPresent() && wasTrimmed(stretch.rows(), alphabet) ? reading : Optional.empty();
    }

    /** Any empty line could be its top row, so this looks no further than it must: a pipe may be waiting. */
    private static boolean beginsLikeOne(Lines lines, Alphabet alphabet) throws IOException {
        boolean anyTab = false;
        for (int i = 0; i < alphabet.size && !(anyTab && lines.pausesAt(i)); i++) {
            Line line = lines.peek(i);
            if (line.text.endsWith("\t")) {
                return false;
            }
            if (line.text.contains("\t")) {
                anyTab = true;
            } else if (!alphabet.fits(line.withoutComment().text.trim())) {
                break;
            }
        }
        return anyTab;
    }

    /** Only a 4x4 puzzle can have every other row empty. */
    private static boolean isDoubleSpaced(Lines lines, Alphabet alphabet) throws IOException {
        for (int i = 1; i < alphabet.size; i++) {
            if (lines.peek(i - 1).isEmpty() == lines.peek(i).isEmpty()) {
                return false;
            }
        }
        return alphabet.size > 4;
    }

    @Override
    public Row row(Line line, Alphabet alphabet) {
        List<Line> cells = new ArrayList<>(Cells.inFields(line.split("\t"), alphabet));
        boolean hasTab = cells.size() > 1;
        if (!hasTab && !line.isEmpty() && !alphabet.isSymbol(cells.get(0).text)) {
            return Row.noCells(line);
        }
        while (cells.size() < alphabet.size) {
            cells.add(line.emptied());
        }
        if (hasTab) {
            return Row.of(line, cells, alphabet);
        }
        return new Row(line, cells, line.isEmpty() ? Role.SUSPECT : Role.NUMBER);
    }

    /**
     * One short row may just as well have lost a cell, unless an empty row has vanished too. Rows that are all short
     * belong to a smaller grid.
     */
    private static boolean wasTrimmed(List<Row> rows, Alphabet alphabet) {
        int shortRows = 0;
        int filledRows = 0;
        int widest = 0;
        boolean hasEmptyCell = false;
        for (Row row : rows) {
            if (row.line.text.endsWith("\t") || row.role == Role.SURE && marksABlank(row, alphabet)) {
                return false;
            }
            int width = row.line.split("\t").size();
            if (row.couldBeARow() && !row.line.isEmpty()) {
                filledRows++;
                shortRows += width < alphabet.size ? 1 : 0;
            }
            widest = Math.max(widest, width);
            hasEmptyCell |= row.line.text.contains("\t\t") || row.line.text.startsWith("\t");
        }
        return shortRows > (filledRows < alphabet.size ? 0 : 1) && hasEmptyCell && alphabet.isMostOfARow(widest);
    }

    /** A sheet that marks its blanks has no tabs to lose. In a 16x16, a single 0 may be a value. */
    private static boolean marksABlank(Row row, Alphabet alphabet) {
        List<String> cells = Line.texts(row.cells);
        for (String cell : cells) {
            boolean mayBeValue = alphabet.size == 16 && cell.equals("0") && Collections.frequency(cells, "0") == 1;
            if (!cell.isEmpty() && alphabet.isBlank(cell) && !mayBeValue) {
                return true;
            }
        }
        return false;
    }
}
