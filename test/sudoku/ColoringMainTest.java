package sudoku;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static sudoku.Run.assertHas;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.rules.Timeout;

/** The coloring homework's own program, run as its graders run it. */
public class ColoringMainTest {
    /** Not a test of speed: it turns a hang into a failure. */
    @Rule
    public final Timeout hang = Timeout.seconds(120);

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private static ProcessBuilder program() {
        return Jdk.java("-cp", "sudoku.jar", "sudoku.ColoringMain");
    }

    /** The exit status, the output and the message, parted by bars. */
    private String run(String input) throws IOException, InterruptedException {
        File output = folder.newFile();
        Process process = program().redirectOutput(output).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.US_ASCII));
        }
        return process.waitFor() + "|" + Samples.text(output.getPath()) + "|" + Jdk.all(process.getErrorStream());
    }

    @Test
    public void matchesTheSolutionFilesByteForByte() throws Exception {
        for (String name : new String[] {"puzzles/coloring/wikipedia", "puzzles/coloring/massey"}) {
            File output = folder.newFile();
            assertEquals(0, program().redirectInput(new File(name + ".txt")).redirectOutput(output).start().waitFor());
            byte[] solution = Files.readAllBytes(Paths.get(name + "-solution.txt"));
            assertArrayEquals(solution, Files.readAllBytes(output.toPath()));
        }
    }

    @Test
    public void keepsTheLineEndingAndSpacesOnlyLongSymbols() throws Exception {
        assertEquals("0|" + Samples.rows(Samples.SOLUTION, "\n") + "|", run(Samples.rows(Samples.WIKIPEDIA, "\n")));
        assertHas(run("4\r4\ra,bb,c,d\ra bb c d\r----\r----\r----\r"), "0|a bb c d\r");
    }

    @Test
    public void answersNineRowsBeforeTheInputEnds() throws Exception {
        Process process = program().start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(Samples.rows(Samples.WIKIPEDIA, "\r\n").getBytes(StandardCharsets.US_ASCII));
            in.flush();
            assertEquals("534678912", Jdk.reader(process.getInputStream()).readLine());
        }
        assertEquals(0, process.waitFor());
    }

    @Test
    public void noSolutionExitsOne() throws Exception {
        assertEquals("1||standard input: no solution", run(Samples.rows(Samples.UNSOLVABLE, "\r\n")));
        assertHas(run(Samples.rows(Samples.CLASHING, "\r\n")), "1||", "no solution", "r1c1 and r1c3");
    }

    @Test
    public void badInputExitsTwoAndNamesTheLine() throws Exception {
        String rows = Samples.rows(Samples.WIKIPEDIA, "\n");
        assertHas(run(""), "2||", "it is empty");
        assertHas(run(rows.replace("6..195...", "6..195..")), "2||", "line 2: found 8 cells");
        assertHas(run(rows + "\n" + rows), "2|534678912", "line 11: found a second puzzle");
    }
}
