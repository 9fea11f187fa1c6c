package sudoku;

import java.util.Arrays;
import java.util.BitSet;

/** An undirected graph on the vertices 0..vertexCount-1, with no loops and no repeated edges. */
public final class Graph {
    /** adjacent[v] = the vertices that share an edge with v. */
    private final BitSet[] adjacent;

    public Graph(int vertexCount) {
        if (vertexCount < 0) {
            throw new IllegalArgumentException("a graph cannot have " + vertexCount + " vertices");
        }
        adjacent = new BitSet[vertexCount];
        Arrays.setAll(adjacent, vertex -> new BitSet());
    }

    /** Adding an edge again changes nothing. */
    public void addEdge(int from, int to) {
        requireVertex(from);
        requireVertex(to);
        if (from == to) {
            throw new IllegalArgumentException("vertex " + from + " cannot have an edge to itself");
        }
        adjacent[from].set(to);
        adjacent[to].set(from);
    }

    /** Joins every two of the vertices by an edge. */
    public void addClique(int... vertices) {
        for (int i = 0; i < vertices.length; i++) {
            requireVertex(vertices[i]);
            for (int j = 0; j < i; j++) {
                addEdge(vertices[i], vertices[j]);
            }
        }
    }

    public int vertexCount() {
        return adjacent.length;
    }

    /** The vertices that share an edge with this one, in ascending order. */
    public int[] neighbors(int vertex) {
        requireVertex(vertex);
        return adjacent[vertex].stream().toArray();
    }

    private void requireVertex(int vertex) {
        if (vertex < 0 || vertex >= adjacent.length) {
            throw new IllegalArgumentException("vertex " + vertex + " is not in 0.." + (adjacent.length - 1));
        }
    }
}
