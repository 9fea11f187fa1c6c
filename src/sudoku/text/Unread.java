package sudoku.text;

/** The text that no grid has used since the last finding, and whether a puzzle may be lost in it. */
final class Unread {
    /** It takes bulk to hold a puzzle: no one title or date does. */
    private static final int FEWEST_ROWS = 3;

    /** The latest note. */
    Line title = Line.END;
    /** The first of the lines that look like rows. */
    Line first = Line.END;
    private int rows;

    void add(Line line) {
        // Not so "# 1 # # 2", where # is a blank.
        boolean isComment = line.uncommented().trim().isEmpty() && !line.text.matches("#++[^#]++#.*");
        if (!couldHoldAPuzzle() && line.isNote() && !isComment && !Titles.areHeadings(line.text)) {
            title = line;
            addRows(line, Titles.isLikeAGrid(line.text) ? FEWEST_ROWS : Titles.isLikeARow(line.text) ? 1 : 0);
        }
    }

    void addRows(Line top, int count) {
        first = rows == 0 ? top : first;
        rows += count;
    }

    boolean couldHoldAPuzzle() {
        return rows >= FEWEST_ROWS;
    }

    Fault fault() {
        return first.fault("text that could hold a puzzle, from " + first.quote() + " on", Fault.HOW_TO_WRITE);
    }
}
