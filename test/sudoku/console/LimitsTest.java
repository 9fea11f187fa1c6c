package sudoku.console;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static sudoku.Run.assertHas;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.Test;
import sudoku.Jdk;
import sudoku.Run;
import sudoku.Samples;

/** Where a search stops, and when the extension is asked. */
public class LimitsTest {
    private static final String P = Samples.WIKIPEDIA;
    private static final String NORVIG = " puzzles/unsolvable/norvig.txt";

    @Test
    public void theLimitStopsRatherThanMakeOneMoreAttempt() {
        assertEquals(0, Run.of(P, "--solver mrv --limit 239 -").status);
        Run run = Run.of(P, "--format csv --solver mrv --limit 238 -");
        assertEquals("3 stopped 238", run.status + " " + run.csv(1, "status") + " " + run.csv(1, "attempted"));
        assertEquals("stopped\n", Run.of("", "--format line --limit 0 puzzles/06-inkala-2012.txt").out);
        assertFalse(Run.of(P, "--limit 5 -").out.toLowerCase().contains("no solution"));
    }

    @Test
    public void aPuzzleProvedUnsolvableGetsADefaultLimitAndExitsOne() {
        Run report = Run.of("", "--solver brute" + NORVIG);
        assertHas(report.out, "+\n\nBrute-force agent\nStopped at the default limit", "the extension finds no solution",
                "250,000,000 assignments", "has no solution");
        assertEquals(1, report.status);
        Run line = Run.of("", "--solver brute --format line" + NORVIG);
        assertEquals("1 stopped\n", line.status + " " + line.out);
        assertHas(line.err, "after 25,000,000 attempts");
        assertEquals("25000000", Run.of("", "--solver brute --format csv" + NORVIG).csv(1, "attempted"));
    }

    @Test
    public void aSearchThatFinishesWithNoSolutionSettlesTheVerdict() {
        String report = Run.of(Samples.HARD_TO_REFUTE, "--solver fast -").out;
        assertHas(report, "No solution.", "The puzzle has no solution, as a search that finished has shown.");
        assertFalse(report.contains("unknown"));
        Run csv = Run.of(Samples.HARD_TO_REFUTE, "--solver fast,brute --limit 2000 --format csv -");
        assertEquals("no-solution 0", csv.csv(1, "status") + " " + csv.csv(1, "solutions"));
        assertEquals("stopped 0", csv.csv(2, "status") + " " + csv.csv(2, "solutions"));
        assertEquals(1, csv.status);
    }

    @Test
    public void aSearchThatAnotherHasRefutedDoesNotCreditTheExtension() {
        String unsolvable = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1....1...4...9";
        Run run = Run.of(unsolvable, "--solver mrv,brute -");
        assertHas(run.out, "MRV agent\nNo solution.", "Brute-force agent\nStopped", "another search finds no solution");
        assertFalse(run.out.contains("extension"));
        assertEquals(1, run.status);
    }

    @Test
    public void onlyLargeGridsGetADefaultLimitOtherwise() {
        Run run = Run.of(Samples.inCspFormat(Samples.random(25, 450, new Random(3))), "--solver brute -");
        assertHas(run.out, "Stopped at the default limit above 9x9", "try --solver fast.\n25,000,000 assignments");
        assertEquals(3, run.status);
        assertEquals("48286914",
                Run.of("", "--format csv --solver mrv puzzles/08-norvig-hard1.txt").csv(1, "attempted"));
    }

    @Test
    public void fastIsSuggestedOnlyWhereAnAgentStopsOnALargeGrid() {
        assertHas(Run.of(Samples.HARD_TO_REFUTE, "--format line --solver mrv --limit 9 -").err, "try --solver fast");
        assertFalse(Run.of(Samples.HARD_TO_REFUTE, "--format line --limit 9 -").err.contains("try"));
        assertFalse(Run.of(P, "--limit 9 -").out.contains("try"));
    }

    @Test
    public void fastHasADefaultLimitOnALargeGridWhoseVerdictIsUnknown() {
        Run run = Run.of(Samples.inCspFormat(Samples.random(25, 343, new Random(1))), "--format csv --solver fast -");
        assertEquals("stopped unknown", run.csv(1, "status") + " " + run.csv(1, "solutions"));
        assertHas(run.err, "fast stopped after 100,000 guesses");
        String easy = Samples.inCspFormat(Samples.random(25, 40, new Random(6)));
        assertEquals("1", Run.of(easy, "--format csv --solver fast -").csv(1, "solutions"));
    }

    /** The JVM loads a class when it is first needed. */
    @Test
    public void theExtensionDoesNoWorkUntilTheSearchesHaveEnded() throws IOException {
        String report = loadingAndOutput("--solver", "mrv,color", "puzzles/03-massey.txt");
        assertHas(report, "sudoku.GraphColorer ", "sudoku.fast.BandSolver ");
        assertFalse(loadingAndOutput("--solver", "mrv", "--format", "line", "puzzles/03-massey.txt").contains("fast."));
        assertFalse(loadingAndOutput("puzzles/unsolvable/mistyped.txt").contains("fast."));
    }

    private static String loadingAndOutput(String... args) throws IOException {
        ProcessBuilder java = Jdk.java("-verbose:class", "-jar", "sudoku.jar");
        java.command().addAll(Arrays.asList(args));
        return Jdk.all(java.start().getInputStream());
    }

    @Test
    public void allThreeSolversRefuteTheMistypedPuzzleAndGiveTheirCounts() {
        Run run = Run.of("", "puzzles/unsolvable/mistyped.txt");
        assertHas(run.out, "MRV agent\nNo solution.\n36 assignments",
                "Brute-force agent\nNo solution.\n2,997 assignments",
                "Graph colorer\nNo solution.\n45 assignments");
        assertEquals(1, run.status);
    }

    @Test
    public void whenEverySearchIsStoppedTheExtensionsSolutionIsShown() {
        Run run = Run.of(P, "--limit 5 -");
        assertHas(run.out, "Graph colorer\nStopped", "exactly one solution.\n", "the extension's solution:\n",
                "| 5 3 4 | 6 7 8 | 9 1 2 |", "| 3 4 5 | 2 8 6 | 1 7 9 |");
        assertEquals(3, run.status);
        assertFalse(Run.of(P, "--limit 300 -").out.contains("extension's solution"));
        assertFalse(Run.of(Samples.UNSOLVABLE, "--limit 5 -").out.contains("extension's solution"));
    }

    @Test
    public void theExtensionMakesMoreGuessesForASolutionThanForAVerdict() {
        String large = Samples.inCspFormat(Samples.random(25, 322, new Random(6)));
        assertHas(Run.of(large, "--solver fast -").out, "6,683 guesses");
        assertHas(Run.of(large, "--solver mrv --limit 5 -").out, "is unknown", "the extension's solution:\n");
    }

    @Test
    public void theVerdictOnANineByNineHasNoLimit() {
        String hard = "........9...1....3...93.5...............1......739.....6...5....5..2..6..........";
        assertHas(Run.of(hard, "--solver fast -").out, "2,524 guesses");
        Run run = Run.of(hard, "--solver mrv --limit 5 --format csv -");
        assertEquals("1 stopped 0", run.status + " " + run.csv(1, "status") + " " + run.csv(1, "solutions"));
    }

    @Test
    public void helpGivesTheLimitsThatApply() {
        assertHas(Run.of("", "--help").out, "250,000,000", "above 9x9", "25,000,000", "100,000", "1,000");
    }
}
