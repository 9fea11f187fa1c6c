package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.text.Row.Kind;

/** Turns one grid of a placement into a Grid, or refuses it if it is damaged or has two readings. */
final class Proofreader {
    /** "Monday,,,,,,,,", but not "Hard, 24 clues". */
    private static final Pattern SHEET_LINE = Pattern.compile("\t|([,;])([^,;]*+\\1){2}");
    /** "3 2", "3x2" or "6 3 2": the height and the width of a box. */
    private static final Pattern BOX_SIZE = Pattern.compile("(?:\\d\\d? )?([3-9])[ ,;x\t]([2-9])[\\s,;]*+");
    private static final String WIDE_BOXES = "wide boxes: if these are tall, write the columns as rows";

    /** The indexes of its top row, and of the line after its last. */
    final int start;
    final int end;
    private final Placement placement;
    private final Block block;
    private final Alphabet alphabet;
    private final boolean isUnderHeader;
    private final List<Integer> indexes;
    private final List<Row> rows;
    private final List<String> cells;
    private final Row top;
    private final Row last;

    /** The grid begins at that position among the placement's rows. */
    Proofreader(Placement placement, int first, boolean isUnderHeader) {
        this.placement = placement;
        this.isUnderHeader = isUnderHeader;
        block = placement.block;
        alphabet = block.style.alphabet;
        int next = first + block.size;
        indexes = placement.rows.subList(first, next);
        start = indexes.get(0);
        end = indexes.get(block.size - 1) + 1;
        rows = indexes.stream().map(block::row).collect(Collectors.toList());
        cells = cellsOf(rows);
        top = rows.get(0);
        last = rows.get(block.size - 1);
    }

    private static List<String> cellsOf(List<Row> rows) {
        List<String> cells = new ArrayList<>();
        rows.forEach(row -> cells.addAll(row.cells));
        return cells;
    }

    Grid read(boolean areColumnsKnown) throws Fault {
        boolean isLayoutCertain = showsWhereEachCellIs();
        requireSoundRows(isLayoutCertain);
        Alphabet exact = alphabet.narrowedTo(cells, top.line);
        for (Row row : rows) {
            exact.requireFit(row.cells, row.line);
            requireNoLostCell(row);
        }
        requireSoundLabels();
        requireWideBoxes();
        requireOneMeaningOfZero();
        requireOnePlace();
        Grid grid = exact.read(cells, top.line);
        grid.isLayoutCertain = isLayoutCertain;
        if (isSheet() && !isPinned() && !areColumnsKnown) {
            for (List<String> rival : rivals()) {
                grid.rivals.add(exact.read(rival, top.line).values);
            }
        }
        return grid;
    }

    private void requireSoundRows(boolean isLayoutCertain) throws Fault {
        // Where a header leaves no doubt of the rows, two equal ones are just givens that clash.
        boolean mayRepeatARow = isLayoutCertain && isUnderHeader && end - start == block.size;
        for (int at : indexes) {
            if (!mayRepeatARow || block.kind(at) == Kind.DAMAGED) {
                block.requireSound(at);
            }
        }
        boolean isLastRowTypedTwice = !block.lines.pausesAt(end) && block.isACopy(end);
        if (isLastRowTypedTwice) {
            block.requireSound(end);
        }
    }

    /** Where blanks have a mark, a lone empty cell has lost its text. An editor seldom trims just one row's tabs. */
    private void requireNoLostCell(Row row) throws Fault {
        if (row.marks.contains("") && hasMixedMarks() && Collections.frequency(cells, "") == 1) {
            throw row.line.fault("an empty cell", "a symbol in it, or a mark as in the other blanks");
        }
        boolean isShort = row.hasEmptyCellsOfASheet() && columnsOf(row) < block.size;
        if (isShort && rows.stream().filter(any -> columnsOf(any) < block.size).count() == 1) {
            throw row.line.fault("a short row", Fault.count(block.size, columnsOf(row)));
        }
    }

