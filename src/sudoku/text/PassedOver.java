package sudoku.text;

import java.util.Optional;

/** Notices when the lines outside all grids could hold a puzzle. That takes bulk: no one title or date does. */
final class PassedOver {
    private static final int FEWEST_ROWS = 3;

    /** The latest line that says something. */
    Line title = Line.END;
    private int rows;
    private Line first = Line.END;

    static Fault fault(Line first) {
        return first.fault("text that could hold a puzzle, from " + first.quote() + " on", Fault.HOW_TO_WRITE);
    }

    void add(Line line) {
        // Not so "# 1 # # 2", where # is a blank.
        boolean isComment = line.uncommented().trim().isEmpty() && !line.text.matches("#++[^#]++#.*");
        if (couldHoldAPuzzle() || !line.isNote() || isComment || Titles.areHeadings(line.text)) {
            return;
        }
        title = line;
        if (Titles.isLikeAGrid(line.text)) {
            addRows(line, FEWEST_ROWS);
        } else if (Titles.isLikeARow(line.text)) {
            addRows(line, 1);
        }
    }

    void addRows(Line top, int count) {
        first = rows == 0 ? top : first;
        rows += count;
    }

    boolean couldHoldAPuzzle() {
        return rows >= FEWEST_ROWS;
    }

    /** The first line of the text that could hold a puzzle, if there was any since the last call. */
    Optional<Line> take() {
        Optional<Line> unread = couldHoldAPuzzle() ? Optional.of(first) : Optional.empty();
        rows = 0;
        title = Line.END;
        return unread;
    }
}
