package sudoku;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.junit.Test;

/** The search, its constraints and both agents. */
public class BacktrackerTest {
    private static final Puzzle EMPTY = Samples.parse(Samples.repeat(".", 81));
    private static final Agent BRUTE = new BruteForceAgent();
    private static final Agent MRV = new MrvAgent();

    private static Optional<int[]> solve(Agent agent, Puzzle puzzle, Tally tally) {
        return new Backtracker(puzzle, agent, tally).backtrackingSearch();
    }

    private static void assertCounts(Agent agent, Puzzle puzzle, long attempted, long placed) {
        Tally tally = new Tally();
        solve(agent, puzzle, tally);
        assertEquals(attempted + "/" + placed, tally.attempted() + "/" + tally.placed());
    }

    private static Puzzle descending(Puzzle puzzle) {
        return puzzle.withDomain(Arrays.asList("987654321".split("")));
    }

    @Test
    public void bruteForceMakesTheKnownCounts() {
        assertCounts(BRUTE, Samples.file("07-figure-2"), 21_927_080, 2_436_369);
        assertCounts(BruteForceAgent.reversed(), Samples.file("07-figure-2"), 6_534_290, 726_059);
        assertCounts(BRUTE, Samples.file("06-inkala-2012"), 445_778, 49_558);
        assertCounts(BRUTE, descending(Samples.file("09-anti-brute-force")), 287_501, 31_974);
        assertCounts(BRUTE, EMPTY, 3195, 391);
    }

    @Test
    public void mrvMakesTheKnownCounts() {
        assertCounts(MRV, Samples.file("07-figure-2"), 2_089_748, 232_221);
        assertCounts(MRV, descending(Samples.file("07-figure-2")), 30_085, 3372);
        assertCounts(MRV, Samples.file("03-massey"), 3309, 393);
        assertCounts(MRV, Samples.file("02-wikipedia"), 239, 51);
        assertCounts(MRV, EMPTY, 405, 81);
    }

    @Test
    public void eachConstraintRejectsAValueAlreadyInItsUnit() {
        Assignment assignment = new Assignment(EMPTY);
        assignment.add(0, 5);
        assertFalse("row", assignment.isConsistent(8, 5));
        assertFalse("column", assignment.isConsistent(72, 5));
        assertFalse("box", assignment.isConsistent(20, 5));
        assertTrue(assignment.isConsistent(20, 4));
        assertTrue(assignment.isConsistent(12, 5));
        assignment.remove(0, 5);
        assertTrue(assignment.isConsistent(20, 5));
    }

    @Test
    public void mrvBreaksTiesInReadingOrder() {
        Assignment assignment = new Assignment(EMPTY);
        assertEquals(0, new MrvAgent().selectUnassignedVariable(assignment));
        assignment.add(40, 1);
        assertEquals(4, new MrvAgent().selectUnassignedVariable(assignment));
    }

    @Test
    public void mrvCountsAValueOnceThoughItStandsInTwoUnits() {
        Assignment assignment = new Assignment(EMPTY);
        assignment.add(8, 1);
        assignment.add(72, 1);
        assertEquals(8, assignment.remainingValues(0));
    }

    @Test
    public void aCellWithNoValueLeftIsOfferedEveryValue() {
        Puzzle stuck = Samples.parse("12345678." + "........9" + Samples.repeat(".", 63));
        for (Agent agent : Arrays.asList(MRV, BRUTE)) {
            List<String> offers = new ArrayList<>();
            Tally tally = new Tally() {
                @Override
                public void countAttempt(int cell, int value, boolean accepted) {
                    offers.add(cell + "=" + value);
                }
            };
            assertFalse(solve(agent, stuck, tally).isPresent());
            assertEquals("[8=1, 8=2, 8=3, 8=4, 8=5, 8=6, 8=7, 8=8, 8=9]", offers.toString());
        }
    }

