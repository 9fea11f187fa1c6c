package sudoku;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What README.txt and DISCUSSION.txt quote from the program. Discussion checks the tables. */
public class DocumentsTest {
    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private static String solution(String solver, String name) {
        return Run.of("", "--format line --solver " + solver + " puzzles/" + name + ".txt").out.trim();
    }

    @Test
    public void allArePlainAsciiWithinEightyColumnsAndCrlf() throws IOException {
        for (String file : new String[] {"README.txt", "DISCUSSION.txt", "src/UPGRADING.txt"}) {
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
        String discussion = Samples.text("DISCUSSION.txt").replaceAll("[\\s/]", "");
        assertTrue(discussion.contains(massey));
        for (String agent : new String[] {"brute", "mrv"}) {
            assertTrue(discussion.contains("begins" + solution(agent, "08-norvig-hard1").substring(0, 3)));
        }
    }

    @Test
    public void theFiguresInTheDiscussionsProseAreReal() throws IOException {
        String discussion = Samples.text("DISCUSSION.txt").replace("\r\n", " ");
        ProseFigures.phrases().forEach(phrase -> Run.assertHas(discussion, phrase));
    }

    @Test
    public void theHintOnHiddenSinglesSavesTheAttemptsThatItSays() throws IOException {
        long attempts = new HiddenSingles(Samples.file("06-inkala-2012")).tally.attempted();
        String mrv = Run.of("", "--solver mrv puzzles/06-inkala-2012.txt").out;
        Matcher hint = Pattern.compile("06 from (\\S+) attempts to (\\S+)\\.").matcher(Samples.text("README.txt"));
        assertTrue(hint.find());
        Run.assertHas(mrv, hint.group(1) + " assignments attempted");
        assertEquals(String.valueOf(attempts), hint.group(2).replace(",", ""));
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
        javac(commands.group(1).replace("\"", "").replace(";", File.pathSeparator));
        Process process = Jdk.java("-cp", "sudoku.jar" + File.pathSeparator + folder.getRoot(), commands.group(2),
                commands.group(3)).start();
        Run.assertHas(Jdk.all(process.getInputStream()).replaceAll(" +", " "), String.join("\n",
                "07-figure-2.txt",
                "search attempts placed branching",
                "brute force 21,927,080 2,436,369 587,569",
                "brute force with forward checking 432,991 432,991 102,935",
                "MRV 2,089,748 232,221 31,335",
                "MRV with the degree heuristic 31,754 3,555 528",
                "MRV with least-constraining value 1,908,884 212,122 28,832",
                "MRV with forward checking 232,221 232,221 31,335",
                "MRV with arc consistency 89,944 89,944 31,335"), "counted nowhere");
    }

    @Test
    public void theReadmesBuildWithNoScriptMakesBothPrograms() throws IOException {
        Matcher command = Pattern.compile("  javac (-d .*Main.java)\r\n").matcher(Samples.text("README.txt"));
        while (command.find()) {
            // With this JVM's class path, javac would take the jar's classes and not compile their sources.
            javac("-cp build " + command.group(1));
        }
        for (String program : new String[] {"sudoku.Main", "sudoku.ColoringMain"}) {
            Process process = Jdk.java("-cp", folder.getRoot().getPath(), program, "puzzles/02-wikipedia.txt").start();
            Run.assertHas(Jdk.all(process.getInputStream()).replaceAll("\\D", ""), Samples.SOLUTION);
        }
    }

    /** Runs javac with a temporary folder in place of build. */
    private void javac(String options) {
        List<String> words = Arrays.asList(options.split(" "));
        Collections.replaceAll(words, "build", folder.getRoot().getPath());
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(new String[0])));
    }

    /** Cleaning up removes only that folder and the jar. */
    @Test
    public void everyJavacCommandOfTheReadmeWritesUnderBuild() throws IOException {
        Matcher command = Pattern.compile("(?m)^  javac .*").matcher(Samples.text("README.txt"));
        assertTrue(command.find());
        do {
            Run.assertHas(command.group(), " -d build ");
        } while (command.find());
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
