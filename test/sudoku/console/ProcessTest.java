package sudoku.console;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;
import static sudoku.Jdk.all;
import static sudoku.Jdk.reader;
import static sudoku.Run.assertHas;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.rules.Timeout;
import sudoku.Jdk;
import sudoku.Run;
import sudoku.Samples;

/** What only the jar in a process of its own can show: pipes, signals, memory and class loading. */
public class ProcessTest {
    /** Not a test of speed: it turns a hang into a failure. */
    @Rule
    public final Timeout hang = Timeout.seconds(180);

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private Process process;

    @After
    public void endProcess() {
        if (process != null) {
            process.destroyForcibly();
        }
    }

    private void start(String args) throws IOException {
        process = Jdk.java(args.split(" ")).start();
    }

    private void feed(String block, int times, String last) {
        CompletableFuture.runAsync(() -> {
            try (OutputStream in = process.getOutputStream()) {
                for (int i = 0; i <= times; i++) {
                    in.write((i < times ? block : last).getBytes(StandardCharsets.US_ASCII));
                }
            } catch (IOException e) {
                process.destroy();
            }
        });
    }

    @Test
    public void withNoDisplayAWindowIsRefused() throws Exception {
        start("-Djava.awt.headless=true -jar sudoku.jar --window");
        assertEquals(2, process.waitFor());
        assertTrue(all(process.getErrorStream()).matches("sudoku: .*name a file.*"));
    }

    /** The reminder shows that the program has begun to wait. */
    @Test
    public void aSilentPipeIsAwaitedIfThereIsNoDisplayOrAProgramReadsTheOutput() throws Exception {
        for (String args : new String[] {"-Djava.awt.headless=true -jar sudoku.jar", "-jar sudoku.jar --format csv"}) {
            start(args);
            assertHas(reader(process.getErrorStream()).readLine(), "paste a puzzle");
            feed("", 0, Samples.WIKIPEDIA);
            assertHas(all(process.getInputStream()), "standard input", "239");
            assertEquals(0, process.waitFor());
        }
    }

    @Test
    public void aConsoleRunLoadsNoAwt() throws Exception {
        start("-verbose:class -jar sudoku.jar puzzles/02-wikipedia.txt");
        String loaded = all(process.getInputStream());
        assertTrue(loaded.contains("sudoku.Backtracker"));
        assertFalse(loaded.contains("java.awt") || loaded.contains("javax.swing"));
    }

    /** The comparator contradicts itself, as the chooser's does on a crowded Desktop. A folder is sorted before it. */
    @Test
    public void sortingForgivesAFaultyComparatorFromTheStart() throws Exception {
        String classPath = Jdk.compile(folder.getRoot(), "Sorter", "class Sorter {"
                + " public static void main(String[] args) {"
                + "   Runtime.getRuntime().addShutdownHook(new Thread() { public void run() {"
                + "     java.util.Random random = new java.util.Random(1);"
                + "     for (int i = 0; i < 100; i++) {"
                + "       java.util.Arrays.sort(new String[1000], (a, b) -> random.nextInt(3) - 1); }"
                + "     System.out.println(\"sorted\"); } });"
                + "   sudoku.Main.main(args); } }");
        process = Jdk.java("-cp", classPath, "Sorter", "--format", "line", "puzzles").start();
        assertHas(all(process.getInputStream()), Samples.SOLUTION, "sorted");
    }

    @Test
    public void aClosedPipeEndsTheRunQuietly() throws Exception {
        start("-jar sudoku.jar --trace --solver brute puzzles/09-anti-brute-force.txt");
        reader(process.getInputStream()).readLine();
        process.getInputStream().close();
        assertEquals(3, process.waitFor());
        // Only the system's own words tell a closed pipe from a full disk, and in Spanish they have no "pipe".
        String said = all(process.getErrorStream());
        assertTrue(said, said.matches("(?i)|sudoku: cannot write the output: (?!.*pipe).*"));
    }

    @Test
    public void aClosedPipeEndsATraceOnStandardError() throws Exception {
        process = Jdk.java("-jar", "sudoku.jar", "--format", "csv", "--trace", "--solver", "brute",
                "puzzles/09-anti-brute-force.txt").redirectErrorStream(true).start();
        assertTrue(reader(process.getInputStream()).lines().anyMatch(line -> line.endsWith("placed")));
        process.getInputStream().close();
        assertEquals(3, process.waitFor());
    }

    @Test
    public void aMessageThatCannotBeWrittenCostsNoResult() throws Exception {
        start("-jar sudoku.jar --format line -");
        process.getErrorStream().close();
        feed("", 0, Samples.CLASHING + "\n" + Samples.WIKIPEDIA);
        assertEquals("no solution\n" + Samples.SOLUTION, all(process.getInputStream()));
        assertEquals(1, process.waitFor());
    }

