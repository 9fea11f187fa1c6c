package sudoku.console;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static sudoku.Run.assertHas;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import sudoku.Puzzle;
import sudoku.Run;
import sudoku.Samples;
import sudoku.Tally;
import sudoku.fast.FastSolver;

/** Every flag, format and exit status, through the real entry point. */
public class CommandLineTest {
    private static final String P = Samples.WIKIPEDIA;
    private static final String GREEK = "4\n4\n\u03B1,\u03B2,\u03B3,\u03B4\n\u03B1---\n----\n----\n----\n";

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    @Test
    public void colorMatchesTheSolutionFilesByteForByte() throws IOException {
        for (String name : new String[] {"wikipedia", "massey"}) {
            String problem = Samples.text("puzzles/coloring/" + name + ".txt");
            String solution = Samples.text("puzzles/coloring/" + name + "-solution.txt");
            assertEquals(99, solution.length());
            assertEquals(solution, Run.of(problem, "--color").rawOut);
        }
    }

    @Test
    public void gridKeepsTheLineEndingAndSpacesOnlyLongSymbols() {
        String solved = Samples.rows(Samples.SOLUTION, "\n");
        assertEquals(solved + "\n" + solved, Run.of(P + "\n" + P, "--format grid -").rawOut);
        String words = "4\r4\ra,bb,c,d\r----\r----\r----\r----\r";
        assertEquals("a bb c d\rc d a bb\rbb a d c\rd c bb a\r",
                Run.of(words, "--format grid --solver brute -").rawOut);
        assertEquals("a bb c d c d a bb bb a d c d c bb a\n", Run.of(words, "--format line --solver brute -").out);
    }

    @Test
    public void lineGivesEachPuzzleALineAndExitsWithTheHighestStatus() {
        Run run = Run.of(String.join("\n", P, Samples.UNSOLVABLE, P.substring(1), Samples.CLASHING, P),
                "--format line - nil");
        assertEquals(Arrays.asList(Samples.SOLUTION, "no solution", "invalid", "no solution", Samples.SOLUTION,
                "invalid"),
                run.lines());
        assertHas(run.err, "line 3", "standard input:4: no solution", "nil: no such file");
        assertEquals(2, run.status);
    }

    @Test
    public void aLongListComesOutInOrder() {
        Random random = new Random(2);
        StringBuilder list = new StringBuilder();
        StringBuilder answers = new StringBuilder();
        Puzzle base = Samples.file("05-ai-escargot");
        for (int i = 0; i < 1500; i++) {
            Puzzle puzzle = Samples.reshuffled(base, random);
            list.append(i == 700 ? Samples.CLASHING : Samples.line(puzzle)).append(i % 400 == 0 ? " # note\n" : "\r\n");
            answers.append(i == 700 ? "no solution"
                    : Samples.line(FastSolver.solve(puzzle, 1, new Tally()).get(0), base.symbols())).append('\n');
        }
        Run run = Run.of(list.toString(), "--format line -");
        assertEquals(answers.toString(), run.out);
        assertHas(run.err, "standard input:701:");
        assertEquals(1, run.status);
    }

    @Test
    public void csvHasARowForEachSolver() {
        Run run = Run.of(P, "--format csv --solver brute,fast -");
        assertEquals("puzzle,solver,status,attempted,placed,millis,solution,solutions", run.lines().get(0));
        String solution = Samples.rows(Samples.SOLUTION, "/").substring(0, 89);
        assertTrue(run.out, run.lines().get(1)
                .matches("\"standard input\",brute,solved,37652,4208,\\d+,\"" + solution + "\",1"));
        assertTrue(run.out, run.lines().get(2).matches("\"standard input\",fast,solved,,,\\d+,\"" + solution + "\",1"));
        assertEquals("no-solution", Run.of(Samples.UNSOLVABLE, "--format csv -").csv(3, "status"));
    }

    @Test
    public void csvHasOneRowForEachRefusalInItsPlace() {
        Run run = Run.of(P + "\n" + P.substring(1) + "\n" + P, "--format csv --solver mrv,brute - =a,b");
        assertEquals(7, run.lines().size());
        assertEquals("\"standard input\",,invalid,,,,,", run.lines().get(3));
        assertEquals("\"standard input:3\" solved", run.csv(4, "puzzle") + " " + run.csv(4, "status"));
        assertEquals("\"'=a,b\",,invalid,,,,,", run.lines().get(6));
        assertHas(run.err, "line 2", "no such file");
        assertEquals(2, run.status);
    }

