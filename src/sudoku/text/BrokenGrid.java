package sudoku.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.text.Row.Kind;

/**
 * The lines of a block in which no regular grid can be placed. They are runs of rows with breaks between them, and
 * they end at the break where the next grid begins, so that this is not lost too.
 */
final class BrokenGrid {
    /** No grid goes on past so many lines with no row. */
    private static final int LONGEST_BREAK = 20;

    /** The indexes of its first line, and of the line after its last. */
    int start;
    int end;
    private final Block block;
    private final int size;
    private int rowCount;
    private int runCount;

    BrokenGrid(Block block) {
        this.block = block;
        size = block.size;
        start = block.anchor;
        int next = start;
        do {
            end = endOfRun(next, block.reach);
            rowCount += end - next;
            runCount++;
            next = end;
            while (next < end + LONGEST_BREAK && block.lines.get(next) != Line.END && !block.isFilledRow(next)) {
                next++;
            }
        } while (next > end && block.isFilledRow(next) && goesOnAt(next));
        for (; rowCount < size && couldBeALostRow(start - 1); start--) {
            rowCount++;
        }
        for (; rowCount < size && couldBeALostRow(end); end++) {
            rowCount++;
        }
    }

    private int endOfRun(int from, int limit) {
        int at = from;
        while (at < limit && block.isFilledRow(at)) {
            at++;
        }
        return at;
    }

    /** Whether the run of rows that begins at this index belongs to the same grid. */
    private boolean goesOnAt(int next) {
        int rowsIfJoined = rowCount + endOfRun(next, next + size + 1) - next;
        boolean hasTitle = IntStream.range(end, next).anyMatch(at -> block.kind(at).isTitle());
        int emptyLines = (int) IntStream.range(end, next)
                .filter(at -> block.kind(at) == Kind.EMPTY || block.lines.get(at).text.isEmpty()).count();
        if (!hasTitle && emptyLines == 0) {
            // A ruler or a spare row parts two grids only if it has most of one on either side.
            return rowsIfJoined <= size || 2 * rowCount <= size || !block.beginsAGrid(next, 0);
        }
        // Runs of 3, 3 and 4 rows are the bands of a 9x9 with a row too many.
        boolean isLastBandOfALongGrid = rowsIfJoined == size + 1 && size % (runCount + 1) == 0;
        boolean hasRoom = rowsIfJoined <= size || isLastBandOfALongGrid;
        return hasRoom && !areWholeGrids(next, hasTitle ? LONGEST_BREAK : emptyLines - 1);
    }

    /** Whether the rows from this index to the next title, or to a wider gap, make whole grids without this one. */
    private boolean areWholeGrids(int from, int mostEmptyLines) {
        return block.countRows(from, mostEmptyLines, Integer.MAX_VALUE) % size == 0;
    }

    /** A grid that is short of rows may have a garbled one at its edge. */
    private boolean couldBeALostRow(int at) {
        int length = block.lines.get(at).text.length();
        boolean isAsLongAsARow = 2 * length > size && length < 3 * block.lines.get(block.anchor).text.length();
        boolean isLikeARow = isAsLongAsARow && Suspect.isLikeARow(block.row(at).text);
        return at >= 0 && (block.isFilledRow(at) || isLikeARow || block.row(at).isASheetRowWithAWord());
    }

    List<Integer> wholeRows() {
        return IntStream.range(start, end).filter(at -> block.kind(at).isRow() && block.row(at).isWhole).boxed()
                .collect(Collectors.toList());
    }

    /** Rows of digits in a very wide sheet fit the style of a 16x16, but a message should not call them one. */
    boolean hasOnlyGuessedItsSize() {
        return block.style.alphabet == Alphabet.SIXTEEN
                && wholeRows().stream().allMatch(at -> Grid.DIGITS.containsAll(block.row(at).givens));
    }

    /** The grid, if it has just enough whole rows. Then a stray gap may be all that is wrong with it. */
    Optional<Placement> irregular() {
        Placement placement = new Placement(block, false);
        placement.rows.addAll(wholeRows());
        return placement.rows.size() == size && !firstSlip().isPresent() ? Optional.of(placement) : Optional.empty();
    }

    /** Names the first line that is wrong, or else says that there are too few rows or too many. */
    Fault fault() {
        List<Integer> rows = wholeRows();
        Line top = block.lines.get(rows.get(0));
        if (rows.size() == size) {
            return firstSlip().orElse(top.fault("unevenly spaced rows under a refused puzzle, which may own some",
                    "the same gap under each band, or none"));
        }
        Line named = block.lines.get(rows.get(Math.min(size, rows.size() - 1)));
        String found = (rows.size() < size ? "only " : "") + rows.size() + (rows.size() == 1 ? " row" : " rows");
        Fault miscount = named.fault(found + " from line " + top.number + " on", Fault.count(size, rows.size())
                + Fault.SEE_README);
        return firstSlip().orElse(miscount);
    }

    private Optional<Fault> firstSlip() {
        try {
            for (int at = start; at < end; at++) {
                block.requireSound(at);
            }
            return Optional.empty();
        } catch (Fault slip) {
            return Optional.of(slip);
        }
    }
}
