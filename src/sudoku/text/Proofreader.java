package sudoku.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a draft of the winning reading into a grid, or refuses it if it is damaged or may not be what was meant. */
final class Proofreader {
    /** "3,,7". */
    private static final Pattern EMPTY_CELL = Pattern.compile("\\w([,;\t]) ?\\1 ?\\w");
    /** "Monday,,,,,,,,", but not "Hard, 24 clues". */
    private static final Pattern SHEET_LINE = Pattern.compile("\t|([,;])([^,;]*+\\1){2}");

    private final Draft draft;
    private final Row top;
    private final Alphabet alphabet;
    private final List<String> cells;

    Proofreader(Draft draft) {
        this.draft = draft;
        top = draft.top;
        alphabet = top.alphabet;
        cells = draft.rows.stream().flatMap(row -> row.cut.cells.stream()).collect(Collectors.toList());
    }

    /** Takes the line just above the draft too. */
    void addTo(Findings findings, Line above) {
        if (!isSureOfSize()) {
            draft.rows.forEach(row -> findings.unread.addRow(row.line));
            return;
        }
        findings.add(alphabet, () -> {
            for (Row row : draft.rows) {
                requireSound(row);
            }
            requireWhole();
            requireWideBoxes(findings.unread.title);
            requireOneReading();
            // A header fixes the place of its rows.
            if (!findings.awaitingRows.isPresent()) {
                requireSureRows();
                requireSurePlace(above);
            }
            boolean touchesDamagedGrid = draft.touchesPrevious && findings.isLatestAFault;
            if (draft.clashes && (skipsACell() || isInferred() || touchesDamagedGrid)) {
                throw top.line.fault("givens that clash, in a grid whose size, margins or edge rows were inferred",
                        Fault.HOW_TO_WRITE);
            }
            return alphabet.read(cells, top.line);
        });
    }

    /** A few stray lines can look like a damaged grid, most easily a small one. */
    private boolean isSureOfSize() {
        long whole = draft.rows.stream().filter(row -> row.values.length == alphabet.size).count();
        long faulty = draft.rows.stream().filter(row -> row.kind.isFaulty()).count() + Math.abs(draft.missingRows());
        boolean isPlausible = alphabet.size == 9 ? 2 * whole > draft.rows.size() : faulty <= (draft.isUneven ? 0 : 1);
        return alphabet.isDeclared || isPlausible;
    }

    private void requireSound(Row row) throws Fault {
        if (row.cut.cells.contains(RunTogether.AMBIGUOUS)) {
            throw row.line.fault(RunTogether.AMBIGUOUS, "spaces between them");
        }
        alphabet.requireFit(row.cut.cells, row.line);
        if (row.values.length != alphabet.size) {
            throw row.line.fault(row.values.length + " cells in " + row.line.quote(), String.valueOf(alphabet.size));
        }
        // An editor trims the tabs from every row that ends in a blank, and seldom does just one.
        if (top.cut.name.equals(Cut.TRIMMED) && row.values[alphabet.size - 1] == Alphabet.BLANK
                && draft.rows.stream().filter(any -> any.values[alphabet.size - 1] == Alphabet.BLANK).count() == 1) {
            throw row.line.fault("a short row", "as many cells as the others have");
        }
        // Where all the other blanks have a mark, a lone empty cell has lost its text.
        if (draft.hasMixedMarks() && row.cut.cells.contains("") && Collections.frequency(cells, "") == 1) {
            throw row.line.fault("an empty cell", "a symbol or a mark in it");
        }
    }

    private void requireWhole() throws Fault {
        if (draft.stray.isPresent()) {
            throw draft.stray.get().fault(draft.stray.get().quote() + " inside a grid",
                    "rows like the others, each once: mend this line, or begin it with #" + Fault.SEE_README);
        }
        if (draft.missingRows() != 0) {
            throw draft.last().line.fault((draft.missingRows() > 0 ? "only " : "") + draft.rows.size()
                    + " rows from line " + top.line.number + " on", alphabet.size + Fault.SEE_README);
        }
    }