    @Test
    public void aFullDiskIsReported() throws Exception {
        assumeTrue("needs Linux", new File("/dev/full").exists());
        process = Jdk.java("-jar", "sudoku.jar", "puzzles/01-warm-up.txt").redirectOutput(new File("/dev/full"))
                .start();
        assertHas(all(process.getErrorStream()), "cannot write the output");
        assertEquals(3, process.waitFor());
    }

    @Test
    public void withoutTheDesktopLibrariesItSaysHowToNameAFile() throws Exception {
        boolean hasModules = !System.getProperty("java.version").startsWith("1.");
        start((hasModules ? "--limit-modules java.base" : "-Dawt.toolkit=Absent") + " -jar sudoku.jar --window");
        assertEquals(2, process.waitFor());
        assertTrue(all(process.getErrorStream()).matches("sudoku: .*name a file.*"));
    }

    @Test
    public void aWrongAnswerIsNeverPrinted() throws Exception {
        // The grid is full and sound, but it is not this puzzle's.
        String classPath = Jdk.compile(folder.getRoot(), "FastSolver", "package sudoku.fast; import java.util.*;"
                + " public class FastSolver {"
                + " public static List<int[]> solve(sudoku.Puzzle p, int cap, sudoku.Tally t) {"
                + " return Arrays.asList(\"" + Samples.SOLUTION + "\".chars().map(c -> '9' + 1 - c).toArray()); } }");
        for (String format : new String[] {"csv", "line"}) {
            process = Jdk.java("-cp", classPath, "sudoku.Main", "--solver", "fast", "--format", format,
                    "puzzles/02-wikipedia.txt").start();
            assertFalse(all(process.getInputStream()).matches("(?s).*\\d{9}.*"));
            assertHas(all(process.getErrorStream()), "breaks the rules");
            assertEquals(3, process.waitFor());
        }
    }

    /** A class path on which a small agent with this field and first statement stands in for MrvAgent. */
    private String withAgent(String field, String statement) throws IOException {
        return Jdk.compile(folder.getRoot(), "MrvAgent", "package sudoku; public class MrvAgent implements Agent { "
                + field + " public int selectUnassignedVariable(Assignment assignment) { " + statement
                + " return assignment.firstUnassigned(); } }");
    }

    /** Only a grid with no givens sends this agent wrong, so the puzzle before it is answered. */
    @Test
    public void aCrashInAnAgentIsNamedWithItsStackTraceInEveryFormat() throws Exception {
        String[][] faults = {{"return (new int[0])[0];", "ArrayIndexOutOfBoundsException"},
            {"return selectUnassignedVariable(assignment);", "StackOverflowError"},
            {"throw new java.io.UncheckedIOException(new java.io.IOException());", "UncheckedIOException"}};
        for (String[] fault : faults) {
            String classPath = withAgent("", "if (assignment.remainingValues(0) == 9) { " + fault[0] + " }");
            for (String format : new String[] {"report", "csv", "grid", "line"}) {
                File errors = folder.newFile();
                process = Jdk.java("-cp", classPath, "sudoku.Main", "--solver", "mrv", "--format", format,
                        "puzzles/02-wikipedia.txt", "puzzles/fewer-givens/00-givens.txt").redirectError(errors).start();
                assertHas(all(process.getInputStream()).replaceAll("\\D", ""), Samples.SOLUTION);
                assertEquals(3, process.waitFor());
                assertHas(Samples.text(errors.getPath()), "00-givens.txt: the solver mrv crashed: ", fault[1],
                        "    at sudoku.MrvAgent.selectUnassignedVariable(MrvAgent.java:");
            }
        }
    }

    @Test
    public void aCrashBeforeAnySearchExitsThreeToo() throws Exception {
        String classPath = withAgent("int[] scores = new int[-1];", "");
        process = Jdk.java("-cp", classPath, "sudoku.Main", "puzzles/02-wikipedia.txt").start();
        assertHas(all(process.getErrorStream()), "the program crashed", "NegativeArraySize", "(MrvAgent.java:");
        assertEquals(3, process.waitFor());
    }

    @Test
    public void oneNewEntryOffersAFifthSolver() throws Exception {
        String classPath = Jdk.compile(folder.getRoot(), "Solver", Samples.text("src/sudoku/console/Solver.java")
                .replace("enum Solver {", "enum Solver { NEW(\"Last cell first\", BruteForceAgent.reversed()),"));
        process = Jdk.java("-cp", classPath, "sudoku.Main", "--solver", "mrv,brute,new,color,fast",
                "puzzles/02-wikipedia.txt", "puzzles/05-ai-escargot.txt").start();
        assertHas(all(process.getInputStream()).replaceAll(" +", " "), "Last cell first", "\nnew 8,825 ",
                "02-wikipedia.txt 239 37,652 8,825 239 0 1", "05-ai-escargot.txt 1,723 80,491 570,469 9,400 11 1");
    }

