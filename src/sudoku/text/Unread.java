package sudoku.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The text that no grid has used since the last finding, and whether a puzzle may be lost in it. */
final class Unread {
    /** So many lines could be the smallest grid. They may be very short, if it has spaces for blanks. */
    private static final int ENOUGH_ROWS = 4;
    /** The cells of three rows of a 4x4 with spaces for blanks, of one with marks, or of a 6x6. */
    private static final String SMALL_GRID = "[1-4]{4,11}|[-._*?Xx0-4]{12,16}|[-._*?Xx0-6]{18,36}";
    /** "631.24" may be a number, but several make a small grid. */
    private static final String SMALL_ROW = "[1-4.]{4}|[1-6.]{6}";

    /** The latest note, which may be the title of the next grid. */
    Line title = Line.END;
    /** The first few lines that look like rows. */
    final List<Line> rows = new ArrayList<>();
    boolean couldHoldAPuzzle;
    /** The number of the last line that a refusal of this text would stand for, or 0. */
    long end;
    /** The first few lines that look like column headings. */
    private final List<Line> headings = new ArrayList<>();
    /** The first whole row of each form. Only the grid after them may show that they are written as the file's are. */
    private final Map<String, Line> firstOfForm = new LinkedHashMap<>();

    void add(Line line) {
        if (Comments.hideAllOf(line.text)) {
            return;
        }
        boolean isRightUnderARow = end > 0 && line.number == end + 1;
        if (isRightUnderARow && !Titles.include(line.text)) {
            extendTo(line.number);
        }
        if (Titles.areHeadings(line.text)) {
            addHeading(line);
        } else if (line.isNote()) {
            addNote(line);
        }
    }

    /** "1 2 3 4 5 6 7 8 9" may stand above a grid or under it, but as many such lines as a grid has are its rows. */
    private void addHeading(Line line) {
        boolean makesAGrid = headings.size() + 1 == ENOUGH_ROWS;
        if (makesAGrid) {
            headings.forEach(this::addRow);
            addRow(line);
        } else {
            headings.add(line);
        }
    }

    private void addNote(Line line) {
        title = line;
        if (Titles.isLikeAGrid(line.text)) {
            addRow(line);
            couldHoldAPuzzle = true;
        } else if (Titles.isLikeARow(line.text) || line.text.trim().matches(SMALL_ROW)
                || TruncatedLine.isLikely(line, new BitSet())) {
            addRow(line);
        }
    }

    void extendTo(long lineNumber) {
        end = Math.max(end, lineNumber);
    }

    void keepForms(JudgedLine line) {
        for (Row row : line.rows.values()) {
            if (!couldHoldAPuzzle && row.showsItsForm()) {
                firstOfForm.putIfAbsent(row.form(), row.line);
                extendTo(row.line.number);
            }
        }
    }

    /** The fault of the first row that is written in one of the forms, and so is part of a puzzle. */
    Optional<Fault> brokenOff(Set<String> forms) {
        return firstOfForm.keySet().stream().filter(forms::contains).findFirst().map(firstOfForm::get)
                .map(line -> line.fault(line.quote() + ", a row of a grid that breaks off",
                        "all its rows" + Fault.IF_A_TITLE).covering(line.number, end));
    }

    void addRow(Line line) {
        extendTo(line.number);
        if (!couldHoldAPuzzle) {
            rows.add(line);
            couldHoldAPuzzle = rows.size() == ENOUGH_ROWS || rows.size() == ENOUGH_ROWS - 1 && arePartOfAGrid();
        }
    }

    /** Three short lines are more often a puzzle's settings, such as its number, its size and its count of givens. */
    private boolean arePartOfAGrid() {
        long wholeRows = rows.stream().filter(row -> width(row) >= Alphabet.NINE.size).count();
        String cells = rows.stream().flatMap(row -> Alphabet.NINE.cells.pieces(row.text).stream())
                .collect(Collectors.joining());
        return wholeRows > 1 || cells.matches(SMALL_GRID);
    }

    /** How many cells the line would have as a row. */
    private static int width(Line row) {
        return Math.max(Alphabet.NINE.cells.pieces(row.text).size(), Alphabet.NINE.cells.fields(row.text).size());
    }

    Fault fault() {
        Line first = rows.get(0);
        int columns = Alphabet.NINE.cells.fields(first.text).size();
        // A spreadsheet leaves out an empty last column.
        boolean lacksAColumn = Alphabet.USUAL.stream().anyMatch(usual -> usual.size == columns + 1);
        String found = lacksAColumn ? columns + " cells in " + first.quote()
                : "text that could hold a puzzle, from " + first.quote() + " on";
        return first.fault(found, Fault.HOW_TO_WRITE).covering(first.number, end);
    }
}
