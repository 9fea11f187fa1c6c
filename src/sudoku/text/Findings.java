package sudoku.text;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;

/** What has been decided, in the file's order: grids, and faults for damaged grids and for unread text. */
final class Findings {
    /** It takes bulk to hold a puzzle: no one title or date does. */
    private static final int FEWEST_ROWS = 3;

    /** A grid, or the fault that stands in its place. */
    interface Finding {
        Grid get() throws Fault;
    }

    final Queue<Finding> waiting = new ArrayDeque<>();
    /** The latest header, until its grid has come. */
    Optional<Header> awaitingRows = Optional.empty();
    boolean any;
    boolean isLatestAFault;
    /** Of the lines passed over since the last finding: the latest note, and those that look like rows. */
    Line title = Line.END;
    private Line firstUnread = Line.END;
    private int unreadRows;

    /** A grid that does not fit its header is refused with it, unless the header's own rows seem to have gone by. */
    void add(Alphabet alphabet, Finding finding) {
        if (awaitingRows.isPresent() && !awaitingRows.get().allows(alphabet)) {
            boolean isItsGrid = !hasUnreadPuzzle();
            refuseUnread();
            if (isItsGrid) {
                return;
            }
        }
        try {
            Grid grid = finding.get();
            awaitingRows.ifPresent(header -> grid.lineNumber = header.line.number);
            // A full grid may be the solution of the puzzle that could not be read.
            if (hasUnreadPuzzle() && grid.isFull()) {
                refuseUnread();
            } else {
                add(() -> grid);
            }
        } catch (Fault fault) {
            refuse(fault);
        }
    }

    void refuse(Fault fault) {
        add(() -> {
            throw fault;
        });
        isLatestAFault = true;
    }

    void passOver(Line line) {
        // Not so "# 1 # # 2", where # is a blank.
        boolean isComment = line.uncommented().trim().isEmpty() && !line.text.matches("#++[^#]++#.*");
        if (!hasUnreadPuzzle() && line.isNote() && !isComment && !Titles.areHeadings(line.text)) {
            title = line;
            passOverRows(line, Titles.isLikeAGrid(line.text) ? FEWEST_ROWS : Titles.isLikeARow(line.text) ? 1 : 0);
        }
    }

    void passOverRows(Line top, int count) {
        firstUnread = unreadRows == 0 ? top : firstUnread;
        unreadRows += count;
    }

    /** Refuses a header that has got no grid, or else any text since the last finding that could hold a puzzle. */
    void refuseUnread() {
        awaitingRows.ifPresent(header -> refuse(header.fault(takeUnread())));
        takeUnread().ifPresent(this::refuseTextFrom);
    }

    private void add(Finding finding) {
        takeUnread().ifPresent(this::refuseTextFrom);
        waiting.add(finding);
        awaitingRows = Optional.empty();
        any = true;
        isLatestAFault = false;
    }

    private void refuseTextFrom(Line first) {
        refuse(first.fault("text that could hold a puzzle, from " + first.quote() + " on", Fault.HOW_TO_WRITE));
    }

    private boolean hasUnreadPuzzle() {
        return unreadRows >= FEWEST_ROWS;
    }

    private Optional<Line> takeUnread() {
        Optional<Line> unread = hasUnreadPuzzle() ? Optional.of(firstUnread) : Optional.empty();
        unreadRows = 0;
        title = Line.END;
        return unread;
    }
}
