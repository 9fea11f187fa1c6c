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
        return run(new String[] {input}, args);
    }

    /** There is a pause before each part of the input but the first. */
    private String run(String[] parts, String... args) throws IOException, InterruptedException {
        File output = folder.newFile();
        Process process = program(args).redirectOutput(output).start();
        try (OutputStream in = process.getOutputStream()) {
            for (int i = 0; i < parts.length; i++) {
                Thread.sleep(i == 0 ? 0 : 1500);
                in.write(parts[i].getBytes(StandardCharsets.US_ASCII));
                in.flush();
            }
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
    public void symbolsBeyondAsciiAreWrittenInUtf8() throws Exception {
        String header = "4\n4\n\u03B1,b,c,d\n";
        String rows = "\u03B1bcd\ncd\u03B1b\nb\u03B1dc\ndcb\u03B1\n";
        File puzzle = folder.newFile();
        Files.write(puzzle.toPath(), (header + rows.replaceFirst(".", "-")).getBytes(StandardCharsets.UTF_8));
        File output = folder.newFile();
        assertEquals(0, program(puzzle.getPath()).redirectOutput(output).start().waitFor());
        assertArrayEquals(rows.getBytes(StandardCharsets.UTF_8), Files.readAllBytes(output.toPath()));
    }

    @Test
    public void answersAtAnEmptyLineBeforeTheInputEnds() throws Exception {
        Process process = program().start();
        try (OutputStream in = process.getOutputStream()) {
            in.write((Samples.rows(Samples.WIKIPEDIA, "\r\n") + "\r\n").getBytes(StandardCharsets.US_ASCII));
            in.flush();
            assertEquals("534678912", Jdk.reader(process.getInputStream()).readLine());
        }
        assertEquals(0, process.waitFor());
    }

    @Test
    public void aPauseInTheInputChangesNothing() throws Exception {
        String rows = Samples.rows(Samples.WIKIPEDIA, "\n");
        String sheet = ",,,,,,,,\n,,,,,,,,\n" + rows.replaceAll("(.)(?=.)", "$1,").replace(".", "");
        assertEquals("0|" + Samples.rows(Samples.SOLUTION, "\n") + "|", run(sheet.split("(?=,,,4,1,9)")));
        assertHas(run(("53..7....\n" + rows).split("(?=....8..79)")), "2||line 2: ", "each once");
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
        assertHas(run(""), "2||", "it is empty");
        assertHas(run(rows.replace("6..195...", "6..195..")), "2||", "line 2: found 8 cells");
        assertHas(run(rows + "\n" + rows), "2|534678912", "line 11: found a second puzzle");
    }
}
