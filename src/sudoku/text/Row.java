package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A line as one style sees it. */
final class Row {
    /** What a line can be. */
    enum Kind {
        SURE,       // 53..7....
        DOUBTFUL,   // ---------, 123456789, 7,,,,,,,, or 25.1.1999
        DAMAGED,    // 53..7... or 53OO7OOOO
        EMPTY,
        RULER,      // ------+------
        COMMENT,
        NOTE;       // Puzzle 3, or the end of the file

        boolean isRow() {
            return this == SURE || this == DOUBTFUL || this == DAMAGED;
        }

        boolean isGap() {
            return this == EMPTY || this == RULER;
        }

        boolean isTitle() {
            return this == COMMENT || this == NOTE;
        }
    }

    /** The marks that rulers are drawn with, and the empty cell. */
    static final List<String> RULER_MARKS = Arrays.asList("-", "_", "*", "");

    final Line line;
    final Alphabet alphabet;
    /** The line without its comment. */
    final String text;
    /** An empty text, if the style has no labels. */
    final String label;
    final List<String> cells;
    final List<String> givens = new ArrayList<>();
    final Set<String> marks = new HashSet<>();
    /** Whether it has as many cells as a row, and each is a symbol or a mark. */
    final boolean isWhole;
    final Kind kind;
    /** The cells that are neither a symbol nor a mark. */
    private final Set<String> strangers = new HashSet<>();

    Row(Line line, String text, String label, List<String> cells, Alphabet alphabet) {
        this.line = line;
        this.text = text;
        this.label = label;
        this.cells = cells;
        this.alphabet = alphabet;
        for (String cell : cells) {
            (alphabet.isSymbol(cell) ? givens : alphabet.fits(cell) ? marks : strangers).add(cell);
        }
        // A title in a sheet's margin, or a comment, leaves a line whose cells are all empty.
        boolean isOnlyATitle = isAllBlank() && marks.contains("") && Titles.saysSomething(line.text);
        isWhole = cells.size() == alphabet.size && strangers.isEmpty() && !isOnlyATitle;
        if (isWhole) {
            kind = mightNotBeARow() ? Kind.DOUBTFUL : Kind.SURE;
        } else {
            kind = !isOnlyATitle && isOneSlipFromARow() ? Kind.DAMAGED : kindIfNoRow();
        }
    }

    /** Whether a whole row could as well be a ruler, a puzzle's number, column headings, an id or another title. */
    private boolean mightNotBeARow() {
        if (givens.isEmpty()) {
            return RULER_MARKS.containsAll(marks);
        }
        boolean isLoneNumber = givens.size() == 1 && givens.contains(cells.get(0)) && hasEmptyCellsOfASheet();
        return isLoneNumber || repeatsAGiven() || countsUp() || Titles.isKnown(text);
    }

    /** One slip may fill several cells, as O does for 0. A word with little beside it is a title. */
    private boolean isOneSlipFromARow() {
        if (isAllBlank()) {
            return Math.abs(cells.size() - alphabet.size) == 1;
        }
        boolean hasAboutEnoughCells = 2 * cells.size() > alphabet.size && cells.size() <= 3 * alphabet.size;
        boolean hasOtherCells = givens.size() > 1 || !marks.contains("") && Titles.saysSomething(text);
        boolean hasOneSlip = strangers.size() <= 1 && (hasOtherCells || strangers.stream().allMatch(this::isAStrayKey));
        return hasAboutEnoughCells && hasOneSlip && !Titles.areHeadings(text) && !Titles.isKnown(text);
    }

    /** ",,l,,,,,," or "#N/A,,,,,,,,", but not "B,,,,,,,,", which may name the puzzle, nor "+-------+". */
    private boolean isAStrayKey(String cell) {
        boolean isAlone = cells.indexOf(cell) == cells.lastIndexOf(cell) && cells.size() == alphabet.size;
        return isAlone && (cell.length() == 1 && cells.indexOf(cell) > 0 || cell.matches(Comments.SHEET_ERROR));
    }

    /** What the line is where it is not taken for a row. */
    Kind kindIfNoRow() {
        if (line == Line.END || Titles.saysSomething(text)) {
            return Kind.NOTE;
        }
        if (!Titles.isEmpty(text)) {
            return Kind.RULER;
        }
        return text.equals(line.text) ? Kind.EMPTY : Kind.COMMENT;
    }

    boolean isAllBlank() {
        return givens.isEmpty() && strangers.isEmpty() && label.isEmpty();
    }

    /** Whether it is a row of a sheet or a table with nothing in it. */
    boolean isSpare() {
        return isWhole && isAllBlank() && marks.contains("");
    }

    /** A table or a frame may have empty cells too, but its bars show where they are. */
    boolean hasEmptyCellsOfASheet() {
        return marks.contains("") && !text.contains("|");
    }

    /** ",,NaN,,,,,,7" may be a title beside a sound grid. In a grid that is short of a row, it is that row. */
    boolean isASheetRowWithAWord() {
        return hasEmptyCellsOfASheet() && cells.size() == alphabet.size && !givens.isEmpty() && !isWhole;
    }

    boolean repeatsAGiven() {
        return new HashSet<>(givens).size() < givens.size();
    }

    boolean countsUp() {
        return 2 * givens.size() >= alphabet.size && (Titles.countUp(cells) || Titles.areHeadings(text));
    }

    /** Whether the two have the same mark for a blank, and the same separators between their cells. */
    boolean isWrittenLike(Row other) {
        boolean hasItsMarks = other.marks.isEmpty() || other.marks.containsAll(marks);
        boolean separatorsMayDiffer = marks.contains("") || other.marks.contains("") || !isWhole && !isAllBlank();
        return hasItsMarks && (separatorsMayDiffer || separators().equals(other.separators()));
    }

    private String separators() {
        String rest = text.trim();
        for (String given : givens) {
            rest = rest.replace(given, "");
        }
        return rest.replaceAll("[^\\s,;|/]| (?= )", "").replaceAll(" +", " ");
    }

    void requireWhole() throws Fault {
        if (cells.contains(RunTogether.AMBIGUOUS)) {
            throw line.fault(RunTogether.AMBIGUOUS, "spaces between them");
        }
        alphabet.requireFit(cells, line);
        if (cells.size() != alphabet.size) {
            throw line.fault(cells.size() + " cells in " + line.quote(), Fault.count(alphabet.size, cells.size()));
        }
    }
}