    /** A spreadsheet leaves out an empty last column, and then the rows' labels make up for it. */
    private void requireSoundLabels() throws Fault {
        boolean hasAMargin = columnsOf(top) > block.size;
        boolean couldBeLabels = Titles.countUp(column(0)) || hasAMargin && Titles.countUp(column(block.size - 1));
        if (top.label.isEmpty() && isSheet() && couldBeLabels) {
            throw top.line.fault("a grid with two readings, as an outer column may be labels",
                    "no labels, and a mark such as 0 in each blank cell");
        }
        if (!top.label.isEmpty() && !Titles.countUp(rows.stream().map(row -> row.label).collect(Collectors.toList()))) {
            throw top.line.fault("rows with a cell too many, or with labels that do not count up",
                    "no labels, or 1, 2, 3 or A, B, C and so on" + Fault.SEE_README);
        }
    }

    /** Boxes are tall if bars part a row into more boxes than each has cells, or if the line above says so. */
    private void requireWideBoxes() throws Fault {
        long boxes = Arrays.stream(top.text.split("\\|")).filter(box -> box.trim().length() > 1).count();
        boolean arePartedIntoBoxes = top.label.isEmpty() && boxes > 1 && block.size % boxes == 0
                && top.text.split("\\|").length < block.size;
        if (arePartedIntoBoxes && boxes > block.size / boxes) {
            throw top.line.fault(boxes + " boxes across", WIDE_BOXES);
        }
        int above = block.kind(start - 1).isGap() ? start - 2 : start - 1;
        Line title = block.lines.get(above);
        Matcher box = BOX_SIZE.matcher(title.text);
        if (box.matches()) {
            int height = Integer.parseInt(box.group(1));
            int width = Integer.parseInt(box.group(2));
            if (height > width && height * width == block.size) {
                throw title.fault(title.quote() + ", which may declare tall boxes", WIDE_BOXES + ", else delete it");
            }
        }
    }

    /** Beside another mark for blanks, 0 may be a symbol. A row with two of them shows that it is not. */
    private void requireOneMeaningOfZero() throws Fault {
        boolean isZeroAmongOtherMarks = !alphabet.isDeclared && alphabet != Alphabet.SIXTEEN && hasMixedMarks()
                && cells.contains("0");
        if (isZeroAmongOtherMarks && rows.stream().allMatch(row -> Collections.frequency(row.cells, "0") < 2)) {
            throw top.line.fault("a grid with two readings, as its symbols could be 1-" + block.size + " or 0-"
                    + (block.size - 1), "one mark for all blanks, or a header that names the symbols");
        }
    }

    private void requireOnePlace() throws Fault {
        if (placement.canSlide || mayEndInASeparator() || mayEndInATableHeading()) {
            throw twoReadings("it is unclear which lines are its rows");
        }
        // A spreadsheet leaves out an empty last row, and then a spare row above the grid makes up for it.
        boolean isInsideASheet = columnsOf(top) > block.size || SHEET_LINE.matcher(lineAbove().text).find()
                || top.text.isEmpty() && top.line.number > 1;
        if (top.isSpare() && isInsideASheet && !isPinned()) {
            throw twoReadings("a spreadsheet may have left out its last row");
        }
    }

    /** An empty last row may only part the grid from what follows, and so hide that a row is missing. */
    private boolean mayEndInASeparator() {
        if (!last.isSpare()) {
            return false;
        }
        boolean touchesTheNextGrid = end < placement.end();
        return touchesTheNextGrid || last.text.isEmpty() && !block.lines.get(end).text.isEmpty();
    }

    /** Whether the last row has a Markdown ruler and more rows under it, though the grid has no rulers of its own. */
    private boolean mayEndInATableHeading() {
        boolean hasGapsUnderItsHeading = end - indexes.get(1) >= block.size;
        return !hasGapsUnderItsHeading && block.lines.hasArrived(end) && block.row(end).text.contains("-|")
                && block.kind(end) == Kind.RULER && block.lines.hasArrived(end + 1) && block.kind(end + 1) == Kind.SURE;
    }

