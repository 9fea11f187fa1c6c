package sudoku;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.Test;

/** The search, its constraints and both agents. */
public class BacktrackerTest {
    private static final Puzzle EMPTY = Samples.parse(Text.repeat(".", 81));

    private static void assertCounts(Solver solver, Puzzle puzzle, boolean reversed, long attempted, long placed) {
        Tally tally = Result.of(solver, puzzle, reversed, Samples.unlimited()).tally;
        assertEquals(attempted + "/" + placed, tally.attempted() + "/" + tally.placed());
    }

    private static Puzzle descending(Puzzle puzzle) {
        return puzzle.withDomain(Arrays.asList("987654321".split("")));
    }

    @Test
    public void bruteForceMakesTheKnownCounts() {
        assertCounts(Solver.BRUTE, Samples.file("07-figure-2"), false, 21_927_080, 2_436_369);
        assertCounts(Solver.BRUTE, Samples.file("07-figure-2"), true, 6_534_290, 726_059);
        assertCounts(Solver.BRUTE, Samples.file("06-inkala-2012"), false, 445_778, 49_558);
        assertCounts(Solver.BRUTE, descending(Samples.file("09-anti-brute-force")), false, 287_501, 31_974);
        assertCounts(Solver.BRUTE, EMPTY, false, 3195, 391);
    }

    @Test
    public void mrvMakesTheKnownCounts() {
        assertCounts(Solver.MRV, Samples.file("07-figure-2"), false, 2_089_748, 232_221);
        assertCounts(Solver.MRV, descending(Samples.file("07-figure-2")), false, 30_085, 3372);
        assertCounts(Solver.MRV, Samples.file("03-massey"), false, 3309, 393);
        assertCounts(Solver.MRV, Samples.file("02-wikipedia"), false, 239, 51);
        assertCounts(Solver.MRV, EMPTY, false, 405, 81);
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
        assertEquals(1, assignment.distinctValuesAround(0));
    }

    @Test
    public void aCellWithNoValueLeftIsOfferedEveryValue() {
        Puzzle stuck = Samples.parse("12345678." + "........9" + Text.repeat(".", 63));
        for (Solver solver : Arrays.asList(Solver.MRV, Solver.BRUTE)) {
            List<String> offers = new ArrayList<>();
            Tally tally = new Tally(Tally.NO_LIMIT, (cell, value, accepted) -> offers.add(cell + "=" + value));
            assertFalse(solver.search(stuck, false, tally).isPresent());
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
            for (Solver solver : Arrays.asList(Solver.MRV, Solver.BRUTE, Solver.COLOR)) {
                Result result = Result.of(solver, puzzle, round % 2 == 0, Samples.unlimited());
                long kept = 0;
                for (int cell = 0; cell < size * size; cell++) {
                    kept += puzzle.given(cell) == Puzzle.BLANK ? result.solution[cell] : 0;
                }
                assertEquals(size * (result.tally.placed() - blanks) + kept, result.tally.attempted());
            }
        }
    }

    @Test
    public void bruteForceFindsTheSmallestSolutionInReadingOrder() {
        Random random = new Random(2);
        for (int round = 0; round < 30; round++) {
            Puzzle puzzle = Samples.random(9, 56, random);
            String first = Samples.line(Samples.solve(Solver.BRUTE, puzzle).solution, puzzle.symbols);
            for (Solver other : Solver.values()) {
                assertTrue(first.compareTo(Samples.line(Samples.solve(other, puzzle).solution, puzzle.symbols)) <= 0);
            }
        }
    }

    @Test
    public void valueOrderDoesNotChangeTheCostOfAnUnsolvablePuzzle() {
        Puzzle puzzle = Samples.parse(Samples.UNSOLVABLE);
        for (Solver solver : Arrays.asList(Solver.MRV, Solver.BRUTE)) {
            Result result = Samples.solve(solver, puzzle);
            assertEquals(Result.Status.NO_SOLUTION, result.status);
            assertCounts(solver, descending(puzzle), false, result.tally.attempted(), result.tally.placed());
        }
    }

    @Test
    public void anInterruptStopsTheSearch() {
        Thread.currentThread().interrupt();
        Result result = Samples.solve(Solver.BRUTE, EMPTY);
        assertTrue(Thread.interrupted());
        assertEquals(Result.Status.STOPPED, result.status);
    }

    @Test
    public void theVerifierRefusesEveryKindOfWrongGrid() {
        Puzzle puzzle = Samples.parse(Samples.WIKIPEDIA);
        int[] right = Samples.parse(Samples.SOLUTION).givens();
        assertTrue(Rules.isSolution(puzzle, right));
        assertFalse("unfinished", Rules.isSolution(puzzle, puzzle.givens()));
        assertFalse("givens changed", Rules.isSolution(puzzle, Samples.solve(Solver.MRV, EMPTY).solution));
        for (int other : new int[] {1, 9}) {
            int[] swapped = right.clone();
            swapped[0] = right[other];
            swapped[other] = right[0];
            assertFalse("rows or columns", Rules.isSolution(EMPTY, swapped));
        }
        int[] latinSquare = new int[81];
        Arrays.setAll(latinSquare, cell -> (cell / 9 + cell % 9) % 9 + 1);
        assertFalse("boxes", Rules.isSolution(EMPTY, latinSquare));
    }

    @Test
    public void boxesAreNearSquareAndWide() {
        assertArrayEquals(new int[] {0, 1, 2, 6, 7, 8}, new Geometry(6).units[12]);
        assertEquals(3, new Geometry(12).boxHeight);
        assertEquals(6, new Geometry(24).boxWidth);
        assertThrows(IllegalArgumentException.class, () -> new Geometry(7));
    }
}
