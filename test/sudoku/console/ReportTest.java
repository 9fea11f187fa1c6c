package sudoku.console;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static sudoku.Run.assertHas;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.Test;
import sudoku.Run;
import sudoku.Samples;

/** The format that people read. */
public class ReportTest {
    private static final String P = Samples.WIKIPEDIA;

    private static String squeezed(String text) {
        return text.replaceAll(" +", " ");
    }

    /** Of a report or of CSV. Times also set the width of a column. */
    private static String timeless(String output) {
        return squeezed(Run.withoutTimes(output)).replaceAll(",\\d+,\"", ",,\"");
    }

    @Test
    public void solvesRedirectedInputThreeWays() {
        Run run = Run.of(P, "");
        assertEquals(0, run.status);
        assertHas(run.out, "(9x9, 30 givens)", "| 5 3 . | . 7 . | . . . |", "MRV agent", "| 5 3 4 | 6 7 8 | 9 1 2 |",
                "239 assignments attempted, 51 placed", "Brute-force agent",
                "37,652 assignments attempted, 4,208 placed", "Graph colorer",
                "\n\nExtension, not used by the agents: the puzzle has exactly one solution.\n", "The 3 solvers agree");
        assertTrue(run.out, run.out.endsWith("\nMRV made 157.5 times fewer attempts than brute force.\n"));
        assertEquals("", run.err);
    }

    @Test
    public void theLastFourteenLinesCompareTheSolvers() {
        List<String> lines = Run.of(P, "--solver mrv,brute,color,fast -").lines();
        String end = squeezed(String.join("\n", lines.subList(lines.size() - 14, lines.size())));
        assertTrue(end, end.matches("(?s).*solver attempts placed ms forced branching dead ends\n"
                + "mrv 239 51 \\S+ 51 0 0\nbrute 37,652 4,208 \\S+ 1,878 1,084 1,246\ncolor 239 51 \\S+\n"
                + "fast 0 guesses - \\S+\n.*"));
    }

    @Test
    public void saysWhenSolversDifferAndMrvLoses() {
        assertHas(Run.of("", "--solver brute,mrv --reverse puzzles/08-norvig-hard1.txt").out,
                "reversed", "2,247 assignments", "more than one solution", "differ", "21,489.5 times more");
    }

    @Test
    public void onlyBruteForceIsCalledReversedAndOnlyWhenItIs() {
        assertHas(Run.of(P, "--reverse -").out, "MRV agent\n", "Brute-force agent, reversed\n", "Graph colorer\n");
        assertFalse(Run.of(P, "-").out.contains("reversed"));
    }

    @Test
    public void namesAChosenOrderOfValuesAndStillReadsBack() {
        String report = Run.of(P, "--solver brute --values 9,8,7,6,5,4,3,2,1 -").out;
        assertHas(report, "\nValue order: 9,8,7,6,5,4,3,2,1\n", "4,078 assignments");
        assertEquals(Arrays.asList(Samples.SOLUTION, Samples.SOLUTION), Run.of(report, "--format line -").lines());
        assertFalse(Run.of(P, "--solver brute -").out.contains("Value order"));
    }

    @Test
    public void tellsAStoppedSearchFromOneThatFoundNothing() {
        assertHas(squeezed(Run.of(P, "--limit 300 -").out), "Brute-force agent\nStopped at the --limit given.\n",
                "\nbrute 300+ ", "was stopped", "The 2 solvers that finished agree");
        Run run = Run.of(Samples.UNSOLVABLE, "--solver mrv -");
        assertHas(run.out, "MRV agent\nNo solution.\n");
        assertFalse(run.out.contains("topped"));
    }

    /** The limits stop brute force alone, both agents, and MRV alone. */
    @Test
    public void aStoppedSearchGivesNoRatio() {
        assertHas(Run.of("", "--limit 80491 puzzles/05-ai-escargot.txt").out, "46.7 times fewer");
        for (String args : new String[] {"--limit 80490 puzzles/05-ai-escargot.txt", "--limit 5 puzzles/03-massey.txt",
            "--reverse --limit 3000 puzzles/08-norvig-hard1.txt"}) {
            String report = Run.of("", args).out;
            assertHas(report, "Stopped");
            assertFalse(report, report.contains("\nMRV made") || report.contains("same number"));
        }
    }

    @Test
    public void theBoxesOfASixBySixAreTwoRowsByThreeColumns() {
        assertHas(Run.of(Samples.SIX_BY_SIX, "--solver mrv -").out, String.join("\n",
                "+-------+-------+",
                "| 1 . . | . . . |",
                "| . . . | . . . |",
                "+-------+-------+",
                "| . . . | . . . |",
                "| . . . | . . . |",
                "+-------+-------+",
                "| . . . | . . . |",
                "| . . . | . . 2 |",
                "+-------+-------+"));
    }

    @Test
    public void aPuzzleWithOneWrongGivenGetsItsCountsWithNoWordOfTheExtensionOrALimit() {
        Run run = Run.of("3" + Samples.line(Samples.file("07-figure-2")).substring(1), "--solver mrv,brute -");
        assertHas(run.out, "No solution.\n1,175,994 assignments", "No solution.\n133,947,810 assignments attempted",
                "The puzzle has no solution, as a search");
        assertFalse(run.out, run.out.contains("xtension") || run.out.contains("limit"));
        assertEquals(1, run.status);
    }

    @Test
    public void severalPuzzlesEndWithATable() {
        Run run = Run.of("", "--solver mrv,brute,color,fast --limit 1,000 puzzles absent");
        assertEquals(3, run.status);
        assertHas(squeezed(run.out), "Assignments attempted (fast: guesses)", "puzzle mrv brute color fast solutions\n"
                + "01-warm-up.txt 175 508 175 0 1\n02-wikipedia.txt 239 stopped 239 0 1\n",
                "08-norvig-hard1.txt stopped stopped stopped 27 many\n09-anti-brute-force.txt ", "absent invalid");
        assertFalse(run.out.contains("unsolvable"));
    }

    @Test
    public void everythingFitsEightyColumns() {
        String folder = Run.of("", "--limit 1,000,000 puzzles " + Samples.repeat("long", 30)).out;
        String large = Run.of(Samples.inCspFormat(Samples.random(25, 30, new Random(1))), "-").out;
        Arrays.stream((folder + large + Run.of("", "--help").out).split("\n"))
                .forEach(line -> assertTrue(line, line.length() < 80));
    }

    @Test
    public void unreadTextIsRefusedInEveryFormatAndCostsNoOtherAnswer() {
        for (String format : new String[] {"line", "grid", "csv", "report"}) {
            Run clean = Run.of(P + "\n", "--format " + format + " -");
            Run refused = Run.of(P + "\n" + P.replace('.', ' '), "--format " + format + " -");
            assertEquals("", clean.err);
            assertHas(refused.err, "sudoku: standard input: line 2", "the beginning of a puzzle");
            assertEquals(1, refused.err.split("\n").length);
            assertEquals(2, refused.status);
            assertTrue(refused.out, timeless(refused.out).startsWith(timeless(clean.out)));
        }
    }

    @Test
    public void aSavedReportReadsBack() {
        String report = Run.of("", "--solver mrv,brute,color,fast puzzles/fewer-givens").out;
        Run reread = Run.of(report, "--format line -");
        assertEquals(0, reread.status);
        assertEquals("", reread.err);
        assertEquals(11 * 5, reread.lines().size());
        assertEquals(Samples.SOLUTION, reread.lines().get(50));
    }
}
