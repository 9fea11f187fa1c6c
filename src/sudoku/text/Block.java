package sudoku.text;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import sudoku.text.Row.Kind;

/** The lines around one row, the anchor, as they look in one of that row's styles. A line is named by its index. */
final class Block {
    /** The most characters that are held until it is clear where the rows end. It is over 20,000 plain grids. */
    private static final int MOST_HELD = 5_000_000;
    /** What it takes to hold a line besides its text, counted in characters. */
    private static final int LINE_OVERHEAD = 16;
    private static final int MOST_REMEMBERED = 100;
    private static final int ROWS_OF_SMALLEST_GRID = 4;
    /** "|-|-|-|-|", the one Markdown ruler that looks like a row of blanks. */
    private static final Pattern SHORT_RULER = Pattern.compile("\\|?( *+--? *+\\|){3,25}+[- ]*+");

    final Lines lines;
    final Style style;
    final int size;
    final int anchor;
    /** The index at which looking ahead stops. */
    final int reach;
    private final Map<Integer, Row> remembered = new HashMap<>();

    Block(Lines lines, int anchor, Style style) {
        this.lines = lines;
        this.anchor = anchor;
        this.style = style;
        size = style.alphabet.size;
        reach = anchor + MOST_HELD / (lines.get(anchor).text.length() + LINE_OVERHEAD);
    }

    Row row(int at) {
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.clear();
        }
        return remembered.computeIfAbsent(at, index -> style.read(lines.get(index)));
    }

    /** A line that might not be a row counts as one only if it is written like the anchor. */
    Kind kind(int at) {
        if (at < 0) {
            return Kind.NOTE;
        }
        Row row = row(at);
        boolean mightNotBeARow = row.kind == Kind.DOUBTFUL || row.kind == Kind.DAMAGED && row.cells.size() != size;
        boolean isNoRow = mightNotBeARow && (!row.isWrittenLike(row(anchor)) || isTableRuler(at));
        return isNoRow ? row.kindIfNoRow() : row.kind;
    }

    /** A Markdown ruler is its table's second line, or stands under column headings. */
    private boolean isTableRuler(int at) {
        String above = lines.get(at - 1).text;
        return above.contains("|") && SHORT_RULER.matcher(lines.get(at).text).matches()
                && (at < 2 || !lines.get(at - 2).text.contains("|") || Titles.areHeadings(above));
    }

    /** Whether the line is a row with something in it, if only marks. */
    boolean isFilledRow(int at) {
        return kind(at).isRow() && !row(at).isSpare();
    }

    /** Of so many lines from the anchor on, how many speak against the style: notes, and rows with a slip. */
    int misfits(int lineCount) {
        int misfits = 0;
        String label = "";
        for (int at = anchor; at < anchor + lineCount; at++) {
            if (at >= anchor + ROWS_OF_SMALLEST_GRID && mayFollowTheGrid(at)) {
                break;
            }
            Row row = row(at);
            if (row.isWhole ? hasAFalseLabel(at, label) : row.kind == Kind.NOTE || row.kind == Kind.DAMAGED) {
                misfits++;
            }
            label = row.isWhole ? row.label : label;
        }
        return misfits;
    }

    /** A typist or a pipe may send nothing after a pause or an empty line, and a title may head another style. */
    private boolean mayFollowTheGrid(int at) {
        return lines.pausesAt(at) || lines.get(at).text.isEmpty()
                || row(at).kind == Kind.NOTE && Titles.WORD.matcher(row(at).text).lookingAt();
    }

    /** A cell that is taken for a label seldom counts up, and leaves an empty cell among the row's marks. */
    private boolean hasAFalseLabel(int at, String labelAbove) {
        Row row = row(at);
        boolean couldBeginTheNextGrid = at >= anchor + size;
        return !row.label.isEmpty()
                && (row.marks.size() > 1 || !couldBeginTheNextGrid && !Titles.follows(row.label, labelAbove));
    }

    /** Counts the rows from an index to the next title, or to the next gap with more empty lines than given. */
    int countRows(int from, int mostEmptyLines, int limit) {
        int count = 0;
        int emptyLines = 0;
        for (int at = from; count < limit && at < reach && emptyLines <= mostEmptyLines && !kind(at).isTitle(); at++) {
            if (kind(at) == Kind.EMPTY || row(at).isSpare()) {
                emptyLines++;
            } else if (kind(at).isRow() && !Titles.isKnown(row(at).text)) {
                count++;
                emptyLines = 0;
            }
        }
        return count;
    }

    /** Whether half a grid's rows begin here. A sheet's empty rows may be among them. */
    boolean beginsAGrid(int at, int mostEmptyLines) {
        return 2 * countRows(at, row(at).hasEmptyCellsOfASheet() ? size / 2 : mostEmptyLines, size) >= size;
    }

    /** Whether the line is the row above it, typed twice. */
    boolean isACopy(int at) {
        Row row = row(at);
        Row above = row(at - 1);
        return at > 0 && !row.givens.isEmpty() && row.cells.equals(above.cells) && row.label.equals(above.label);
    }

    /** Refuses a line among a grid's rows if it is damaged, a copy or a note. */
    void requireSound(int at) throws Fault {
        Line line = lines.get(at);
        if (kind(at) == Kind.DAMAGED || row(at).isASheetRowWithAWord()) {
            row(at).requireWhole();
        } else if (kind(at).isRow() && isACopy(at)) {
            throw line.fault("the same row as on line " + lines.get(at - 1).number, "each row once, so delete one");
        } else if (kind(at) == Kind.NOTE) {
            throw line.fault(line.quote() + " inside a grid",
                    "a row like the others" + Fault.SEE_README + line.ifATitle());
        }
    }
}
