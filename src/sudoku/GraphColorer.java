package sudoku;

import java.util.Arrays;
import java.util.Optional;

/**
 * Extends a partial coloring of any graph to all its vertices, with the colors 1..k, so that no edge joins
 * two vertices of one color. (InterferenceGraph turns a Sudoku into such a graph and its givens into colors.)
 *
 * <p>It is a complete depth-first state-space search: a state is a partial coloring, and a move colors one
 * more vertex. Vertices are taken in Brelaz's DSATUR order, so that dead ends show early.
 */
final class GraphColorer {
    static final int UNCOLORED = 0;
    private static final int NONE = -1;

    private final int colorCount;
    private final Tally tally;
    private final int[][] neighbors;
    private final int[] colors;
    /** neighborsColored[v][c] = how many neighbors of v have color c, which may be UNCOLORED. */
    private final int[][] neighborsColored;
    /** saturation[v] = how many different colors the neighbors of v have. */
    private final int[] saturation;

    GraphColorer(Graph graph, int colorCount, Tally tally) {
        this.colorCount = colorCount;
        this.tally = tally;
        neighbors = new int[graph.vertexCount()][];
        Arrays.setAll(neighbors, graph::neighbors);
        colors = new int[neighbors.length];
        neighborsColored = new int[neighbors.length][colorCount + 1];
        saturation = new int[neighbors.length];
        for (int vertex = 0; vertex < neighbors.length; vertex++) {
            neighborsColored[vertex][UNCOLORED] = neighbors[vertex].length;
        }
    }

    /** Returns a coloring that keeps the fixed colors, or nothing if there is none. Call it once. */
    Optional<int[]> color(int[] fixedColors) {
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

    /** DSATUR: the highest saturation, then the most uncolored neighbors, then the lowest number. */
    private int mostSaturatedVertex() {
        int best = NONE;
        for (int vertex = 0; vertex < colors.length; vertex++) {
            if (colors[vertex] == UNCOLORED && (best == NONE || saturation[vertex] > saturation[best]
                    || saturation[vertex] == saturation[best]
                    && neighborsColored[vertex][UNCOLORED] > neighborsColored[best][UNCOLORED])) {
                best = vertex;
            }
        }
        return best;
    }

    private boolean isAllowed(int vertex, int color) {
        return neighborsColored[vertex][color] == 0;
    }

    private void paint(int vertex, int color) {
        colors[vertex] = color;
        for (int neighbor : neighbors[vertex]) {
            neighborsColored[neighbor][UNCOLORED]--;
            if (++neighborsColored[neighbor][color] == 1) {
                saturation[neighbor]++;
            }
        }
    }

    private void erase(int vertex, int color) {
        colors[vertex] = UNCOLORED;
        for (int neighbor : neighbors[vertex]) {
            neighborsColored[neighbor][UNCOLORED]++;
            if (--neighborsColored[neighbor][color] == 0) {
                saturation[neighbor]--;
            }
        }
    }
}
