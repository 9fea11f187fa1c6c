package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.text.Row.Kind;

/**
 * Which lines of a block are the rows of a grid, or of several grids that touch. A regular grid has no gap, or the
 * same gap under each band. A band may be a single row.
 */
final class Placement {
    final Block block;
    /** The indexes of the rows. */
    final List<Integer> rows = new ArrayList<>();
    final boolean isRegular;
    /** Whether other doubtful lines would complete the grid just as well. */
    boolean canSlide;
    /** How many empty lines each of its gaps has. */
    int emptyLines;

    Placement(Block block, boolean isRegular) {
        this.block = block;
        this.isRegular = isRegular;
    }

    /** The fewest regular grids that have the anchor for a row, and that leave no stray row under them. */
    static Optional<Placement> find(Block block) {
        List<Placement> all = firstGrids(block);
        while (!all.isEmpty()) {
            List<Placement> clean = all.stream().filter(Placement::endsCleanly).collect(Collectors.toList());
            if (!clean.isEmpty()) {
                return Optional.of(choose(clean, all));
            }
            all.removeIf(placement -> !placement.addTouchingGrid());
        }
        return Optional.empty();
    }

    /** Each regular grid whose top row is the anchor, or a doubtful or damaged line above it. */
    private static List<Placement> firstGrids(Block block) {
        List<Integer> tops = new ArrayList<>(Collections.singleton(block.anchor));
        for (int at = block.anchor - 1; tops.size() < block.size && !block.kind(at).isTitle(); at--) {
            if (block.kind(at) == Kind.DOUBTFUL || block.kind(at) == Kind.DAMAGED) {
                tops.add(0, at);
            }
        }
        List<Placement> all = new ArrayList<>();
        for (int top : tops) {
            for (int bandHeight = block.size; bandHeight > 0; bandHeight--) {
                Placement placement = new Placement(block, true);
                if (placement.addGrid(top, bandHeight)) {
                    all.add(placement);
                    // A typist who pauses after a whole grid wants it solved, unless it needs headings for a row.
                    if (block.lines.pausesAt(placement.end()) && !block.row(top).countsUp()) {
                        return all;
                    }
                }
            }
        }
        return all;
    }

    /** A damaged row is taken in, so that it is named. Doubtful lines are taken in only where they are needed. */
    private static Placement choose(List<Placement> clean, List<Placement> all) {
        Comparator<Placement> byDoubt = Comparator.comparingLong((Placement any) -> -any.count(Kind.DAMAGED))
                .thenComparingLong(any -> any.count(Kind.DOUBTFUL));
        Placement best = Collections.min(clean, Comparator.comparing(Placement::spansAComment).thenComparing(byDoubt));
        // If its blank top row could merely part two grids, so could the blank row of one that touches the next.
        for (Placement rival : best.block.row(best.rows.get(0)).isAllBlank() ? all : clean) {
            boolean isAsGood = byDoubt.compare(rival, best) == 0 || rival.spansAComment() && clean.contains(rival);
            best.canSlide |= rival != best && isAsGood && !rival.cells().equals(best.cells());
        }
        best.canSlide |= all.stream().anyMatch(best::takesSpacersOf);
        return best;
    }

    /** Whether its spare rows are the spacers of a longer grid with the same top row, which touches the next. */
    private boolean takesSpacersOf(Placement rival) {
        boolean hasTheSameTop = rival.rows.get(0).equals(rows.get(0));
        return hasTheSameTop && rows.stream().anyMatch(at -> block.row(at).isSpare() && !rival.rows.contains(at))
                && rival.count(Kind.DOUBTFUL) < count(Kind.DOUBTFUL);
    }

