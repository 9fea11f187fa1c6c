package sudoku.fast;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.Timeout;
import sudoku.Backtracker;
import sudoku.MrvAgent;
import sudoku.Puzzle;
import sudoku.Rules;
import sudoku.Samples;
import sudoku.Tally;

/** The two propagating solvers, against each other and against known answers. */
public class FastSolverTest {
    /** Not a test of speed: it turns a hang into a failure. */
    @Rule
    public final Timeout hang = Timeout.seconds(120);

    private static List<int[]> plain(Puzzle puzzle, int cap) {
        List<int[]> found = new ArrayList<>();
        new PropagatingSolver(puzzle.geometry(), found, cap, new Tally()).solve(puzzle);
        return found;
    }

    /** Adds a given that clashes with no other, but may well be wrong. */
    private static Puzzle withRandomGiven(Puzzle puzzle, Random random) {
        int[] givens = Samples.givens(puzzle);
        givens[random.nextInt(givens.length)] = 1 + random.nextInt(puzzle.geometry().size());
        Puzzle changed = Samples.withGivens(puzzle, givens);
        return Rules.findClash(changed).isPresent() ? withRandomGiven(puzzle, random) : changed;
    }

    @Test
    public void countsAll288GridsOfSizeFourUnlessCapped() {
        Puzzle empty = Samples.random(4, 16, new Random(0));
        assertEquals(288, plain(empty, 1000).size());
        assertEquals(7, plain(empty, 7).size());
    }

    @Test
    public void theTwoSolversCountAlike() {
        Random random = new Random(3);
        int[] seen = new int[3];
        for (int round = 0; round < 1500; round++) {
            Puzzle puzzle = Samples.random(9, 35 + random.nextInt(30), random);
            puzzle = round % 2 == 0 ? puzzle : withRandomGiven(puzzle, random);
            List<int[]> tuned = new ArrayList<>();
            if (new BandSolver(tuned, 30, new Tally()).solve(puzzle)) {
                assertEquals(Samples.line(puzzle), plain(puzzle, 30).size(), tuned.size());
                assertTrue(tuned.size() == 0 || Rules.isSolution(puzzle, tuned.get(0)));
                seen[Math.min(tuned.size(), 2)]++;
            }
        }
        assertTrue("every verdict was met", seen[0] > 100 && seen[1] > 100 && seen[2] > 100);
    }

    @Test
    public void twoEqualGivensInAnyUnitAreFoundWithoutAGuess() {
        Puzzle empty = Samples.parse(Samples.repeat(".", 81));
        for (int cell = 0; cell < 81; cell++) {
            for (int peer : empty.geometry().peers(cell)) {
                int[] givens = new int[81];
                givens[cell] = 1 + cell % 9;
                givens[peer] = givens[cell];
                Tally guesses = new Tally();
                assertEquals(0, FastSolver.solve(Samples.withGivens(empty, givens), 1, guesses).size());
                assertEquals(0, guesses.attempted());
            }
        }
    }

    /** BandSolver gives up partway through the last, and PropagatingSolver then meets the same solutions again. */
    @Test
    public void everySolutionIsValidAndReturnedOnce() {
        assertDistinctSolutions(Samples.random(4, 16, new Random(0)), 288);
        assertDistinctSolutions(Samples.random(9, 57, new Random(2)), 373);
        assertDistinctSolutions(Samples.random(9, 57, new Random(7)), 6684);
    }

    private static void assertDistinctSolutions(Puzzle puzzle, int count) {
        List<int[]> solutions = FastSolver.solve(puzzle, count + 1, new Tally());
        assertEquals(count, solutions.size());
        assertTrue(solutions.stream().allMatch(grid -> Rules.isSolution(puzzle, grid)));
        assertEquals(count, solutions.stream().map(Arrays::toString).distinct().count());
    }

    @Test
    public void agreesWithTheMrvAgentOnWhetherThereIsASolution() {
        Random random = new Random(4);
        for (int round = 0; round < 200; round++) {
            int size = new int[] {4, 6, 9, 10}[round % 4];
            Puzzle puzzle = withRandomGiven(Samples.random(size, size * size * 3 / 5, random), random);
            assertEquals(new Backtracker(puzzle, new MrvAgent(), new Tally()).backtrackingSearch().isPresent(),
                    !FastSolver.solve(puzzle, 1, new Tally()).isEmpty());
        }
    }

    @Test
    public void reshufflingChangesNoVerdictAndCausesNoLongSearch() {
        Random random = new Random(5);
        String[] names = {"unsolvable/norvig", "06-inkala-2012", "08-norvig-hard1"};
        for (int round = 0; round < 450; round++) {
            Puzzle puzzle = Samples.reshuffled(Samples.file(names[round % 3]), random);
            Tally guesses = new Tally();
            assertEquals(round % 3, FastSolver.solve(puzzle, 2, guesses).size());
            assertTrue(guesses.attempted() <= 3000);
            assertEquals(round % 3, plain(puzzle, 2).size());
        }
    }

    /** Givens were taken at random from a full grid while it kept one solution. Equal weights need 11,534 guesses. */
    @Test
    public void growingWeightsSettleAHardLargePuzzleWithinAThousandGuesses() {
        Puzzle puzzle = Samples.parse("3D....2...A.7...C.....A8.D..B3...B..0....8F.6...0.E.FB.6.....9.A"
                + "..46.C.5...E08.....9.....B..D.E....0..7.5368..A.....B0...C.A5F7."
                + "...A.3.7.9CD.E4.7C5.49.F.61....0..9.2.5.......3..F.B.D.C0......."
                + "6.BC8.....3..5....2164.3BE.....FE.......D............5DBA4..E...");
        Tally guesses = new Tally();
        assertEquals(1, FastSolver.solve(puzzle, 2, guesses).size());
        assertTrue(guesses.attempted() + " guesses", guesses.attempted() <= 1000);
    }

    @Test
    public void thePlainSolverTakesOverWhenTheBandSolverGivesUp() {
        Puzzle empty = Samples.parse(Samples.repeat(".", 81));
        assertFalse(new BandSolver(new ArrayList<>(), 5000, new Tally()).solve(empty));
        assertEquals(5000, FastSolver.solve(empty, 5000, new Tally()).size());
    }
}
