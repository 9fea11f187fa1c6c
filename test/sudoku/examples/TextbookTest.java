package sudoku.examples;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import sudoku.Backtracker;
import sudoku.BruteForceAgent;
import sudoku.Graph;
import sudoku.GraphColorer;
import sudoku.InterferenceGraph;
import sudoku.Jdk;
import sudoku.MrvAgent;
import sudoku.Puzzle;
import sudoku.PuzzleReader;
import sudoku.Rules;
import sudoku.Run;
import sudoku.Samples;
import sudoku.Tally;

/**
 * The examples beside this file, and others from chapter 6 of Russell and Norvig, 3rd edition, using only what is
 * public. Without them, the handout's Figure 2 takes brute force 21,927,080 attempts and MRV 2,089,748.
 */
public class TextbookTest {
    // The regions of Australia, as in Figure 6.1.
    private static final int WA = 0;
    private static final int NT = 1;
    private static final int SA = 2;
    private static final int Q = 3;
    private static final int NSW = 4;
    private static final int V = 5;
    private static final int T = 6;

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private final Tally tally = new Tally();
    private Puzzle figure2;

    private static Optional<int[]> colorAustralia(int colorCount) {
        Graph map = new Graph(T + 1);
        map.addClique(SA, WA, NT);
        map.addClique(SA, Q, NSW);
        map.addClique(SA, NSW, V);
        map.addEdge(NT, Q);
        int[] fixedColors = new int[map.vertexCount()];
        Arrays.fill(fixedColors, GraphColorer.UNCOLORED);
        return new GraphColorer(map, colorCount, new Tally()).color(fixedColors);
    }

    private void assertSolvedIn(long attempts, Optional<int[]> solution) {
        assertTrue(Rules.isSolution(figure2, solution.get()));
        assertEquals(attempts, tally.attempted());
    }

    @Before
    public void readFigure2() throws IOException {
        figure2 = PuzzleReader.read(Paths.get("puzzles/07-figure-2.txt")).get(0);
    }

    @Test
    public void theDegreeHeuristicHelpsMrv() {
        assertSolvedIn(31_754, new Backtracker(figure2, new DegreeHeuristic(), tally).backtrackingSearch());
    }

    @Test
    public void theLeastConstrainingValueHelpsMrvALittle() {
        assertSolvedIn(1_908_884, new LeastConstrainingValue(figure2, new MrvAgent(), tally).backtrackingSearch());
    }

    @Test
    public void forwardCheckingHelpsBruteForce() {
        assertSolvedIn(432_991, new ForwardChecking(figure2, new BruteForceAgent(), tally).backtrackingSearch());
    }

    @Test
    public void forwardCheckingWithMrvAttemptsJustWhatMrvAlonePlaces() {
        assertSolvedIn(232_221, new ForwardChecking(figure2, new MrvAgent(), tally).backtrackingSearch());
        Tally alone = new Tally();
        new Backtracker(figure2, new MrvAgent(), alone).backtrackingSearch();
        assertEquals(alone.placed(), tally.attempted());
    }

    @Test
    public void maintainingArcConsistencyCutsMrvsAttempts() {
        assertSolvedIn(89_944, new ArcConsistency(figure2, new MrvAgent(), tally).backtrackingSearch());
    }

    @Test
    public void arcConsistencyRefutesAWrongGivenAtTheFirstCell() {
        Puzzle mistyped = Samples.parse(Samples.UNSOLVABLE);
        assertFalse(new ArcConsistency(mistyped, new BruteForceAgent(), tally).backtrackingSearch().isPresent());
        assertEquals(2, tally.attempted());
    }

    @Test
    public void eachExampleCompilesAloneAgainstTheJar() throws IOException {
        for (String name : new String[] {"DegreeHeuristic", "LeastConstrainingValue", "ForwardChecking",
            "ArcConsistency"}) {
            File alone = folder.newFolder();
            Jdk.compile(alone, name, Samples.text("test/sudoku/examples/" + name + ".java"));
            assertTrue(new File(alone, "sudoku/examples/" + name + ".class").exists());
        }
    }

    @Test
    public void compareGoesOnAfterAFileThatItCannotRead() throws Exception {
        Process process = Jdk.java("-cp", System.getProperty("java.class.path"), Compare.class.getName(),
                "absent.txt", "puzzles/02-wikipedia.txt").start();
        Run.assertHas(Jdk.all(process.getInputStream()), "02-wikipedia.txt\nsearch", "239");
        Run.assertHas(Jdk.all(process.getErrorStream()), "absent.txt: no such file");
        assertEquals(2, process.waitFor());
    }

    /** The timeout turns a hang into a failure. */
    @Test(timeout = 600_000)
    public void compareStopsEachSearchThatWouldGoOnForMinutes() throws Exception {
        Process process = Jdk.java("-cp", System.getProperty("java.class.path"), Compare.class.getName(),
                "puzzles/unsolvable/norvig.txt").start();
        assertEquals(7, Jdk.reader(process.getInputStream()).lines().filter(row -> row.endsWith(" stopped")).count());
        assertEquals(0, process.waitFor());
    }

    /** The coloring homework step by step. The colorer's rule is the degree heuristic, and so is its count. */
    @Test
    public void aColoringOfThePrimedGraphSolvesThePuzzle() {
        Graph graph = InterferenceGraph.build(figure2.geometry());
        int[] fixedColors = InterferenceGraph.prime(figure2);
        assertSolvedIn(31_754, new GraphColorer(graph, 9, tally).color(fixedColors));
    }

    /** SA has a color to itself, the five regions around it alternate, and Tasmania may have any. */
    @Test
    public void threeColorsAreEnoughForAustralia() {
        int[] colors = colorAustralia(3).get();
        int[] aroundSa = {colors[WA], colors[NT], colors[Q], colors[NSW], colors[V]};
        assertEquals(1, colors[SA]);
        assertArrayEquals(new int[] {3, 2, 3, 2, 3}, aroundSa);
        assertEquals(1, colors[T]);
    }

    @Test
    public void twoColorsAreTooFewForAustralia() {
        assertFalse(colorAustralia(2).isPresent());
    }

    /** A hidden single is a value that has one place left in a unit. */
    @Test
    public void unitsFindAHiddenSingleAndAreACopy() throws IOException {
        Puzzle small = PuzzleReader.parse("....\n..1.\n.1..\n....").get(0);
        int[] topRow = small.geometry().units()[0];
        IntStream placesForOne = IntStream.of(topRow)
                .filter(cell -> IntStream.of(small.geometry().peers(cell)).noneMatch(peer -> small.given(peer) == 1));
        assertArrayEquals(new int[] {0}, placesForOne.toArray());
        topRow[0] = 15;
        assertArrayEquals(new int[] {0, 1, 2, 3}, small.geometry().units()[0]);
    }
}