    @Test
    public void usersTextStaysText() {
        assertHas(Run.of("4\n4\n=a,\"b,c,d\n----\n----\n----\n----", "--format csv --solver brute -").out,
                ",\"'=a \"\"b c d/");
        Run run = Run.of(Samples.rows(P, "\n").replace("195", "\u001B95"), "- a\u001B[2Jb");
        assertHas(run.err, "<U+001B>", "a<U+001B>[2Jb");
        assertFalse((run.out + run.err).contains("\u001B"));
    }

    @Test
    public void csvGuardsEveryCharacterThatCanStartAFormula() {
        for (String first : new String[] {"=a", "+a", "-a", "@a", "\uFF1Da", "\uFF0Ba", "\uFF0Da", "\uFF20a", "aa"}) {
            Run run = Run.of("4\n4\n" + first + ",b,c,d\n----\n----\n----\n----\n", "--format csv --solver brute -");
            assertHas(run.csv(1, "solution"), "\"" + (first.equals("aa") ? "" : "'") + first + " b c d/");
        }
    }

    @Test
    public void symbolsThatTheConsoleLacksBecomePositions() {
        Run run = new Run(Run.stream(GREEK), StandardCharsets.US_ASCII, false, "--solver", "brute", "-");
        assertHas(run.out, "| 1 2 | 3 4 |");
        assertHas(run.err, "cannot encode", "<U+03B1>");
        assertHas(Run.of(GREEK, "--solver brute -").out, "| \u03B1 \u03B2 | \u03B3 \u03B4 |");
        assertHas(Run.of(GREEK.replace('\u03B1', '\u732B'), "--solver brute -").out,
                "| \u732B  \u03B2 |  \u03B3  \u03B4 |");
    }

    @Test
    public void valuesAndTheDomainLineSetTheOrder() {
        assertEquals("4078", Run.of(P, "--format csv --solver brute --values 9,8,7,6,5,4,3,2,1 -").csv(1, "attempted"));
        String descending = Samples.inCspFormat(P, "\n").replace("1,2,3,4,5,6,7,8,9", "9,8,7,6,5,4,3,2,1");
        assertEquals("4078", Run.of(descending, "--format csv --solver brute -").csv(1, "attempted"));
        assertEquals(Samples.SOLUTION + "\n", Run.of(P + "\n", "--format line --values 9,8,7,6,5,4,3,2,1 -").out);
        for (String values : new String[] {"1,1,2,3,4,5,6,7,8", "1,2,3,4,5,6,7,8,9,9", "1,2,3,4,5,6,7,8"}) {
            Run wrong = Run.of(P, "--values " + values + " -");
            assertEquals(values, 2, wrong.status);
            assertHas(wrong.err, "--values", "each of 1,2,3,4,5,6,7,8,9 once");
        }
    }

    @Test
    public void aPuzzleGivenAsAnArgumentIsToldWhereToGo() {
        for (String puzzle : new String[] {P, P.replace('.', '0'), "--" + P.substring(2), Samples.HARD_TO_REFUTE}) {
            Run run = Run.of("", puzzle);
            assertHas(run.err, "put it in a file, or give it on standard input");
            assertEquals(2, run.status);
        }
    }

    @Test
    public void clashingGivensAreNamedBeforeAnySearch() {
        Run run = Run.of(Samples.CLASHING, "--trace -");
        assertHas(run.out, "r1c1 and r1c3 are both 5 in row 1");
        assertFalse(run.out.contains("placed"));
        assertEquals(1, run.status);
        assertHas(Run.of("1" + Layout.repeat(".", 9) + "1" + Layout.repeat(".", 70), "--color").err, "r1c1 and r2c2",
                "box 1");
        assertHas(Run.of(".1" + Layout.repeat(".", 71) + "1.......", "--color").err, "r1c2 and r9c2", "column 2");
    }

