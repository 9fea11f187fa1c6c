package sudoku.text;

import java.util.List;
import java.util.Set;

/**
 * The lines that belong to a draft: those from its top row to its last, and any further row that is parted from it
 * only by what could be its own rows or rulers. So "53--7----", "---------" and nine more rows are one faulty grid.
 */
final class Extent {
    /** The indexes of the extent's first and last line. */
    final int first;
    final int last;
    private final Draft draft;
    private final List<JudgedLine> lines;
    private final Set<Line> drafted;

    /** The drafted lines are the rows of all the reading's drafts. */
    Extent(Draft draft, List<JudgedLine> lines, Set<Line> drafted) {
        this.draft = draft;
        this.lines = lines;
        this.drafted = drafted;
        first = furthestRow(indexOf(draft.top.line), -1);
        last = furthestRow(indexOf(draft.last().line), 1);
    }

    Line firstLine() {
        return lines.get(first).line;
    }

    Line lastLine() {
        return lines.get(last).line;
    }

    boolean hasExtraRows() {
        return firstLine() != draft.top.line || lastLine() != draft.last().line;
    }

    Line lineAbove() {
        return lines.get(first).above;
    }

    /** The line under the extent, or Line.END if another grid begins there. */
    Line lineBelow() {
        return isFree(last + 1) ? lines.get(last + 1).line : Line.END;
    }

    private int furthestRow(int edge, int step) {
        int furthest = edge;
        for (int at = edge + step; draft.isSound() && isFree(at); at += step) {
            if (draft.hasRowsLike(lines.get(at))) {
                furthest = at;
            } else if (!draft.couldHaveInside(lines.get(at))) {
                break;
            }
        }
        return furthest;
    }

    private boolean isFree(int at) {
        return at >= 0 && at < lines.size() && !drafted.contains(lines.get(at).line);
    }

    private int indexOf(Line line) {
        int at = 0;
        while (lines.get(at).line != line) {
            at++;
        }
        return at;
    }
}
