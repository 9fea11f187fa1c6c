package sudoku;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What README.txt and DISCUSSION.txt quote from the program. Discussion checks the tables. */
public class DocumentsTest {
    /** Counts how often a search gets past its first rows, which is once for each way to fill them that it tries. */
    private static final class StartCounter extends Tally {
        private final IntPredicate isInFirstRows;
        private boolean wasInFirstRows;
        private long starts;

        StartCounter(IntPredicate isInFirstRows) {
            this.isInFirstRows = isInFirstRows;
        }

        @Override
        public void countAttempt(int cell, int value, boolean accepted) {
            super.countAttempt(cell, value, accepted);
            starts += wasInFirstRows && !isInFirstRows.test(cell) ? 1 : 0;
            wasInFirstRows = isInFirstRows.test(cell);
        }
    }

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private static String solution(String solver, String name) {
        return Run.of("", "--format line --solver " + solver + " puzzles/" + name + ".txt").out.trim();
    }

    @Test
    public void bothArePlainAsciiWithinEightyColumnsAndCrlf() throws IOException {
        for (String file : new String[] {"README.txt", "DISCUSSION.txt"}) {
            for (String line : Samples.text(file).split("\r\n")) {
                assertTrue(file + ": " + line, line.matches("[ -~]{0,80}"));
            }
        }
    }

    /** A line of "..." in the sample stands for lines left out. */
    @Test
    public void theSampleRunIsReal() throws IOException {
        Matcher sample = Pattern.compile("(?s)  > java -jar sudoku.jar (\\S+)\r\n(.*?)\r\n\r\n\\S")
                .matcher(Samples.text("README.txt"));
        assertTrue(sample.find());
        String quoted = withoutTimes("\n" + sample.group(2).replace("\r", "").replaceAll("(?m)^  ", "") + "\n");
        String printed = withoutTimes("\n" + Run.of("", sample.group(1)).out.replace('\\', '/'));
        assertTrue(printed, printed.matches(Pattern.quote(quoted).replace("\n...\n", "\n\\E(?s:.*)\\Q")));
    }

    private static String withoutTimes(String report) {
        return Run.withoutTimes(report).replaceAll(" +", " ");
    }

    @Test
    public void theQuotedSolutionsAreReal() throws IOException {
        String massey = solution("color", "03-massey");
        assertTrue(Samples.text("README.txt").replaceAll("\\s", "").contains(massey));
        String discussion = Samples.text("DISCUSSION.txt").replaceAll("[\\s/]", "");
        assertTrue(discussion.contains("becomes" + solution("brute", "fewer-givens/27-givens").substring(0, 9)));
        assertTrue(discussion.contains("stillfinds" + solution("mrv", "fewer-givens/27-givens").substring(0, 9)));
        for (String agent : new String[] {"brute", "mrv"}) {
            assertTrue(discussion.contains("begins" + solution(agent, "08-norvig-hard1").substring(0, 3)));
        }
    }

    @Test
    public void theAgentInTheReadmeCompilesAgainstTheJarAndPrintsItsSolution() throws IOException {
        Matcher recipe = Pattern.compile("(?s)(  import .*?\r\n  }).* Mine (puzzles\\S+).*?\"(\\d+ attempts)\"")
                .matcher(Samples.text("README.txt"));
        assertTrue(recipe.find());
        String classPath = Jdk.compile(folder.getRoot(), "Mine", recipe.group(1));
        Process process = Jdk.java("-cp", classPath, "Mine", recipe.group(2)).start();
        String rows = Samples.rows(solution("mrv", "07-figure-2"), "\n").replaceAll("(\\d)(?=\\d)", "$1 ");
        assertEquals(rows + recipe.group(3), Jdk.all(process.getInputStream()));
        process = Jdk.java("-cp", classPath, "Mine", "puzzles/unsolvable/mistyped.txt").start();
        assertTrue(Jdk.all(process.getInputStream()).matches("no solution\n\\d+ attempts"));
    }

