package sudoku;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.Test;
import org.junit.function.ThrowingRunnable;

/** The colorer on graphs whose chromatic numbers are known, and the graph of Sudoku. */
public class GraphColorerTest {
    private static Optional<int[]> color(Graph graph, int colorCount, int... fixed) {
        return new GraphColorer(graph, colorCount, new Tally())
                .color(Arrays.copyOf(fixed, graph.vertexCount()));
    }

    private static void assertChromaticNumber(int expected, Graph graph) {
        assertFalse(color(graph, expected - 1).isPresent());
        int[] colors = color(graph, expected).get();
        for (int vertex = 0; vertex < colors.length; vertex++) {
            assertTrue(colors[vertex] >= 1 && colors[vertex] <= expected);
            for (int neighbor : graph.neighbors(vertex)) {
                assertNotEquals(colors[vertex], colors[neighbor]);
            }
        }
    }

    private static Graph cycle(int length) {
        Graph graph = new Graph(length);
        IntStream.range(0, length).forEach(vertex -> graph.addEdge(vertex, (vertex + 1) % length));
        return graph;
    }

    private static Graph mycielskian(Graph base) {
        int count = base.vertexCount();
        Graph graph = new Graph(2 * count + 1);
        for (int vertex = 0; vertex < count; vertex++) {
            graph.addEdge(count + vertex, 2 * count);
            for (int neighbor : base.neighbors(vertex)) {
                graph.addEdge(vertex, neighbor);
                graph.addEdge(count + vertex, neighbor);
            }
        }
        return graph;
    }

    private static Graph queens(int side) {
        Graph graph = new Graph(side * side);
        for (int a = 0; a < side * side; a++) {
            for (int b = 0; b < a; b++) {
                int down = Math.abs(a / side - b / side);
                int across = Math.abs(a % side - b % side);
                if (down == 0 || across == 0 || down == across) {
                    graph.addEdge(a, b);
                }
            }
        }
        return graph;
    }

    @Test
    public void aCliqueNeedsAColorForEachVertex() {
        for (int size = 1; size <= 7; size++) {
            Graph graph = new Graph(size);
            graph.addClique(IntStream.range(0, size).toArray());
            assertChromaticNumber(size, graph);
        }
    }

    @Test
    public void oddCyclesNeedThreeColorsAndEvenOnesTwo() {
        for (int length = 3; length <= 12; length++) {
            assertChromaticNumber(2 + length % 2, cycle(length));
        }
    }

    @Test
    public void thePetersenGraphNeedsThree() {
        Graph graph = new Graph(10);
        for (int i = 0; i < 5; i++) {
            graph.addEdge(i, (i + 1) % 5);
            graph.addEdge(i, 5 + i);
            graph.addEdge(5 + i, 5 + (i + 2) % 5);
        }
        assertChromaticNumber(3, graph);
    }

    @Test
    public void eachMycielskiStepNeedsOneMore() {
        assertChromaticNumber(4, mycielskian(cycle(5)));
        assertChromaticNumber(5, mycielskian(mycielskian(cycle(5))));
    }

    @Test
    public void queenGraphsNeedTheirKnownNumbers() {
        assertChromaticNumber(5, queens(5));
        assertChromaticNumber(7, queens(6));
    }

    @Test
    public void fixedColorsAreKeptOrShownImpossible() {
        assertEquals("[2, 1, 2, 1]", Arrays.toString(color(cycle(4), 2, 2).get()));
        assertFalse("they clash", color(cycle(4), 3, 1, 1).isPresent());
        assertFalse("they leave no color between them", color(cycle(4), 2, 1, 0, 2).isPresent());
    }

    @Test
    public void takesTheMostSaturatedVertexThenTheBusiest() {
        Graph graph = new Graph(6);
        Arrays.stream(new int[][] {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {3, 5}}).forEach(graph::addClique);
        List<Integer> order = new ArrayList<>();
        Tally tally = new Tally() {
            @Override
            public void countAttempt(int vertex, int color, boolean accepted) {
                order.add(accepted ? vertex : -1);
            }
        };
        new GraphColorer(graph, 2, tally).color(new int[6]);
        order.removeIf(vertex -> vertex < 0);
        assertEquals(Arrays.asList(3, 2, 1, 0, 4, 5), order);
    }

