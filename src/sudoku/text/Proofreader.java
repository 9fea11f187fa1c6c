package sudoku.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a draft of the winning reading into a grid, or refuses it if it is damaged or may not be what was meant. */
final class Proofreader {
    /** "3,,7", or "3,7," at a row's end. */
    private static final Pattern EMPTY_CELL = Pattern.compile("\\w([,;\t]) ?(\\1 ?\\w|$)");
    /** "Monday,,,,,,,,", but not "Hard, 24 clues". */
    private static final Pattern SHEET_LINE = Pattern.compile("\t|([,;])([^,;]*+\\1){2}");

    private final Draft draft;
    private final Extent extent;
    private final Findings findings;
    private final Row top;
    private final Alphabet alphabet;
    private final List<String> cells;

    Proofreader(Draft draft, Extent extent, Findings findings) {
        this.draft = draft;
        this.extent = extent;
        this.findings = findings;
        top = draft.top;
        alphabet = findings.dueInPlaceOf(top.alphabet);
        cells = draft.rows.stream().flatMap(row -> row.cut.cells.stream()).collect(Collectors.toList());
    }

    /** Adds the grid or its refusal. A grid is near damage if a row like its own is in no sound grid. */
    void judge(boolean isNearDamage) {
        findings.beginRows(draft.rows.stream().filter(Row::showsItsForm).map(Row::form).collect(Collectors.toList()));
        findings.add(alphabet, extent.firstLine(), extent.lastLine(), () -> grid(isNearDamage));
    }

    private Grid grid(boolean isNearDamage) throws Fault {
        for (Row row : draft.rows) {
            requireSound(row);
        }
        requireWhole();
        requireWideBoxes(findings.unread().title);
        requireOneReading(isNearDamage);
        requireNoOddHeading();
        Alphabet exact = alphabet.narrowedTo(cells, top.line);
        for (Row row : draft.rows) {
            exact.requireFit(row.cut.cells, row.line);
        }
        // A header fixes the place of its rows, but a heading or a ruler may still stand in for a lost one.
        boolean hasHeader = findings.isUnderHeader();
        if (!hasHeader || draft.spacing == Spacing.UNDER_TOP_ROW || draft.hasMixedMarks()) {
            requireSureRows();
        }
        requireNoLabelsAsGivens(hasHeader);
        if (!hasHeader) {
            requireSurePlace();
        }
        Grid grid = exact.read(cells, top.line);
        if (draft.clashes && mayBeMisread(isNearDamage)) {
            throw top.line.fault("givens that clash (" + draft.findClash().get() + ") in a grid that may have been"
                    + " misread, as its size, margins or edge rows were inferred",
                    "no clash: look for a mistyped given, or a lost row or column" + Fault.SEE_README);
        }
        return grid;
    }

    /** Whether the draft is surely meant for a grid. A few stray lines can look like a damaged one, if it is small. */
    boolean isSureOfSize() {
        long whole = draft.rows.stream().filter(row -> row.values.length == alphabet.size).count();
        long faulty = draft.rows.stream().filter(row -> row.kind.isFaulty()).count() + Math.abs(draft.missingRows());
        // Two rows that were joined are one slip.
        faulty -= draft.missingRows() == 2 && lostRow().isPresent() ? 1 : 0;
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
        if (extent.hasExtraRows()) {
            throw extent.firstLine().fault("more than " + alphabet.size + " rows with no title to part them",
                    alphabet.size + Fault.SEE_README);
        }
        String rows = draft.rows.size() + " rows from line " + top.line.number + " on";
        if (draft.missingRows() < 0) {
            throw draft.last().line.fault(rows, alphabet.size + Fault.SEE_README);
        }
        if (draft.missingRows() > 0) {
            throw lostRow().map(line -> line.fault(line.quote() + " beside only " + rows,
                    alphabet.size + " rows: if this line is meant for one, write it like the others"))
                    .orElse(draft.last().line.fault("only " + rows, alphabet.size + Fault.SEE_README));
        }
    }

    /** A line next to a short grid that may be the row that it lacks. Nothing else is due right under a header. */
    private Optional<Line> lostRow() {
        Line above = extent.lineAbove();
        boolean isAboveFree = above.number == top.line.number - 1 && !draft.touchesPrevious;
        if (isAboveFree && above.isNote() && findings.isUnderHeader()) {
            return Optional.of(above);
        }
        return Stream.of(isAboveFree ? above : Line.END, extent.lineBelow()).filter(this::couldBeARow).findFirst();
    }

