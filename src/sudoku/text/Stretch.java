package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Gathers the lines that must be judged together: usually one grid, but several where nothing clearly parts them.
 * A break is a run of rulers, empty lines and notes. It may stand inside a grid, so a stretch ends only at a break
 * that comes after whole grids, or before one.
 */
final class Stretch {
    /** Lines are held until it is clear where their grids end, so there must be a limit: some 1,000 grids of 9x9. */
    private static final int MAX_CELLS = 111_000;
    /** Past this, a stretch ends at its first chance. */
    private static final int MANY_CELLS = 100_000;
    /** A longer break always ends a stretch. */
    private static final int LONGEST_BREAK = 30;
    /** So many rows are warned of if no style reads them. */
    private static final int SEVERAL = 4;

    private final Lines lines;
    private final JudgedLines judged;
    private final Alphabet alphabet;
    private final int size;
    /** How many lines the stretch has so far. */
    private int length;

    Stretch(Lines lines, RowJudge judge, Alphabet alphabet) {
        this.lines = lines;
        judged = new JudgedLines(lines, judge, alphabet);
        this.alphabet = alphabet;
        size = alphabet.size;
    }

    /** Returns nothing if the lines do not begin with a grid, whole or damaged. */
    Optional<Reading> read() throws IOException, Fault {
        if (judged.isBreak(0) || !gather()) {
            return Optional.empty();
        }
        return new Cutter(rows(), alphabet).read(judged.numberAfter(length));
    }

    /** After read, the lines that it took. */
    List<Row> rows() throws IOException {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            rows.add(judged.row(i));
        }
        return rows;
    }

    /** Returns false once it is plain that there is no grid here. */
    private boolean gather() throws IOException, Fault {
        boolean anySure = false;
        int filledRows = 0;
        for (length = 0; length == 0 || !endsHere(); length++) {
            while (judged.isBreak(length)) {
                length++;
            }
            Row row = judged.row(length);
            anySure |= row.role.isCertain();
            filledRows += row.isBlank(alphabet) && row.couldBeARow() ? 0 : 1;
            if (!anySure && (filledRows > 2 * size || holdsOver(MANY_CELLS))) {
                return false;
            }
            if (holdsOver(MAX_CELLS)) {
                throw judged.row(0).line.fault("too many rows together", "empty lines between grids");
            }
        }
        return true;
    }

    /** A line itself takes about the memory of a cell. */
    private boolean holdsOver(int cells) {
        return length * (size + 1) > cells;
    }

    private boolean endsHere() throws IOException {
        // A typist's heading does not count, as the grid's last row may be yet to come.
        if (lines.pausesAt(length) && holdsWholeGrids(judged.row(0).role == Role.CAPTION ? 1 : 0)) {
            return true;
        }
        return judged.isBreak(length) ? endsAtBreak() : endsAmongRows();
    }

    private boolean endsAmongRows() throws IOException {
        // Even where an empty line could be a row, it ends a grid that has all its own.
        boolean isDone = judged.row(length).line.text.isEmpty() && judged.count(0, length, Role.SURE) == size;
        return isHeader(length) || meetsAnotherStyle() || (isDone || holdsOver(MANY_CELLS)) && endsOnFencedGrid();
    }

    /** After whole grids, several damaged rows together are more likely sound ones of another style. */
    private boolean meetsAnotherStyle() throws IOException {
        return judged.row(length).role == Role.DAMAGED && holdsWholeGrids(0)
                && judged.count(length, length + SEVERAL, Role.DAMAGED) == SEVERAL;
    }

    private boolean endsAtBreak() throws IOException {
        // Below the top of a single grid, "123456789" can be no heading.
        int countingRows = length <= 2 * size ? judged.count(1, length, Role.CAPTION) : 0;
        if (holdsWholeGrids(0) && (judged.count(0, length, Role.SURE) + countingRows) % size == 0) {
            return true;
        }
        int after = length;
        while (judged.isBreak(after)) {
            if (cannotCross(after++)) {
                return true;
            }
        }
        return isHeader(after) || standsApart(after);
    }

    /** Whether the rows that begin after the break are better read on their own than as the rest of this stretch. */
    private boolean standsApart(int from) throws IOException {
        int to = nextBreakAsStrong(from, strength(length, from));
        int rows = judged.rowCount(from, to);
        boolean isGridWithOrWithoutHeading = rows == size || rows == size + 1;
        // Doubtful rows may have made up this stretch's number in place of these.
        int sure = judged.count(from, to, Role.SURE);
        boolean fitsTheLastGrid = sure > 0 && judged.count(0, length, Role.SURE) % size + sure <= size;
        return isGridWithOrWithoutHeading || holdsWholeGrids(0) && !fitsTheLastGrid;
    }

    /** A note may be a garbled row, but not before any sure row, and hardly twice in a grid. */
    private boolean cannotCross(int at) throws IOException {
        boolean isNoteTooMany = judged.row(at).role == Role.NOTE
                && judged.count(0, at + 1, Role.NOTE) > (judged.count(0, at, Role.SURE) + size - 1) / size;
        return isNoteTooMany || lines.peek(at) == Line.END || at - length > LONGEST_BREAK || isHeader(at);
    }

    /** Whether the rows from there to the stretch's end could be whole grids that hold all its sure rows. */
    private boolean holdsWholeGrids(int from) throws IOException {
        int rows = judged.rowCount(from, length);
        boolean countsFit = rows >= size && rows / size * size >= judged.count(from, length, Role.SURE);
        // Among many doubtful rows the counts may fit by chance, in the middle of a grid.
        return countsFit && (rows <= size + 2 || !endsLopsided());
    }

    /** Whether the gaps between the last n rows look different from below than from above. */
    private boolean endsLopsided() throws IOException {
        List<Boolean> gaps = new ArrayList<>();
        for (int at = length - 1; gaps.size() < size - 1; at--) {
            if (!judged.row(at).role.isSpacing()) {
                gaps.add(judged.row(at - 1).role.isSpacing());
            }
        }
        return !Doubts.isSymmetric(gaps);
    }

    /** Where the next break that is at least so strong, or a header, begins. Looks two rows past a grid at most. */
    private int nextBreakAsStrong(int from, int least) throws IOException {
        int at = from;
        for (int rows = 0; rows < size + 2; rows++) {
            if (lines.pausesAt(at) && (rows >= size || judged.rowCount(0, at) == size)) {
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

    /** An empty line parts rows more than a ruler does, and a note or the end more than either. */
    private int strength(int from, int to) throws IOException {
        if (judged.count(from, to, Role.NOTE) > 0 || to - from > LONGEST_BREAK) {
            return Integer.MAX_VALUE;
        }
        return judged.count(from, to, Role.RULER) + 2 * judged.count(from, to, Role.GAP);
    }

    /** Whether the latest rows are a grid of sure rows with none beside it, so that a long stretch can end on it. */
    private boolean endsOnFencedGrid() throws IOException {
        int sureWithNeighbors = judged.count(Math.max(length - size - 1, 0), length + 1, Role.SURE);
        return judged.count(length - size, length, Role.SURE) == size && sureWithNeighbors == size;
    }

    private boolean isHeader(int at) throws IOException {
        return !judged.row(at).role.isCertain() && Header.isAt(lines, at);
    }
}
