package sudoku.text;

import java.io.IOException;

/**
 * Looks ahead over breaks, which are runs of rulers, empty lines and notes. The breaks between grids are at least as
 * strong as those between a grid's bands.
 */
final class Breaks {
    /** No grid has a longer break inside it. */
    static final int LONGEST = 30;

    private final Lines lines;
    private final JudgedLines judged;
    private final int size;

    Breaks(Lines lines, JudgedLines judged, int size) {
        this.lines = lines;
        this.judged = judged;
        this.size = size;
    }

    /** An empty line parts rows more than a ruler does, and a note or the end more than either. */
    int strength(int from, int to) throws IOException {
        if (judged.count(from, to, Role.NOTE) > 0 || to - from > LONGEST) {
            return Integer.MAX_VALUE;
        }
        return judged.count(from, to, Role.RULER) + 2 * judged.count(from, to, Role.GAP);
    }

    /** Where the next break that is at least so strong, or a header, begins. */
    int nextAsStrong(int from, int least) throws IOException {
        // A grid may have a heading, so it takes two rows more to show that there is something else here.
        int mostRows = size + 2;
        int at = from;
        for (int rows = 0; rows < mostRows; rows++) {
            boolean typistIsDone = lines.pausesAt(at) && (rows >= size || judged.rowCount(0, at) == size);
            if (typistIsDone) {
                break;
            }
            int start = at;
            while (strength(start, at) < least && judged.isBreak(at)) {
                at++;
            }
            if (strength(start, at) >= least || isHeader(at)) {
                return start;
            }
            at++;
        }
        return at;
    }

    /** A sure row is never taken for the start of a header. */
    boolean isHeader(int at) throws IOException {
        return !judged.row(at).role.isCertain() && Header.isAt(lines, at);
    }
}