    /** Each choice is checked against counts that are made afresh, from a replay of the attempts so far. */
    @Test
    public void keepsToThatRuleAfterBacktracking() {
        Graph graph = queens(6);
        int[] colors = new int[graph.vertexCount()];
        Deque<Integer> painted = new ArrayDeque<>();
        Tally replay = new Tally() {
            @Override
            public void countAttempt(int vertex, int color, boolean accepted) {
                super.countAttempt(vertex, color, accepted);
                while (colors[vertex] != GraphColorer.UNCOLORED) {
                    colors[painted.pop()] = GraphColorer.UNCOLORED;
                }
                assertEquals("the vertex of attempt " + attempted(), nextVertex(graph, colors), vertex);
                if (accepted) {
                    colors[vertex] = color;
                    painted.push(vertex);
                }
            }
        };
        assertTrue(new GraphColorer(graph, 7, replay).color(new int[colors.length]).isPresent());
        assertTrue("it backtracked", replay.placed() > colors.length);
    }

    private static int nextVertex(Graph graph, int[] colors) {
        Function<Integer, IntStream> colorsAround = vertex -> IntStream.of(graph.neighbors(vertex)).map(n -> colors[n]);
        Comparator<Integer> bySaturationThenUncoloredNeighbors = Comparator
                .comparingLong((Integer vertex) -> colorsAround.apply(vertex).filter(c -> c > 0).distinct().count())
                .thenComparingLong(vertex -> colorsAround.apply(vertex).filter(c -> c == 0).count());
        return IntStream.range(0, colors.length).filter(vertex -> colors[vertex] == 0).boxed()
                .max(bySaturationThenUncoloredNeighbors.thenComparing(Comparator.reverseOrder())).get();
    }

    @Test
    public void aSecondColoringStartsAfreshAndLeavesTheFirstAlone() {
        Graph graph = cycle(4);
        GraphColorer colorer = new GraphColorer(graph, 2, new Tally());
        int[] first = colorer.color(new int[4]).get();
        assertEquals("[2, 1, 2, 1]", Arrays.toString(colorer.color(new int[] {2, 0, 0, 0}).get()));
        assertEquals("[1, 2, 1, 2]", Arrays.toString(first));
        graph.addEdge(0, 2);
        assertFalse(colorer.color(new int[4]).isPresent());
    }

    @Test
    public void aMistakeIsNamed() {
        assertNames("vertex 5 ", () -> new Graph(5).addEdge(0, 5));
        assertNames("vertex -1 ", () -> new Graph(5).addEdge(-1, 0));
        assertNames("vertex 3 ", () -> new Graph(5).addEdge(3, 3));
        assertNames("vertex 6 ", () -> new Graph(5).addClique(6));
        assertNames("vertex 7 ", () -> new Graph(5).neighbors(7));
        assertNames("-2", () -> new Graph(-2));
        assertNames("-3", () -> color(cycle(4), -3));
        assertNames("color 7 ", () -> color(cycle(4), 2, 7));
        assertNames("3 colors", () -> new GraphColorer(cycle(4), 2, new Tally()).color(new int[3]));
    }

    @Test
    public void theConstructorNamesWhatIsNull() {
        assertEquals("graph",
                assertThrows(NullPointerException.class, () -> new GraphColorer(null, 2, new Tally())).getMessage());
        assertEquals("tally",
                assertThrows(NullPointerException.class, () -> new GraphColorer(cycle(4), 2, null)).getMessage());
    }

    private static void assertNames(String value, ThrowingRunnable mistake) {
        Run.assertHas(assertThrows(IllegalArgumentException.class, mistake).getMessage(), value);
    }

    @Test
    public void theSudokuGraphHas81VerticesOfDegree20And810Edges() {
        Graph graph = InterferenceGraph.build(new Geometry(9));
        assertEquals(81, graph.vertexCount());
        int ends = 0;
        for (int a = 0; a < 81; a++) {
            int cell = a;
            int[] peers = IntStream.range(0, 81).filter(b -> b != cell && (cell / 9 == b / 9 || cell % 9 == b % 9
                    || cell / 27 == b / 27 && cell % 9 / 3 == b % 9 / 3)).toArray();
            assertEquals(Arrays.toString(peers), Arrays.toString(graph.neighbors(a)));
            ends += graph.neighbors(a).length;
        }
        assertEquals(810, ends / 2);
    }
}
