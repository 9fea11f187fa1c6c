package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Gathers the lines that must be judged together: usually one grid, but several where nothing clearly parts them.
 * A break may stand inside a grid, as between its bands, so a stretch ends only at a break that comes after whole
 * grids, or before one.
 */
final class Stretch {
    /** Lines are held until it is clear where their grids end, so there must be a limit: some 1,000 grids of 9x9. */
    private static final int MAX_CELLS = 111_000;
    /** Past this, a stretch ends at its first chance. */
    private static final int MANY_CELLS = 100_000;
    /** So many rows are warned of if no style reads them. */
    private static final int SEVERAL = 4;

    private final Lines lines;
    private final JudgedLines judged;
    private final Breaks breaks;
    private final Alphabet alphabet;
    private final int size;
    /** How many lines the stretch has so far. */
    private int length;

    Stretch(Lines lines, RowJudge judge, Alphabet alphabet) {
        this.lines = lines;
        judged = new JudgedLines(lines, judge, alphabet);
        breaks = new Breaks(lines, judged, alphabet.size);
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
            // Two grids' worth of near misses, with not one sure row, are some other kind of text.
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
        if (breaks.isHeader(length) || meetsAnotherStyle()) {
            return true;
        }
        // Even where an empty line could be a row, it ends a grid that has all its own.
        boolean isDone = judged.row(length).line.text.isEmpty() && sureRows() == size;
        return (isDone || holdsOver(MANY_CELLS)) && endsOnFencedGrid();
    }

    /** After whole grids, several damaged rows together are more likely sound ones of another style. */
    private boolean meetsAnotherStyle() throws IOException {
        return judged.row(length).role == Role.DAMAGED && holdsWholeGrids(0)
                && judged.count(length, length + SEVERAL, Role.DAMAGED) == SEVERAL;
    }

    /** Whether the latest rows are a grid of sure rows with none beside it, so that a long stretch can end on it. */
    private boolean endsOnFencedGrid() throws IOException {
        int sureWithNeighbors = judged.count(Math.max(length - size - 1, 0), length + 1, Role.SURE);
        return judged.count(length - size, length, Role.SURE) == size && sureWithNeighbors == size;
    }

    private boolean endsAtBreak() throws IOException {
        if (isEvenlySpacedGrid() || holdsWholeGrids(0) && sureRows() % size == 0) {
            return true;
        }
        int after = length;
        while (judged.isBreak(after)) {
            if (cannotCross(after)) {
                return true;
            }
            after++;
        }
        return breaks.isHeader(after) || standsApart(after);
    }

    /** Such spacing shows that all its rows belong, even those that look like a ruler or a title. */
    private boolean isEvenlySpacedGrid() throws IOException {
        boolean hasSpacing = length > size;
        boolean mayBeginWithHeading = judged.row(0).role != Role.SURE;
        if (!hasSpacing || mayBeginWithHeading || judged.rowCount(0, length) != size) {
            return false;
        }
        // Double spacing stays even around a stray empty row, so there it proves nothing.
        boolean isDoubleSpaced = length >= 2 * size - 1;
        boolean mayHoldStrayRow = isDoubleSpaced && judged.count(0, length, Role.EMPTY) > 0;
        return !mayHoldStrayRow && !endsLopsided();
    }

    /** Whether this line of a break cannot stand inside a grid. */
    private boolean cannotCross(int at) throws IOException {
        boolean isTooLong = at - length > Breaks.LONGEST;
        return isNoteTooMany(at) || lines.peek(at) == Line.END || isTooLong || breaks.isHeader(at);
    }

    /** A note may be a garbled row, so each grid that has begun is allowed one. */
    private boolean isNoteTooMany(int at) throws IOException {
        if (judged.row(at).role != Role.NOTE) {
            return false;
        }
        int gridsBegun = (judged.count(0, at, Role.SURE) + size - 1) / size;
        return judged.count(0, at + 1, Role.NOTE) > gridsBegun;
    }

    /** Whether the rows that begin after the break are better read on their own than as the rest of this stretch. */
    private boolean standsApart(int from) throws IOException {
        int to = breaks.nextAsStrong(from, breaks.strength(length, from));
        int rows = judged.rowCount(from, to);
        boolean isGridWithOrWithoutHeading = rows == size || rows == size + 1;
        if (isGridWithOrWithoutHeading) {
            return true;
        }
        // Doubtful rows may have made up this stretch's number in place of these.
        int sure = judged.count(from, to, Role.SURE);
        int roomInLastGrid = size - sureRows() % size;
        boolean fitsTheLastGrid = sure > 0 && sure <= roomInLastGrid;
        return holdsWholeGrids(0) && !fitsTheLastGrid;
    }

    /** Whether the rows from there to the stretch's end could be whole grids that hold all its sure rows. */
    private boolean holdsWholeGrids(int from) throws IOException {
        int rows = judged.rowCount(from, length);
        int grids = rows / size;
        boolean countsFit = grids > 0 && grids * size >= judged.count(from, length, Role.SURE);
        // With more than a spare row at each end, the counts may fit by chance in the middle of a grid.
        boolean mayBeChance = rows > size + 2;
        return countsFit && !(mayBeChance && endsLopsided());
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

    private int sureRows() throws IOException {
        return judged.count(0, length, Role.SURE);
    }
}
