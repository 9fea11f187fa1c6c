package sudoku;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/**
 * Extends a partial coloring of any graph to all its vertices, with the colors 1..k, so that no edge joins
 * two vertices of one color. It is a complete depth-first state-space search: a state is a partial coloring,
 * and a move colors one more vertex. It recurses once for each vertex, which suits up to a few thousand.
 *
 * <p>A vertex's saturation is the number of different colors that its neighbors have, so the higher it is, the
 * fewer colors are left for the vertex. Brelaz's DSATUR rule ("degree of saturation") always colors the most
 * saturated vertex next, so that dead ends show early.
 *
 * <p>A colorer holds the state of its search, so each thread needs its own.
 */
public final class GraphColorer {
    public static final int UNCOLORED = 0;
    private static final int NONE = -1;

    private final Graph graph;
    private final int colorCount;
    private final Tally tally;
    // The state of the search, which each call of color sets up afresh.
    private int[][] neighbors;
    private int[] colors;
    /** neighborsWithColor[v][c] = how many neighbors of v have color c. */
    private int[][] neighborsWithColor;
    private int[] uncoloredNeighbors;
    private int[] saturation;

    public GraphColorer(Graph graph, int colorCount, Tally tally) {
        if (colorCount < 0) {
            throw new IllegalArgumentException("there cannot be " + colorCount + " colors");
        }
        this.graph = Objects.requireNonNull(graph, "graph");
        this.colorCount = colorCount;
        this.tally = Objects.requireNonNull(tally, "tally");
    }

    /** Takes each vertex's fixed color, or UNCOLORED. Returns a coloring that keeps them, if there is one. */
    public Optional<int[]> color(int[] fixedColors) {
        requireValid(fixedColors);
        startUncolored();
        for (int vertex = 0; vertex < colors.length; vertex++) {
            if (fixedColors[vertex] != UNCOLORED) {
                if (!isAllowed(vertex, fixedColors[vertex])) {
                    return Optional.empty();
                }
                paint(vertex, fixedColors[vertex]);
            }
        }
        return search() ? Optional.of(colors) : Optional.empty();
    }

    private boolean search() {
        int vertex = mostSaturatedVertex();
        if (vertex == NONE) {
            return true;
        }
        for (int color = 1; color <= colorCount; color++) {
            boolean allowed = isAllowed(vertex, color);
            tally.countAttempt(vertex, color, allowed);
            if (allowed) {
                paint(vertex, color);
                if (search()) {
                    return true;
                }
                erase(vertex, color);
            }
        }
        return false;
    }

    /** The uncolored vertex to color next, or NONE once every vertex is colored. */
    private int mostSaturatedVertex() {
        int best = NONE;
        for (int vertex = 0; vertex < colors.length; vertex++) {
            if (colors[vertex] == UNCOLORED && (best == NONE || comesBefore(vertex, best))) {
                best = vertex;
            }
        }
        return best;
    }

    /** Among equally saturated vertices, DSATUR prefers the one with the most uncolored neighbors. */
    private boolean comesBefore(int vertex, int other) {
        if (saturation[vertex] != saturation[other]) {
            return saturation[vertex] > saturation[other];
        }
        return uncoloredNeighbors[vertex] > uncoloredNeighbors[other];
    }

    private boolean isAllowed(int vertex, int color) {
        return neighborsWithColor[vertex][color] == 0;
    }

    private void paint(int vertex, int color) {
        colors[vertex] = color;
        for (int neighbor : neighbors[vertex]) {
            uncoloredNeighbors[neighbor]--;
            neighborsWithColor[neighbor][color]++;
            if (neighborsWithColor[neighbor][color] == 1) {
                saturation[neighbor]++;
            }
        }
    }

    private void erase(int vertex, int color) {
        colors[vertex] = UNCOLORED;
        for (int neighbor : neighbors[vertex]) {
            uncoloredNeighbors[neighbor]++;
            neighborsWithColor[neighbor][color]--;
            if (neighborsWithColor[neighbor][color] == 0) {
                saturation[neighbor]--;
            }
        }
    }

    private void startUncolored() {
        int vertexCount = graph.vertexCount();
        neighbors = new int[vertexCount][];
        Arrays.setAll(neighbors, graph::neighbors);
        colors = new int[vertexCount];
        neighborsWithColor = new int[vertexCount][colorCount + 1];
        uncoloredNeighbors = new int[vertexCount];
        Arrays.setAll(uncoloredNeighbors, vertex -> neighbors[vertex].length);
        saturation = new int[vertexCount];
    }

    private void requireValid(int[] fixedColors) {
        if (fixedColors.length != graph.vertexCount()) {
            throw new IllegalArgumentException(fixedColors.length + " colors for " + graph.vertexCount() + " vertices");
        }
        for (int color : fixedColors) {
            if (color < UNCOLORED || color > colorCount) {
                throw new IllegalArgumentException("color " + color + " is not in 0.." + colorCount);
            }
        }
    }
}
