package sudoku;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;
import static sudoku.Run.assertHas;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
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

    private static ProcessBuilder program(String... args) {
        ProcessBuilder java = Jdk.java("-cp", "sudoku.jar", "sudoku.ColoringMain");
        java.command().addAll(Arrays.asList(args));
        return java;
    }

    /** The exit status, the output and the message, parted by bars. */
    private String run(String input, String... args) throws IOException, InterruptedException {
        File in = Files.write(folder.newFile().toPath(), input.getBytes(StandardCharsets.UTF_8)).toFile();
        File output = folder.newFile();
        Process process = program(args).redirectInput(in).redirectOutput(output).start();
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
    public void answersInTheInputsLineEnding() throws Exception {
        for (String ending : new String[] {"\n", "\r\n"}) {
            assertEquals("0|" + Samples.rows(Samples.SOLUTION, ending) + "|",
                    run(Samples.rows(Samples.WIKIPEDIA, ending)));
        }
    }

    @Test
    public void takesAByteOrderMarkSpacesEmptyLinesAndZeros() throws Exception {
        String rows = Samples.rows(Samples.WIKIPEDIA.replace('.', '0'), " \n ");
        assertEquals("0|" + Samples.rows(Samples.SOLUTION, "\n") + "|", run("\uFEFF\n\n" + rows + "\n\n"));
    }

    @Test
    public void symbolsBeyondAsciiAreWrittenInUtf8() throws Exception {
        File output = folder.newFile();
        Process process = program().redirectOutput(output).start();
        try (OutputStream in = process.getOutputStream()) {
            String puzzle = Samples.inCspFormat(Samples.WIKIPEDIA, "\n").replace('1', '\u03B1');
            in.write(puzzle.getBytes(StandardCharsets.UTF_8));
        }
        assertEquals(0, process.waitFor());
        String rows = Samples.rows(Samples.SOLUTION, "\n").replace('1', '\u03B1');
        assertArrayEquals(rows.getBytes(StandardCharsets.UTF_8), Files.readAllBytes(output.toPath()));
    }

    @Test
    public void readsOneNamedFileAndRefusesOtherArguments() throws Exception {
        String massey = "puzzles/coloring/massey.txt";
        assertEquals("0|" + Samples.text("puzzles/coloring/massey-solution.txt") + "|", run("", massey));
        for (String[] args : new String[][] {{"--help"}, {"absent.txt"}, {"puzzles"}, {massey, massey}}) {
            assertTrue(run("", args).matches("2\\|\\|usage: .*"));
        }
    }

    @Test
    public void aLostAnswerExitsThree() throws Exception {
        assumeTrue("needs Linux", new File("/dev/full").exists());
        Process process = program("puzzles/coloring/massey.txt").redirectOutput(new File("/dev/full")).start();
        assertEquals("cannot write the answer", Jdk.all(process.getErrorStream()));
        assertEquals(3, process.waitFor());
    }

    @Test
    public void aLongSearchSaysThatItGoesOn() throws Exception {
        Process process = program("puzzles/unsolvable/norvig.txt").start();
        try {
            assertHas(Jdk.reader(process.getErrorStream()).readLine(), "Still searching", "--color");
        } finally {
            process.destroy();
        }
    }

    @Test
    public void noSolutionExitsOne() throws Exception {
        assertEquals("1||no solution", run(Samples.rows(Samples.UNSOLVABLE, "\r\n")));
        assertHas(run(Samples.rows(Samples.CLASHING, "\r\n")), "1||", "no solution", "r1c1 and r1c3");
    }

    @Test
    public void badInputExitsTwoAndNamesTheLine() throws Exception {
        String rows = Samples.rows(Samples.WIKIPEDIA, "\n");
        String advice = "java -jar sudoku.jar --color";
        assertHas(run(""), "2||line 1: ", "it is empty", advice);
        assertHas(run(rows.replace("6..195...", "6..195..")), "2||line 2: found 8 characters", advice);
        assertHas(run(rows.replace("6..195...", "6..l95...")), "2||line 2: ", "cell 4", advice);
        assertHas(run("Monday\n" + rows), "2||line 1: ", advice);
        assertHas(run(rows + "\n" + rows), "2||line 11: ", "just one puzzle", advice);
    }
}