    /** "oops,,,,,,,," or two rows joined, but not "Monday,,,,,,,,". */
    private boolean couldBeARow(Line line) {
        boolean isTitle = !line.isNote() || Titles.include(line.text) || Titles.areHeadings(line.text);
        boolean hasOnlyCells = alphabet.cells.pieces(line.text).stream().allMatch(alphabet::fits);
        return !isTitle && (hasOnlyCells || Titles.isLikeARow(line.text) || SHEET_LINE.matcher(line.text).find());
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

    private void requireOneReading(boolean isNearDamage) throws Fault {
        boolean hasZeroAmongBlanks = !alphabet.isDeclared && (draft.marks & Row.bit("0")) != 0 && draft.hasMixedMarks();
        if (hasZeroAmongBlanks && draft.rows.stream().allMatch(row -> Collections.frequency(row.cut.cells, "0") < 2)) {
            throw top.line.fault("a grid with two readings, as its symbols could be 1-" + alphabet.size + " or 0-"
                    + (alphabet.size - 1), "one mark for all blanks, or a header that names the symbols");
        }
        // "| 1 4 | 2   |" is a row of either, and three 4x4 grids have as many rows and rulers as two 6x6.
        boolean isBareSix = alphabet.size == 6 && !alphabet.isDeclared && top.cut.name.equals(Cut.FRAME);
        if (isBareSix && String.join(",", cells).matches("([1-4]?,,[1-4]?,?){12}")) {
            throw twoReadings(top, "it could be a 4x4 or a 6x6");
        }
        if (draft.hasRival || isNearDamage && mayHaveAForeignRow()) {
            throw twoReadings(top, "it is unclear which lines are its rows");
        }
    }

    private boolean mayHaveAForeignRow() {
        boolean hasHeadingAtEdge = top.kind == Row.Kind.HEADING || draft.last().kind == Row.Kind.HEADING;
        return hasHeadingAtEdge || draft.hasMixedMarks() || draft.isUneven;
    }

    /** A heading or an id is no row if it stands out: "1234" among rows like "3;2;4;-", or "1 2 3 4" among "324-". */
    private void requireNoOddHeading() throws Fault {
        for (Row row : draft.rows) {
            boolean isAtAnEdge = row == top || row == draft.last();
            boolean couldBeAnId = isAtAnEdge && row.isRunTogether() && row.marks == 0;
            if ((row.kind == Row.Kind.HEADING || couldBeAnId) && isWrittenUnlikeTheOthers(row)) {
                throw mayBeNoRow(row);
            }
        }
    }

    private boolean isWrittenUnlikeTheOthers(Row row) {
        return draft.rows.stream().noneMatch(other -> other != row && other.isRunTogether() == row.isRunTogether());
    }

    /** In a grid of irregular form, a row that could be something else may well be. */
    private void requireSureRows() throws Fault {
        for (Row row : draft.rows) {
            boolean isTableHeading = row == top && draft.spacing == Spacing.UNDER_TOP_ROW;
            boolean isIrregular = draft.isUneven || isTableHeading || draft.hasMixedMarks() && couldBeNoRow(row);
            if (!isIrregular || row.isTooSureToSkip()) {
                continue;
            }
            if (row.kind == Row.Kind.HEADING || draft.hasMixedMarks()) {
                throw mayBeNoRow(row);
            }
            throw twoReadings(row, "this line may or may not be one of its rows");
        }
    }

    /** Whether a doubtful row could be a ruler or heading. Only a 4x4 has a lone ruler inside it. */
    private boolean couldBeNoRow(Row row) {
        long unsure = draft.rows.stream().filter(any -> !any.isTooSureToSkip()).count();
        return row == top || row == draft.last() || row.kind == Row.Kind.HEADING || unsure > 1 || alphabet.size == 4;
    }

    /** A spreadsheet leaves out an empty last column, and then the rows' labels make up for it. */
    private void requireNoLabelsAsGivens(boolean hasHeader) throws Fault {
        boolean hasEmptyCells = cells.contains("") && !top.cut.name.equals(Cut.FRAME);
        boolean mayHaveShifted = hasEmptyCells && !top.label.exists() || hasMargin() && !hasHeader;
        if (mayHaveShifted && Titles.countUp(leftColumn())) {
            throw top.line.fault("a grid with two readings, as its left column may be labels",
                    "no labels or margins, and a mark such as 0 in each blank cell");
        }
    }

    /** A spreadsheet leaves out an empty last row or column, and then a spare one before the grid makes up for it. */
    private void requireSurePlace() throws Fault {
        Line above = extent.lineAbove();
        boolean isLabelled = top.label.exists() || Titles.areHeadings(above.text);
        boolean hasEmptyEdge = top.isSpare() || leftColumn().stream().allMatch(String::isEmpty);
        if (hasEmptyEdge && !isLabelled && (hasMargin() || SHEET_LINE.matcher(above.text).find())) {
            throw twoReadings(top, "a spreadsheet may have left out its last row or column");
        }
    }

    private boolean hasMargin() {
        return top.cut.name.startsWith(Cut.COLUMNS);
    }

    private List<String> leftColumn() {
        return draft.rows.stream().map(row -> row.cut.cells.get(0)).collect(Collectors.toList());
    }

    private boolean mayBeMisread(boolean isNearDamage) {
        return skipsACell() || isInferred() || isNearDamage;
    }

    private boolean isInferred() {
        boolean areRowsSure = top.isTooSureToSkip() && draft.last().isTooSureToSkip() && !draft.hasMixedMarks();
        return !alphabet.isDeclared && (alphabet.size != 9 || top.cut.cost > 0 || !areRowsSure || draft.isUneven);
    }

    /** Whether a row is like "5,,3,4" in a grid with no other blank, where the empty cell has passed for spacing. */
    private boolean skipsACell() {
        return draft.marks == 0 && draft.rows.stream().anyMatch(row -> EMPTY_CELL.matcher(row.line.text).find());
    }

    private Fault mayBeNoRow(Row row) {
        return row.line.fault("only " + (alphabet.size - 1) + " rows besides this line, which may be a heading"
                + " or a ruler", alphabet.size + " rows, all written alike and under any heading");
    }

    private Fault twoReadings(Row row, String cause) {
        boolean hasPlainMarks = (draft.marks & Row.IN_RULERS) == 0;
        return row.line.fault("a grid with two readings, as " + cause, hasPlainMarks ? "nothing but its rows"
                : "a mark in every cell: put 0 in each blank cell (or '.' if 0 is a symbol)");
    }
}
