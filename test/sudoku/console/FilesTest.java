package sudoku.console;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assume.assumeTrue;
import static sudoku.Run.assertHas;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import sudoku.Run;
import sudoku.Samples;

/** The files and folders that a command line names. */
public class FilesTest {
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
