package sudoku.examples;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Paths;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.Before;
import org.junit.Test;
import sudoku.Agent;
import sudoku.Assignment;
import sudoku.Backtracker;
import sudoku.BruteForceAgent;
import sudoku.Graph;
import sudoku.GraphColorer;
import sudoku.InterferenceGraph;
import sudoku.MrvAgent;
import sudoku.Puzzle;
import sudoku.PuzzleReader;
import sudoku.Rules;
import sudoku.Tally;

/**
 * Worked examples from chapter 6 of Russell and Norvig, 3rd edition, using only what is public. Each nested class
 * replaces one step of Figure 6.5. Without them, the handout's Figure 2 takes brute force 21,927,080 attempts and
 * MRV 2,089,748.
 */
public class TextbookTest {
    /** SELECT-UNASSIGNED-VARIABLE: MRV, with ties going to the cell that has the most unassigned peers. */
    private static final class DegreeAgent implements Agent {
        @Override
        public int selectUnassignedVariable(Assignment assignment) {
            int best = assignment.firstUnassigned();
            for (int cell = best + 1; cell < assignment.cellCount(); cell++) {
                if (!assignment.isAssigned(cell) && comesBefore(cell, best, assignment)) {
                    best = cell;
                }
            }
            return best;
        }

        private static boolean comesBefore(int cell, int other, Assignment assignment) {
            if (assignment.remainingValues(cell) != assignment.remainingValues(other)) {
                return assignment.remainingValues(cell) < assignment.remainingValues(other);
            }
            return unassignedPeers(cell, assignment).count() > unassignedPeers(other, assignment).count();
        }
    }

    /** ORDER-DOMAIN-VALUES: first the value that the fewest unassigned peers could still take. Ties keep order. */
    private static final class LeastConstrainingValue extends Backtracker {
        LeastConstrainingValue(Puzzle puzzle, Agent agent, Tally tally) {
            super(puzzle, agent, tally);
        }

        @Override
        protected int[] orderDomainValues(int cell, Assignment assignment) {
            int[] peers = unassignedPeers(cell, assignment).toArray();
            Comparator<Integer> byPeersConstrained = Comparator.comparingLong(
                value -> Arrays.stream(peers).filter(peer -> assignment.isConsistent(peer, value)).count());
            return Arrays.stream(super.orderDomainValues(cell, assignment)).boxed()
                    .sorted(byPeersConstrained).mapToInt(Integer::intValue).toArray();
        }
    }

    /** INFERENCE: gives a value up as soon as it leaves an unassigned peer with none. */
    private static final class ForwardChecking extends Backtracker {
        ForwardChecking(Puzzle puzzle, Agent agent, Tally tally) {
            super(puzzle, agent, tally);
        }

        @Override
        protected boolean inference(int cell, Assignment assignment) {
            return unassignedPeers(cell, assignment).allMatch(peer -> assignment.remainingValues(peer) > 0);
        }
    }

    /** INFERENCE that is kept: maintains arc consistency (MAC). It serves one search. */
    private static final class MaintainingArcConsistency extends Backtracker {
        private final Ac3 ac3;
        /** The domains that the givens leave, and above them those that each value now in place has left. */
        private final Deque<int[]> stack = new ArrayDeque<>();

        MaintainingArcConsistency(Puzzle puzzle, Agent agent, Tally tally) {
            super(puzzle, agent, tally);
            ac3 = new Ac3(puzzle.geometry());
            stack.push(ac3.domainsFor(puzzle::given));
        }

        @Override
        protected boolean inference(int cell, Assignment assignment) {
            int[] domains = stack.peek().clone();
            stack.push(domains);
            domains[cell] &= Ac3.only(assignment.value(cell));
            ac3.narrow(domains, cell);
            return Ac3.noneIsEmpty(domains);
        }

        @Override
        protected void removeInferences(int cell, Assignment assignment) {
            stack.pop();
        }
    }

    // The regions of Australia, as in Figure 6.1.
    private static final int WA = 0;
    private static final int NT = 1;
    private static final int SA = 2;
    private static final int Q = 3;
    private static final int NSW = 4;
    private static final int V = 5;
    private static final int T = 6;

    private final Tally tally = new Tally();
    private Puzzle figure2;

    private static IntStream unassignedPeers(int cell, Assignment assignment) {
        return Arrays.stream(assignment.peers(cell)).filter(peer -> !assignment.isAssigned(peer));
    }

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
        assertSolvedIn(31_754, new Backtracker(figure2, new DegreeAgent(), tally).backtrackingSearch());
    }

    @Test
    public void theLeastConstrainingValueHelpsMrvALittle() {
        assertSolvedIn(1_908_884, new LeastConstrainingValue(figure2, new MrvAgent(), tally).backtrackingSearch());
    }

    @Test
    public void forwardCheckingHelpsBruteForce() {
        assertSolvedIn(2_825_282, new ForwardChecking(figure2, new BruteForceAgent(), tally).backtrackingSearch());
    }

    /** MRV would have selected the peer with no value next anyway, so only its nine attempts are saved. */
    @Test
    public void forwardCheckingHelpsMrvALittle() {
        assertSolvedIn(1_807_796, new ForwardChecking(figure2, new MrvAgent(), tally).backtrackingSearch());
    }

    @Test
    public void maintainingArcConsistencyHelpsMrvMore() {
        assertSolvedIn(527_303, new MaintainingArcConsistency(figure2, new MrvAgent(), tally).backtrackingSearch());
    }

    /** It keeps nothing, so it has nothing to remove; but it does each step's work again at the next. */
    @Test
    public void recomputingArcConsistencyMakesTheSameAttempts() {
        Ac3 ac3 = new Ac3(figure2.geometry());
        Backtracker recomputing = new Backtracker(figure2, new MrvAgent(), tally) {
            @Override
            protected boolean inference(int cell, Assignment assignment) {
                return Ac3.noneIsEmpty(ac3.domainsFor(assignment::value));
            }
        };
        assertSolvedIn(527_303, recomputing.backtrackingSearch());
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