    /** Adds the grid that has this top row and bands of this height, if there is one. */
    private boolean addGrid(int top, int bandHeight) {
        if (block.size % bandHeight != 0) {
            return false;
        }
        List<Integer> grid = new ArrayList<>(Collections.singleton(top));
        Set<List<Kind>> gaps = new HashSet<>();
        for (int at = top + 1; grid.size() < block.size; at++) {
            List<Kind> gap = new ArrayList<>();
            at = pastGap(at, gap, grid.size() % bandHeight == 0);
            boolean isUnderTableHeading = grid.size() == 1 && block.kind(top) == Kind.SURE
                    && block.row(top).text.contains("|") && gap.equals(Collections.singletonList(Kind.RULER));
            boolean isGapRight = grid.size() % bandHeight == 0 ? !gap.isEmpty() : gap.isEmpty() || isUnderTableHeading;
            String labelAbove = block.row(grid.get(grid.size() - 1)).label;
            if (!isGapRight || !block.kind(at).isRow() || !Titles.follows(block.row(at).label, labelAbove)) {
                return false;
            }
            grid.add(at);
            gaps.add(gap);
        }
        gaps.remove(Collections.emptyList());
        if (gaps.size() > 1) {
            return false;
        }
        rows.addAll(grid);
        gaps.forEach(gap -> emptyLines = Collections.frequency(gap, Kind.EMPTY));
        return true;
    }

    /**
     * Collects the gap that begins here, and returns the index after it. Where a gap is due, a blank row may be one.
     * Comments are passed over wherever they stand.
     */
    private int pastGap(int from, List<Kind> gap, boolean isDue) {
        int at = from;
        for (; at < from + block.size * block.size; at++) {
            Kind kind = block.kind(at);
            boolean couldBeARuler = gap.isEmpty() && kind.isRow() && kind != Kind.SURE && block.row(at).isAllBlank();
            if (kind == Kind.RULER || isDue && (kind == Kind.EMPTY || couldBeARuler)) {
                gap.add(kind);
            } else if (kind != Kind.COMMENT) {
                break;
            }
        }
        return at;
    }

    private boolean addTouchingGrid() {
        for (int bandHeight = block.size; bandHeight > 0 && block.kind(end()) == Kind.SURE; bandHeight--) {
            if (addGrid(end(), bandHeight)) {
                return true;
            }
        }
        return false;
    }

    /** The index after the last row. */
    int end() {
        return rows.get(rows.size() - 1) + 1;
    }

    /** Whether no sure row follows, or only those of another grid, beyond lines that could part the two. */
    private boolean endsCleanly() {
        int end = end();
        for (int at = end; at < Math.min(end + block.size, block.reach) && couldBelongHere(at); at++) {
            if (block.kind(at) == Kind.SURE) {
                return at > end && !mayBeOutOfStep() && block.beginsAGrid(at, emptyLines);
            }
        }
        return true;
    }

    /** Nothing is awaited after a pause or an empty line. A ruler belongs only to a grid that has gaps. */
    private boolean couldBelongHere(int at) {
        if (block.lines.pausesAt(at) || block.lines.get(at).text.isEmpty()) {
            return false;
        }
        boolean hasGaps = end() - rows.get(0) > rows.size();
        return block.kind(at).isRow() || block.kind(at) == Kind.RULER && hasGaps;
    }

    /** A gap that seems to lie inside grids that touch may part two: a spare row, or an empty line among 4x4s. */
    private boolean mayBeOutOfStep() {
        boolean hasASpareRow = rows.stream().anyMatch(at -> block.row(at).isSpare());
        return rows.size() > block.size && (hasASpareRow || emptyLines > 0 && block.size == 4);
    }

    /** A comment may be the title of the next grid, so the rows under it are in doubt too. */
    private boolean spansAComment() {
        return IntStream.range(rows.get(0), end()).anyMatch(at -> block.kind(at) == Kind.COMMENT);
    }

    private long count(Kind kind) {
        return rows.stream().filter(at -> block.kind(at) == kind).count();
    }

    private List<List<String>> cells() {
        return rows.stream().map(at -> block.row(at).cells).collect(Collectors.toList());
    }
}
