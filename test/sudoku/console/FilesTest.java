package sudoku.console;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assume.assumeTrue;
import static sudoku.Run.assertHas;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import sudoku.Jdk;
import sudoku.Run;
import sudoku.Samples;

/** The files and folders that a command line names. */
public class FilesTest {
    /** Not a test of speed: it turns a hang into a failure. */
    private static final int HANG_MILLIS = 120_000;

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private void save(String name, String text) throws IOException {
        Files.write(folder.newFile(name).toPath(), text.getBytes(StandardCharsets.US_ASCII));
    }

    private static Run solve(String path) {
        return new Run(Run.stream(""), StandardCharsets.UTF_8, false, "--format", "line", path);
    }

    @Test
    public void whatAFolderRunSkipsIsNamedInOneLineExceptMacCompanions() throws IOException {
        save("b.TXT", Samples.WIKIPEDIA);
        save("a.txt", Samples.UNSOLVABLE);
        save("._a.txt", "\0\5\26\7");
        save("c.sdk", Samples.WIKIPEDIA);
        folder.newFolder("more.txt");
        Run run = solve(folder.getRoot().getPath());
        assertEquals("1 no solution\n" + Samples.SOLUTION + "\n", run.status + " " + run.out);
        assertEquals("Note: skipped in " + folder.getRoot() + " (subfolders and files not .txt): c.sdk, more.txt"
                + File.separator + "\n",
                run.err);
    }

    /** The output's name sorts first, in the middle and last. */
    @Test(timeout = HANG_MILLIS)
    public void aRunDoesNotSolveItsOwnOutput() throws Exception {
        for (String name : new String[] {"a.txt", "c.txt", "e.txt"}) {
            // Each has a folder of its own, as Windows may not yet let the last one be deleted.
            File puzzles = folder.newFolder();
            save(puzzles.getName() + "/b.txt", Samples.WIKIPEDIA);
            save(puzzles.getName() + "/d.txt", Samples.WIKIPEDIA);
            File output = new File(puzzles, name);
            String[] wildcard = Stream.of("b.txt", "d.txt", name).sorted()
                    .map(any -> new File(puzzles, any).getPath()).toArray(String[]::new);
            assertEquals(2, reportsAfter(Redirect.to(output), puzzles.getPath()));
            assertEquals(4, reportsAfter(Redirect.appendTo(output), puzzles.getPath()));
            assertEquals(2, reportsAfter(Redirect.to(output), wildcard));
        }
    }

    @Test(timeout = HANG_MILLIS)
    public void aLoneFileThatGetsTheOutputTooIsSolvedOnce() throws Exception {
        save("a.txt", Samples.WIKIPEDIA + "\n");
        File file = new File(folder.getRoot(), "a.txt");
        assertEquals(1, reportsAfter(Redirect.appendTo(file), file.getPath()));
    }

    /** As with tee or PowerShell, the file is not the process's own standard output. */
    @Test(timeout = HANG_MILLIS)
    public void aFileThatFillsUpDuringTheRunIsItsOutput() throws IOException {
        save("a.txt", Samples.WIKIPEDIA);
        File output = folder.newFile("b.txt");
        try (OutputStream out = new FileOutputStream(output)) {
            EncodedStream both = new EncodedStream(out, StandardCharsets.UTF_8);
            assertEquals(0, Run.status(new Terminal(null, both, both, false, false), folder.getRoot().getPath()));
        }
        assertEquals(1, reportsIn(output));
    }

    @Test(timeout = HANG_MILLIS)
    public void runsSideBySideTakeNoPuzzleForTheirOutput() throws IOException {
        for (int i = 0; i < 300; i++) {
            save(i + ".txt", Samples.WIKIPEDIA);
        }
        IntStream.range(0, 8).parallel()
                .forEach(run -> assertEquals(300, solve(folder.getRoot().getPath()).lines().size()));
    }

    private static int reportsAfter(Redirect output, String... paths) throws IOException, InterruptedException {
        ProcessBuilder java = Jdk.java("-jar", "sudoku.jar");
        java.command().addAll(Arrays.asList(paths));
        Process process = java.redirectOutput(output).start();
        try {
            assertEquals(0, process.waitFor());
        } finally {
            process.destroy();
        }
        return reportsIn(output.file());
    }

    private static int reportsIn(File output) throws IOException {
        return Samples.text(output.getPath()).split("MRV agent").length - 1;
    }

    @Test
    public void eachFileIsAnsweredInItsOwnSymbols() throws IOException {
        save("a.txt", Samples.WIKIPEDIA);
        save("b.txt", "9\n9\nA,B,C,D,E,F,G,H,I\n" + Samples.rows(inLetters(Samples.WIKIPEDIA).replace('.', '-'), "\n"));
        assertEquals(Arrays.asList(Samples.SOLUTION, inLetters(Samples.SOLUTION)),
                solve(folder.getRoot().getPath()).lines());
    }

    private static String inLetters(String cells) {
        return Samples.line(Samples.givens(Samples.parse(cells)), Arrays.asList("ABCDEFGHI".split("")));
    }

    @Test
    public void manySkippedFilesAreCounted() throws IOException {
        for (int i = 1; i <= 8; i++) {
            save(i + ".sdk", Samples.WIKIPEDIA);
        }
        Run run = solve(folder.getRoot().getPath());
        assertHas(run.err, "no .txt file", ": 1.sdk, 2.sdk, 3.sdk, 4.sdk, 5.sdk and 3 more\n");
        assertEquals(2, run.status);
    }

    @Test
    public void theProjectsOwnFolderGivesNoError() {
        Run run = solve("puzzles");
        assertEquals(0, run.status);
        assertHas(run.err, "Note:", "coloring", "fewer-givens", "unsolvable");
        assertFalse(run.err.contains("sudoku:"));
        assertEquals("", solve("puzzles/fewer-givens").err);
    }

    @Test
    public void aFinalQuoteFromPowerShellIsDropped() throws IOException {
        File puzzles = folder.newFolder("my puzzles");
        save("my puzzles/a.txt", Samples.WIKIPEDIA);
        Run run = solve(puzzles + "\"");
        assertEquals("0 " + Samples.SOLUTION + "\n", run.status + " " + run.out + run.err);
        assertHas(solve(puzzles + "\" --reverse").err, "leave out the \\");
    }

    @Test
    public void aNameThatReallyEndsInAQuoteKeepsIt() throws IOException {
        assumeTrue("Windows has no such names", File.separatorChar == '/');
        save("a\"", Samples.WIKIPEDIA);
        assertEquals(Samples.SOLUTION + "\n", solve(folder.getRoot() + "/a\"").out);
    }

    @Test
    public void onlyAGarbledNameIsBlamedOnTheLocale() {
        assertHas(solve("caf\uFFFD.txt").err, "locale cannot represent");
        for (String name : new String[] {"cafe.txt", "puzzle?.txt"}) {
            assertHas(solve(name).err, name + ": no such file or folder");
            assertFalse(solve(name).err.contains("locale"));
        }
    }
}