    /** Every abandoned cell was offered all n values, and every kept one the values up to its own. */
    @Test
    public void everyValueReachesTheConstraintsOnRandomPuzzles() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            int size = new int[] {4, 6, 8, 9, 12, 16, 25}[round % 7];
            int blanks = random.nextInt(Math.min(size * size, 55));
            Puzzle puzzle = Samples.random(size, blanks, random);
            List<Function<Tally, Optional<int[]>>> searches = Arrays.asList(tally -> solve(MRV, puzzle, tally),
                tally -> solve(BRUTE, puzzle, tally), tally -> solve(BruteForceAgent.reversed(), puzzle, tally),
                tally -> InterferenceGraph.solve(puzzle, tally));
            for (Function<Tally, Optional<int[]>> search : searches) {
                Tally tally = new Tally();
                int[] solution = search.apply(tally).get();
                long kept = 0;
                for (int cell = 0; cell < size * size; cell++) {
                    kept += puzzle.given(cell) == Puzzle.BLANK ? solution[cell] : 0;
                }
                assertTrue(Rules.isSolution(puzzle, solution));
                assertEquals(size * (tally.placed() - blanks) + kept, tally.attempted());
            }
        }
    }

    @Test
    public void bruteForceFindsTheSmallestSolutionInReadingOrder() {
        Random random = new Random(2);
        for (int round = 0; round < 30; round++) {
            Puzzle puzzle = Samples.random(9, 56, random);
            String first = Arrays.toString(solve(BRUTE, puzzle, new Tally()).get());
            for (Agent other : Arrays.asList(MRV, BruteForceAgent.reversed())) {
                assertTrue(first.compareTo(Arrays.toString(solve(other, puzzle, new Tally()).get())) <= 0);
            }
        }
    }

    @Test
    public void valueOrderDoesNotChangeTheCostOfAnUnsolvablePuzzle() {
        Puzzle puzzle = Samples.parse(Samples.UNSOLVABLE);
        for (Agent agent : Arrays.asList(MRV, BRUTE)) {
            Tally tally = new Tally();
            assertFalse(solve(agent, puzzle, tally).isPresent());
            assertCounts(agent, descending(puzzle), tally.attempted(), tally.placed());
        }
    }

    @Test
    public void clashingGivensGiveNoSolution() {
        for (int other : new int[] {8, 72, 20}) {
            int[] givens = new int[81];
            givens[0] = 5;
            givens[other] = 5;
            assertFalse(solve(MRV, Samples.withGivens(EMPTY, givens), new Tally()).isPresent());
        }
        assertFalse("a full grid", solve(BRUTE, Samples.parse(Samples.repeat("1", 81)), new Tally()).isPresent());
    }

    @Test
    public void aSecondSearchStartsAfreshAndAddsToTheTally() {
        Tally tally = new Tally();
        Backtracker backtracker = new Backtracker(Samples.parse(Samples.WIKIPEDIA), MRV, tally);
        Arrays.fill(backtracker.backtrackingSearch().get(), 0);
        assertEquals(Samples.SOLUTION, Samples.line(backtracker.backtrackingSearch().get(), EMPTY.symbols()));
        assertEquals(2 * 239, tally.attempted());
    }

    @Test
    public void anAgentThatSelectsNoEmptyCellIsToldWhich() {
        Puzzle puzzle = Samples.parse(Samples.WIKIPEDIA);
        for (int cell : new int[] {4, -1, 81}) {
            Run.assertHas(assertThrows(IllegalStateException.class,
                () -> solve(assignment -> cell, puzzle, new Tally())).getMessage(), "cell " + cell + ",");
        }
    }

    /** If two depths shared one array, the deeper would reorder what the shallower is still going through. */
    @Test
    public void aSubclassMayReorderTheValuesThatItIsGiven() {
        Puzzle puzzle = Samples.file("03-massey");
        Tally tally = new Tally();
        Backtracker nineToOne = new Backtracker(puzzle, MRV, tally) {
            @Override
            protected int[] orderDomainValues(int cell, Assignment assignment) {
                int[] values = super.orderDomainValues(cell, assignment);
                assertArrayEquals(new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9}, values);
                Arrays.setAll(values, index -> 9 - index);
                return values;
            }
        };
        nineToOne.backtrackingSearch();
        assertCounts(MRV, descending(puzzle), tally.attempted(), tally.placed());
        long first = tally.attempted();
        nineToOne.backtrackingSearch();
        assertEquals(2 * first, tally.attempted());
    }

    @Test
    public void aValueOutsideTheDomainIsNamed() {
        for (int value : new int[] {0, 10}) {
            Backtracker mistaken = new Backtracker(EMPTY, BRUTE, new Tally()) {
                @Override
                protected int[] orderDomainValues(int cell, Assignment assignment) {
                    return new int[] {value};
                }
            };
            assertEquals("value " + value + " is not in 1..9",
                    assertThrows(IllegalArgumentException.class, mistaken::backtrackingSearch).getMessage());
        }
    }

    @Test
    public void inferenceSeesEachAcceptedValueInPlaceAndCanTakeItBack() {
        List<Integer> valuesLeftNextDoor = new ArrayList<>();
        Backtracker refusing = new Backtracker(EMPTY, BRUTE, new Tally()) {
            @Override
            protected boolean inference(int cell, Assignment assignment) {
                valuesLeftNextDoor.add(assignment.remainingValues(cell + 1));
                return false;
            }
        };
        assertFalse(refusing.backtrackingSearch().isPresent());
        assertEquals(Collections.nCopies(9, 8), valuesLeftNextDoor);
    }

    /** The 1 fails in inference, the 2 in the search below it, and the 3 leads to a solution. */
    @Test
    public void inferencesAreRemovedOnceForEachValueTakenBackWhileItIsStillInPlace() {
        List<String> calls = new ArrayList<>();
        Backtracker watched = new Backtracker(EMPTY, BRUTE, new Tally()) {
            @Override
            protected boolean inference(int cell, Assignment assignment) {
                if (cell == 0) {
                    calls.add("add " + assignment.value(0));
                    return assignment.value(0) > 1;
                }
                return assignment.value(0) > 2;
            }

            @Override
            protected void removeInferences(int cell, Assignment assignment) {
                if (cell == 0) {
                    calls.add("remove " + assignment.value(0));
                }
            }
        };
        assertEquals(3, watched.backtrackingSearch().get()[0]);
        assertEquals("[add 1, remove 1, add 2, remove 2, add 3]", calls.toString());
    }

    @Test
    public void anAssignmentShowsTheGridSoFarInThePuzzlesSymbols() {
        Puzzle puzzle = Samples.parse("4\n4\nN,E,S,W\n---W\n----\n----\n----\n");
        List<String> grids = new ArrayList<>();
        solve(assignment -> {
            grids.add(assignment.toString().replace(System.lineSeparator(), "/"));
            return assignment.firstUnassigned();
        }, puzzle, new Tally());
        assertEquals("N E - W/- - - -/- - - -/- - - -", grids.get(2));
    }

    @Test
    public void aCellOutsideTheGridIsNamedWithTheRange() {
        Assignment assignment = new Assignment(EMPTY);
        Geometry geometry = EMPTY.geometry();
        List<IntConsumer> methods = Arrays.asList(assignment::value, assignment::isAssigned, assignment::peers,
                assignment::remainingValues, cell -> assignment.isConsistent(cell, 1), EMPTY::given,
                EMPTY::withoutGiven, geometry::peers, geometry::row, geometry::column, geometry::box,
                geometry::cellName);
        for (IntConsumer method : methods) {
            for (int cell : new int[] {-1, 81}) {
                assertEquals("cell " + cell + " is not in 0..80",
                        assertThrows(IllegalArgumentException.class, () -> method.accept(cell)).getMessage());
            }
        }
    }

    @Test
    public void theConstructorNamesWhatIsNull() {
        assertEquals("puzzle",
                assertThrows(NullPointerException.class, () -> new Backtracker(null, MRV, new Tally())).getMessage());
        assertEquals("agent",
                assertThrows(NullPointerException.class, () -> new Backtracker(EMPTY, null, new Tally())).getMessage());
        assertEquals("tally",
                assertThrows(NullPointerException.class, () -> new Backtracker(EMPTY, MRV, null)).getMessage());
    }

    @Test
    public void anAgentSeesTwentyPeersAndCannotChangeThem() {
        Assignment assignment = new Assignment(EMPTY);
        Arrays.fill(assignment.peers(0), 0);
        assertArrayEquals(new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 18, 19, 20, 27, 36, 45, 54, 63, 72},
                assignment.peers(0));
    }
}
