package sudoku;

import java.util.Optional;

/** Sudoku as graph coloring: a vertex for each cell, a color for each value. ColoringMain shows it in use. */
public final class InterferenceGraph {
    private InterferenceGraph() { }

    /** Step 1. Each row, column and box is a clique. For 9x9: 81 vertices, 27 9-cliques, 810 edges. */
    public static Graph build(Geometry geometry) {
        Graph graph = new Graph(geometry.cellCount());
        for (int[] unit : geometry.units()) {
            graph.addClique(unit);
        }
        return graph;
    }

    /** Step 2. Each given fixes the color of its vertex. */
    public static int[] prime(Puzzle puzzle) {
        int[] colors = new int[puzzle.geometry().cellCount()];
        for (int cell = 0; cell < colors.length; cell++) {
            colors[cell] = puzzle.given(cell) == Puzzle.BLANK ? GraphColorer.UNCOLORED : puzzle.given(cell);
        }
        return colors;
    }

    /** All the steps in one call. A 9-coloring of the primed graph is a solution of the puzzle. */
    public static Optional<int[]> solve(Puzzle puzzle, Tally tally) {
        Geometry geometry = puzzle.geometry();
        return new GraphColorer(build(geometry), geometry.size(), tally).color(prime(puzzle));
    }
}