    private void requireWideBoxes(Line title) throws Fault {
        int height = alphabet.boxHeight;
        int width = alphabet.size / height;
        long boxes = Arrays.stream(top.label.rest.split("\\|")).filter(box -> box.trim().length() > 1).count();
        if (width > height && boxes == width) {
            throw top.line.fault(boxes + " boxes across", height + ", as boxes are wider than tall");
        }
        if (width > height && title.text.matches("\\W*" + width + "[ ,;x\t]+" + height + "\\W*")) {
            throw title.fault(title.quote() + ", which may declare tall boxes",
                    "boxes of " + height + " rows by " + width + " columns; if they are, delete this line");
        }
    }

    private void requireOneReading() throws Fault {
        boolean hasZeroAmongBlanks = !alphabet.isDeclared && (draft.marks & Row.bit("0")) != 0 && draft.hasMixedMarks();
        if (hasZeroAmongBlanks && draft.rows.stream().allMatch(row -> Collections.frequency(row.cut.cells, "0") < 2)) {
            throw top.line.fault("a grid with two readings, as its symbols could be 1-" + alphabet.size + " or 0-"
                    + (alphabet.size - 1), "one mark for all blanks, or a header that names the symbols");
        }
        if (draft.hasRival) {
            throw twoReadings(top, "it is unclear which lines are its rows");
        }
    }

    /** In a grid of irregular form, a row that could be something else may well be. */
    private void requireSureRows() throws Fault {
        long unsure = draft.rows.stream().filter(row -> !row.isTooSureToSkip()).count();
        for (Row row : draft.rows) {
            boolean isTableHeading = row == top && draft.spacing == Spacing.UNDER_TOP_ROW;
            boolean couldBeOther = row == top || row == draft.last() || row.kind == Row.Kind.HEADING || unsure > 1;
            boolean isIrregular = draft.isUneven || isTableHeading || draft.hasMixedMarks() && couldBeOther;
            if (isIrregular && !row.isTooSureToSkip()) {
                throw twoReadings(row, "this line may or may not be one of its rows");
            }
        }
    }

    /** A spreadsheet leaves out an empty last row or column, and then a spare one before the grid makes up for it. */
    private void requireSurePlace(Line above) throws Fault {
        List<String> leftColumn = draft.rows.stream().map(row -> row.cut.cells.get(0)).collect(Collectors.toList());
        boolean hasMargin = top.cut.name.startsWith(Cut.COLUMNS);
        if (hasMargin && Titles.countUp(leftColumn)) {
            throw top.line.fault("a grid with two readings, as its left column may be labels", "no labels or margins");
        }
        boolean isLabelled = top.label.exists() || Titles.areHeadings(above.text);
        boolean hasEmptyEdge = top.isSpare() || leftColumn.stream().allMatch(String::isEmpty);
        if (hasEmptyEdge && !isLabelled && (hasMargin || SHEET_LINE.matcher(above.text).find())) {
            throw twoReadings(top, "a spreadsheet may have left out its last row or column");
        }
    }

    private boolean isInferred() {
        boolean areRowsSure = top.isTooSureToSkip() && draft.last().isTooSureToSkip() && !draft.hasMixedMarks();
        return !alphabet.isDeclared && (alphabet.size != 9 || top.cut.cost > 0 || !areRowsSure || draft.isUneven);
    }

    /** In a grid with no other blank, an empty cell in a long row passes for spacing. */
    private boolean skipsACell() {
        return draft.marks == 0 && draft.rows.stream().anyMatch(row -> EMPTY_CELL.matcher(row.line.text).find());
    }

    private Fault twoReadings(Row row, String cause) {
        return row.line.fault("a grid with two readings, as " + cause,
                "a mark in every cell: put 0 in each blank cell (or '.' if 0 is a symbol)");
    }
}
