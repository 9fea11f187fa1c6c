package sudoku.console;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import sudoku.Geometry;
import sudoku.Puzzle;

/** Prints each attempt. It replays them on a grid of its own, which keeps all tracing out of the searches. */
final class TracingTally extends LimitedTally {
    private static final String[] UNIT_KINDS = {"row", "column", "box"};

    private final Geometry geometry;
    private final IntUnaryOperator[] unitOf;
    private final List<String> symbols;
    private final boolean coloring;
    private final Consumer<String> lines;
    private final int[] grid;
    private final Deque<Integer> placed = new ArrayDeque<>();

    TracingTally(long limit, BooleanSupplier isWorthGoingOn, NamedPuzzle input, Solver solver, Consumer<String> lines) {
        super(limit, isWorthGoingOn);
        this.lines = lines;
        geometry = input.puzzle.geometry();
        unitOf = new IntUnaryOperator[] {geometry::row, geometry::column, geometry::box};
        symbols = input.shownSymbols;
        coloring = solver == Solver.COLOR;
        grid = input.givens();
    }

    @Override
    public void countAttempt(int cell, int value, boolean accepted) {
        super.countAttempt(cell, value, accepted);
        // An attempt at a filled cell shows that the search has backtracked to it.
        while (grid[cell] != Puzzle.BLANK) {
            grid[placed.pop()] = Puzzle.BLANK;
        }
        String symbol = symbols.get(value - 1);
        lines.accept(Layout.repeat(" ", placed.size())
                + (coloring ? "vertex " + cell + " color " + symbol : geometry.cellName(cell) + "=" + symbol)
                + (accepted ? " placed" : " rejected by " + objector(cell, value)));
        if (accepted) {
            grid[cell] = value;
            placed.push(cell);
        }
    }

    private String objector(int cell, int value) {
        for (int kind = 0; kind < UNIT_KINDS.length; kind++) {
            for (int other = 0; other < grid.length; other++) {
                if (grid[other] == value && unitOf[kind].applyAsInt(other) == unitOf[kind].applyAsInt(cell)) {
                    return coloring ? "vertex " + other : UNIT_KINDS[kind];
                }
            }
        }
        throw new IllegalStateException("no constraint explains a rejection at " + geometry.cellName(cell));
    }
}
