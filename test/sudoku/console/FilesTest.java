package sudoku.console;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assume.assumeTrue;
import static sudoku.Run.assertHas;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.stream.Collectors;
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
                + File.separator + "\n", run.err);
    }

    /** The output's name sorts first, in the middle and last. */
    @Test(timeout = HANG_MILLIS)
    public void aRunSkipsItsOwnNewOutputAndRefusesOneThatItAddsTo() throws Exception {
        for (String name : new String[] {"a.txt", "c.txt", "e.txt"}) {
            // Each has a folder of its own, as Windows may not yet let the last one be deleted.
            File puzzles = folder.newFolder();
            save(puzzles.getName() + "/b.txt", Samples.WIKIPEDIA);
            save(puzzles.getName() + "/d.txt", Samples.WIKIPEDIA);
            File output = new File(puzzles, name);
            String[] wildcard = Stream.of("b.txt", "d.txt", name).sorted()
                    .map(any -> new File(puzzles, any).getPath()).toArray(String[]::new);
            assertHas(errorsOf(0, Redirect.to(output), puzzles.getPath()), "skipped ", name);
            assertEquals(2, reportsIn(output));
            assertHas(errorsOf(0, Redirect.to(output), wildcard), "skipped ", name);
            assertEquals(2, reportsIn(output));
            assertHas(errorsOf(0, Redirect.to(output), "--format", "line", puzzles.getPath()), "skipped ", name);
            assertEquals(Arrays.asList(Samples.SOLUTION, Samples.SOLUTION), Files.readAllLines(output.toPath()));
            assertHas(errorsOf(2, Redirect.appendTo(output), "--format", "line", puzzles.getPath()),
                    name + ": ", "changed during the run");
        }
    }

    @Test(timeout = HANG_MILLIS)
    public void aLoneFileThatGetsTheOutputTooIsSolvedOnceAndRefused() throws Exception {
        save("a.txt", Samples.WIKIPEDIA + "\n");
        File file = new File(folder.getRoot(), "a.txt");
        assertHas(errorsOf(2, Redirect.appendTo(file), file.getPath()), "a.txt: ", "changed during the run");
        assertEquals(1, reportsIn(file));
    }

    /** The output's name sorts first and last. */
    @Test(timeout = HANG_MILLIS)
    public void anOutputThatAlreadyHoldsTextGetsOneRefusal() throws Exception {
        for (String name : new String[] {"a.txt", "c.txt"}) {
            File puzzles = folder.newFolder();
            save(puzzles.getName() + "/b.txt", Samples.WIKIPEDIA);
            save(puzzles.getName() + "/" + name, "Monday\n");
            File output = new File(puzzles, name);
            assertHas(errorsOf(2, Redirect.appendTo(output), "--format", "line", puzzles.getPath()), "changed during");
            assertEquals(Arrays.asList(Samples.SOLUTION, "Monday", "invalid"),
                    Files.readAllLines(output.toPath()).stream().sorted().collect(Collectors.toList()));
        }
    }

    @Test
    public void anEmptyArgumentIsRefusedAndCostsNoOtherAnswer() {
        Run run = Run.of(Samples.WIKIPEDIA, "--format line  -");
        assertEquals("2 invalid\n" + Samples.SOLUTION + "\n", run.status + " " + run.out);
        assertHas(run.err, "an empty argument");
    }

    @Test
    public void anEmptyFileIsSkippedBesideAPuzzleAndRefusedWithoutOne() throws IOException {
        save("a.txt", "");
        Run alone = solve(folder.getRoot().getPath());
        assertEquals("2 invalid\n", alone.status + " " + alone.out);
        save("c.txt", "");
        Run allEmpty = solve(folder.getRoot().getPath());
        assertEquals("2 invalid\ninvalid\n", allEmpty.status + " " + allEmpty.out);
        assertHas(allEmpty.err, "a.txt: line 1: found no puzzle (it is empty)", "c.txt");
        String empty = new File(folder.getRoot(), "a.txt").getPath();
        assertEquals(0, new Run(Run.stream(Samples.WIKIPEDIA), StandardCharsets.UTF_8, false, empty, "-").status);
        save("b.txt", Samples.WIKIPEDIA);
        Run several = solve(folder.getRoot().getPath());
        assertEquals("0 " + Samples.SOLUTION + "\n", several.status + " " + several.out);
        assertHas(several.err, "Note: skipped", "a.txt", "empty");
    }

    /** The puzzle is saved as the answer to b.txt is printed: to a file read before, being read, and still to come. */
    @Test(timeout = HANG_MILLIS)
    public void aPuzzleSavedDuringTheRunIsNotLostInSilence() throws IOException {
        for (String name : new String[] {"a.txt", "b.txt", "c.txt"}) {
            File puzzles = folder.newFolder();
            save(puzzles.getName() + "/a.txt", Samples.WIKIPEDIA + "\n");
            save(puzzles.getName() + "/b.txt", Samples.UNSOLVABLE + "\n");
            save(puzzles.getName() + "/c.txt", Samples.WIKIPEDIA + "\n");
            Path edited = new File(puzzles, name).toPath();
            OutputStream out = new ByteArrayOutputStream() {
                @Override
                public void flush() throws IOException {
                    if (toString().contains("no-solution") && Files.readAllLines(edited).size() == 1) {
                        Files.write(edited, Arrays.asList(Samples.WIKIPEDIA), StandardOpenOption.APPEND);
                    }
                }
            };
            OutputStream err = new ByteArrayOutputStream();
            Terminal terminal = new Terminal(Run.stream(""), new EncodedStream(out, StandardCharsets.UTF_8),
                    new EncodedStream(err, StandardCharsets.UTF_8), false);
            assertEquals(2, Run.status(terminal, "--format", "csv", puzzles.getPath()));
            assertHas(err.toString(), name + ": ", "changed during the run");
            assertEquals(err.toString(), 1, err.toString().split("\n").length);
        }
    }

    private String errorsOf(int status, Redirect output, String... args) throws IOException, InterruptedException {
        ProcessBuilder java = Jdk.java("-jar", "sudoku.jar");
        java.command().addAll(Arrays.asList(args));
        Process process = java.redirectOutput(output).start();
        try {
            String errors = Jdk.all(process.getErrorStream());
            assertEquals(errors, status, process.waitFor());
            return errors;
        } finally {
            process.destroy();
        }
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
