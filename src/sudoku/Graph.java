package sudoku;

import java.util.Arrays;
import java.util.BitSet;

/** An undirected graph on the vertices 0..vertexCount-1, with no loops and no repeated edges. */
final class Graph {
    /** adjacent[v] = the vertices that share an edge with v. */
    private final BitSet[] adjacent;

    Graph(int vertexCount) {
        adjacent = new BitSet[vertexCount];
        Arrays.setAll(adjacent, vertex -> new BitSet());
    }

    /** Joins every two of the vertices by an edge. Two vertices make a single edge. */
    void addClique(int... vertices) {
        for (int from : vertices) {
            for (int to : vertices) {
                if (from != to) {
                    adjacent[from].set(to);
                }
            }
        }
    }

    int vertexCount() {
        return adjacent.length;
    }

    int[] neighbors(int vertex) {
        return adjacent[vertex].stream().toArray();
    }
}