    @Test
    public void ctrlCPrintsTheCountsSoFarAndExitsAsHelpSays() throws Exception {
        assumeTrue("needs Unix signals", File.separatorChar == '/');
        // A background job ignores Ctrl-C, and so do its children unless env resets the signal.
        assumeTrue("needs GNU env", new ProcessBuilder("env", "--default-signal=INT", "true").start().waitFor() == 0);
        ProcessBuilder builder = Jdk.java("-jar", "sudoku.jar", "--trace", "--solver", "brute",
                "puzzles/07-figure-2.txt");
        // The shell tells the process id.
        builder.command().addAll(0, Arrays.asList("sh", "-c", "echo $$; exec env --default-signal=INT \"$0\" \"$@\""));
        process = builder.start();
        BufferedReader out = reader(process.getInputStream());
        String id = out.readLine();
        assertTrue(out.lines().anyMatch(line -> line.endsWith("placed")));
        new ProcessBuilder("sh", "-c", "kill -INT " + id).start().waitFor();
        String said = all(process.getErrorStream());
        assertTrue(said, said.matches(".*stopped: Brute-force agent, [\\d,]+ attempts and [\\d,]+ placed so far"));
        assertHas(Run.of("", "--help").out, "Ctrl-C", "exits with " + process.waitFor() + ".");
    }

    /** Nobody reads the trace, as when a pager shows its first screen. */
    @Test
    public void aSignalEndsTheRunWhileBothOutputsAreAFullPipe() throws Exception {
        assumeTrue("needs Unix signals", File.separatorChar == '/');
        for (String format : new String[] {"report", "csv"}) {
            ProcessBuilder builder = Jdk.java("-jar", "sudoku.jar", "--trace", "--solver", "brute", "--format", format,
                    "puzzles/09-anti-brute-force.txt").redirectErrorStream(true);
            builder.command().addAll(0, Arrays.asList("sh", "-c", "echo $$; exec \"$0\" \"$@\""));
            process = builder.start();
            String id = reader(process.getInputStream()).readLine();
            for (int waiting = 0; waiting == 0 || waiting < process.getInputStream().available(); Thread.sleep(500)) {
                waiting = process.getInputStream().available();
            }
            // The trace may leave room for one short line.
            new ProcessBuilder("sh", "-c", "timeout 1 yes >/proc/" + id + "/fd/2; kill " + id).start().waitFor();
            assertEquals(128 + 15, process.waitFor());
        }
    }

    @Test
    public void anAnswerComesBeforeTheInputEnds() throws Exception {
        start("-jar sudoku.jar --format line -");
        BufferedReader answers = reader(process.getInputStream());
        String line = Samples.WIKIPEDIA + "\n";
        String banded = Samples.rows(Samples.WIKIPEDIA, "\n").replaceAll("((.*\n){3})", "$1\n");
        for (String puzzle : new String[] {line, line + "\n", line + "# note\n", banded,
            Samples.inCspFormat(Samples.WIKIPEDIA, "\r\n")}) {
            process.getOutputStream().write(puzzle.getBytes(StandardCharsets.US_ASCII));
            process.getOutputStream().flush();
            assertEquals(Samples.SOLUTION, answers.readLine());
        }
    }

    @Test
    public void aHugeLineGetsAMessageInLittleMemory() throws Exception {
        start("-Xmx64m -jar sudoku.jar --format line -");
        feed(Layout.repeat("1", 1_000_000), 200, "\n" + Samples.WIKIPEDIA);
        assertEquals("invalid\n" + Samples.SOLUTION, all(process.getInputStream()));
        assertTrue(all(process.getErrorStream()).contains("line 1: found over 20000 characters"));
        assertEquals(2, process.waitFor());
    }

    @Test
    public void deeplyIndentedRowsFitInLittleMemory() throws Exception {
        start("-Xmx32m -jar sudoku.jar --format line -");
        feed(Samples.rows(Samples.WIKIPEDIA, "\n").replaceAll("(?m)^", Layout.repeat(" ", 19_000)), 334, "");
        assertEquals(334, reader(process.getInputStream()).lines().filter(Samples.SOLUTION::equals).count());
    }

    @Test
    public void gridsWithNothingBetweenThemFitInLittleMemory() throws Exception {
        start("-Xmx64m -jar sudoku.jar --format line -");
        feed("Monday\n" + Layout.repeat(Samples.rows(Samples.WIKIPEDIA, "\n"), 20_000), 1, "");
        assertEquals(20_000, reader(process.getInputStream()).lines().filter(Samples.SOLUTION::equals).count());
    }

    @Test
    public void aMillionPuzzlesFitInLittleMemory() throws Exception {
        start("-Xmx32m -jar sudoku.jar --format line -");
        feed(Layout.repeat(Samples.WIKIPEDIA + "\n", 1000), 1000, "");
        assertEquals(1_000_000, reader(process.getInputStream()).lines().filter(Samples.SOLUTION::equals).count());
        assertEquals(0, process.waitFor());
    }
}