    private Fault twoReadings(String cause) {
        boolean couldBlanksBeARuler = !Collections.disjoint(cells, Row.RULER_MARKS);
        return top.line.fault("a grid with two readings, as " + cause,
                couldBlanksBeARuler ? Grid.MARK_EACH_BLANK : "nothing but its rows, so begin any title with #");
    }

    /** If so, givens that clash mean "no solution". If not, a clash may show that the grid was misread. */
    private boolean showsWhereEachCellIs() {
        boolean isSizeKnown = alphabet.isDeclared || block.size == 9;
        return isSizeKnown && areRowsKnown() && !isSheet() && !hasMixedMarks();
    }

    /** Whether no title could be among the rows, and no line next to the grid could be a row instead. */
    private boolean areRowsKnown() {
        boolean areEdgesKnown = isUnderHeader && alphabet.isDeclared || !couldBeATitle(top) && !couldBeATitle(last);
        boolean hasARivalRow = block.kind(start - 1) == Kind.DOUBTFUL
                || !block.lines.pausesAt(end) && block.kind(end) == Kind.DOUBTFUL;
        return areEdgesKnown && !hasARivalRow && placement.isRegular && !mayHaveAnotherGridsBand();
    }

    /** A row that only repeats a given is more likely mistyped than a title. */
    private static boolean couldBeATitle(Row row) {
        return row.kind == Kind.DOUBTFUL
                && (row.givens.isEmpty() || row.countsUp() || Titles.isKnown(row.text) || Titles.isId(row.text));
    }

    /** Whether just a band's gap parts it from the grid above, whose last row has the index -1. */
    private boolean mayHaveAnotherGridsBand() {
        boolean isUnderTheSameGap = start > 0 && start == placement.emptyLines && block.kind(0) == Kind.EMPTY;
        return isUnderTheSameGap && block.row(-1).isWhole && block.row(-1).isWrittenLike(top);
    }

    /** The cells of each other grid that a sheet's lines would hold if other columns were the spare ones. */
    private List<List<String>> rivals() {
        List<List<String>> rivals = new ArrayList<>();
        for (Style style : Style.allFor(block.lines.get(block.anchor), Collections.singletonList(alphabet))) {
            List<Row> otherRows = rows.stream().map(row -> style.read(row.line)).collect(Collectors.toList());
            if (otherRows.stream().allMatch(row -> row.isWhole && row.label.isEmpty())) {
                rivals.add(cellsOf(otherRows));
            }
        }
        // An empty left column may be a spare one, in a sheet whose empty last column was not saved.
        for (int left = 0; left < block.size && column(left).stream().allMatch(String::isEmpty); left++) {
            List<String> slid = new ArrayList<>(cells);
            Collections.rotate(slid, -1 - left);
            rivals.add(slid);
        }
        rivals.removeIf(cells::equals);
        return rivals;
    }

    private boolean isSheet() {
        return rows.stream().anyMatch(Row::hasEmptyCellsOfASheet);
    }

    /** Whether a header, labels or column headings show where the grid begins. */
    private boolean isPinned() {
        return isUnderHeader || !top.label.isEmpty() || Titles.areHeadings(lineAbove().text);
    }

    private boolean hasMixedMarks() {
        return rows.stream().flatMap(row -> row.marks.stream()).distinct().count() > 1;
    }

    private Line lineAbove() {
        return block.lines.get(start - 1);
    }

    private List<String> column(int number) {
        return rows.stream().map(row -> row.cells.get(number)).collect(Collectors.toList());
    }

    private static int columnsOf(Row row) {
        return 1 + (int) row.text.chars().filter(c -> c == ',' || c == ';' || c == '\t').count();
    }
}