    @Test
    public void traceShowsEveryAttemptIndentedByDepth() {
        Run run = Run.of(P, "--trace --solver brute --format line -");
        assertEquals(Arrays.asList("r1c3=1 placed", " r1c4=1 rejected by row", " r1c4=2 placed",
                "  r1c6=1 rejected by row"),
                run.lines().subList(0, 4));
        assertEquals(37_652 + 1, run.lines().size());
        assertEquals(4208, run.lines().stream().filter(line -> line.endsWith("placed")).count());
        assertHas(run.out, "rejected by column", "rejected by box", "\nr1c3=2 placed", "\nr1c3=3 rejected by row");
        assertHas(Run.of(P, "--color --trace").out, "vertex ", " color 1 rejected by vertex ", "placed");
    }

    @Test
    public void usageErrorsExitTwoWithOneLine() {
        for (String args : new String[] {"--nope", "--solver", "--solver best", "--solver mrv,", "--format xml",
            "--limit -1", "--limit many", "--limit 99999999999999999999", "--format line --solver mrv,brute",
            "--format grid --trace", "--color --solver mrv", folder.getRoot().getName()}) {
            Run run = Run.of(P, args);
            assertEquals(args, "2 1 ", run.status + " " + run.err.split("\n").length + " " + run.out);
        }
        assertHas(new Run(null, StandardCharsets.UTF_8, false, folder.getRoot().getPath()).err, "no .txt file");
    }

    @Test
    public void helpNamesEveryFlag() {
        Run run = Run.of("", "--help");
        assertHas(run.out, "--solver", "--format", "--color", "--reverse", "--values", "--limit", "--trace",
                "--window");
        assertEquals(0, run.status);
        assertEquals(run.out, Run.of("", "-h").out);
    }

    @Test
    public void helpIsGivenWhateverElseIsWrong() {
        for (String args : new String[] {"--help --format line --trace", "--nope -h", "--solver --help"}) {
            Run run = Run.of("", args);
            assertEquals(args, "0 " + Run.of("", "--help").out, run.status + " " + run.out + run.err);
        }
    }

    @Test
    public void oneAttemptOrGuessIsSingular() {
        assertHas(Run.of(P, "--format line --solver mrv --limit 1 -").err, "after 1 attempt (");
        assertHas(Run.of("", "--format line --limit 1 puzzles/06-inkala-2012.txt").err, "after 1 guess (");
        assertHas(Run.of("", "--solver fast --limit 1 puzzles/06-inkala-2012.txt").out, "\n1 guess, ", " 1 guess+");
    }

    @Test
    public void aValueMayFollowAnEqualsSign() {
        Run run = Run.of(P, "--format=csv --solver=brute --values=9,8,7,6,5,4,3,2,1 --limit=4,077 -");
        assertEquals("brute stopped 4077",
                run.csv(1, "solver") + " " + run.csv(1, "status") + " " + run.csv(1, "attempted"));
    }

    @Test
    public void twoDashesEndTheOptions() {
        Run run = Run.of(P, "--format line -- --help -");
        assertEquals("invalid\n" + Samples.SOLUTION + "\n", run.out);
        assertHas(run.err, "--help: no such file");
    }

    @Test
    public void traceLeavesCsvWhole() {
        Run run = Run.of(P, "--format csv --solver mrv --trace -");
        assertEquals(2, run.lines().size());
        assertEquals(239, run.err.split("\n").length);
        assertHas(run.err, "r5c5=5 placed");
    }

    @Test
    public void standardErrorSaysWhyThereIsNoAnswer() {
        assertEquals("sudoku: standard input: no solution\n", Run.of(Samples.UNSOLVABLE, "--color").err);
        assertEquals("sudoku: standard input: mrv stopped after 1,000 attempts (see --limit)\n",
                Run.of(Samples.line(Samples.file("03-massey")), "--format grid --solver mrv --limit 1000 -").err);
        assertHas(Run.of(Samples.UNSOLVABLE, "--color --limit 1").err, "stopped", "proved that there is no solution");
    }

    @Test
    public void aLimitThatLostAZeroIsToldToLeaveTheCommasOut() {
        Run run = Run.of(P, "--limit 2,89,748 -");
        assertHas(run.err, "2,89,748", "leave the commas out");
        assertEquals(2, run.status);
        assertFalse(Run.of(P, "--limit many -").err.contains("commas"));
    }
}