    @Test
    public void theReadmesTwoCommandsCompareTheExamples() throws IOException {
        Matcher commands = Pattern.compile("  javac (.*Compare.java)\r\n  java -cp \\S+ (\\S+) (\\S+)")
                .matcher(Samples.text("README.txt"));
        assertTrue(commands.find());
        String[] options = commands.group(1).split(" ");
        options[Arrays.asList(options).indexOf(".")] = folder.getRoot().getPath();
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, options));
        Process process = Jdk.java("-cp", "sudoku.jar" + File.pathSeparator + folder.getRoot(), commands.group(2),
                commands.group(3)).start();
        Run.assertHas(Jdk.all(process.getInputStream()).replaceAll(" +", " "),
                "02-wikipedia.txt\nsearch attempts placed\nMRV 239 51\n", "checking 51 51\n", "consistency 51 51\n",
                "07-figure-2.txt\n", "MRV 2,089,748 232,221\n", "heuristic 31,754 3,555\n", "value 1,908,884 212,122\n",
                "checking 232,221 232,221\n", "consistency 89,944 89,944\n",
                "09-anti-brute-force.txt\n", "checking 45,267 45,267\n", "consistency 18,614 18,614");
    }

    /** The reason that question 3 gives. */
    @Test
    public void theEndWithFewerWrongStartsWinsExceptOnFigure2() {
        for (Puzzle puzzle : Samples.included()) {
            StartCounter forward = new StartCounter(cell -> cell < 18);
            StartCounter reversed = new StartCounter(cell -> cell >= 63);
            new Backtracker(puzzle, new BruteForceAgent(), forward).backtrackingSearch();
            new Backtracker(puzzle, BruteForceAgent.reversed(), reversed).backtrackingSearch();
            boolean fewerWins = (forward.starts < reversed.starts) == (forward.attempted() < reversed.attempted());
            boolean isFigure2 = Samples.line(puzzle).equals(Samples.line(Samples.file("07-figure-2")));
            assertEquals(puzzle.toString(), !isFigure2, fewerWins);
        }
    }

    /** A search's last start is the right one. */
    @Test
    public void theExamplesInQuestion3AreReal() throws IOException {
        StartCounter forward = new StartCounter(cell -> cell < 18);
        StartCounter reversed = new StartCounter(cell -> cell >= 63);
        new Backtracker(Samples.file("04-symmetric"), new BruteForceAgent(), forward).backtrackingSearch();
        new Backtracker(Samples.file("04-symmetric"), BruteForceAgent.reversed(), reversed).backtrackingSearch();
        Run.assertHas(Samples.text("DISCUSSION.txt").replaceAll("\\s+", " "),
                "wrongly " + (forward.starts - 1) + " times from the top, but " + (reversed.starts - 1) + " times",
                "from " + solution("brute", "08-norvig-hard1").substring(0, 9) + " to "
                + solution("brute --reverse", "08-norvig-hard1").substring(0, 9));
    }

    @Test
    public void bothAgentsCompileWhenCopiedOutOfThePackage() throws IOException {
        for (String agent : new String[] {"BruteForceAgent", "MrvAgent"}) {
            String source = Samples.text("src/sudoku/" + agent + ".java");
            Jdk.compile(folder.getRoot(), agent, source.replace("package sudoku;", "import sudoku.*;"));
            assertTrue(new File(folder.getRoot(), agent + ".class").exists());
        }
    }

    @Test
    public void everyMethodThatTheReadmeNamesExists() throws IOException {
        Matcher name = Pattern.compile("\\b(?!Paths|System)([A-Z][a-z]\\w+)\\.(?!java|txt)([a-z]\\w+)")
                .matcher(Samples.text("README.txt"));
        int found = 0;
        for (; name.find(); found++) {
            String source = Samples.text("src/sudoku/" + name.group(1) + ".java");
            assertTrue(name.group(), source.contains(" " + name.group(2) + "("));
        }
        assertTrue("the table of the rubric is there", found >= 10);
    }
}
