package sudoku;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assume.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The reader as another program uses it. The styles of files are tested in package sudoku.text. */
public class PuzzleReaderTest {
    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private Path file(String text) throws IOException {
        return Files.write(folder.newFile().toPath(), text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    public void readsEveryPuzzleOfAFile() throws IOException {
        List<Puzzle> puzzles = PuzzleReader.read(file(Samples.WIKIPEDIA + "\n4\n4\na,b,c,d\nb---\n----\n----\n---a"));
        assertEquals(2, puzzles.size());
        assertEquals(Samples.WIKIPEDIA, Samples.line(puzzles.get(0)));
        assertEquals("b..............a", Samples.line(puzzles.get(1)));
        assertThrows(UnsupportedOperationException.class, () -> puzzles.get(0).symbols().set(0, "x"));
        assertThrows(UnsupportedOperationException.class, () -> puzzles.get(1).symbols().set(0, "x"));
    }

    @Test(timeout = 60_000)
    public void readsANamedPipe() throws Exception {
        assumeTrue("needs Unix", File.separatorChar == '/');
        String pipe = new File(folder.getRoot(), "pipe").getPath();
        assertEquals(0, new ProcessBuilder("mkfifo", pipe).start().waitFor());
        new ProcessBuilder("sh", "-c", "cat puzzles/02-wikipedia.txt > \"$0\"", pipe).start();
        assertEquals(Samples.WIKIPEDIA, Samples.line(PuzzleReader.read(Paths.get(pipe)).get(0)));
    }

    @Test
    public void parsesATextAsItReadsAFile() throws IOException {
        String text = Samples.WIKIPEDIA + "\n4\n4\n\u03B1,b,c,d\n\u03B1---\n----\n----\n---b";
        assertEquals(PuzzleReader.read(file(text)).toString(), PuzzleReader.parse(text).toString());
        assertEquals("\u03B1..............b", Samples.line(PuzzleReader.parse(text).get(1)));
        Run.assertHas(assertThrows(BadInputException.class, () -> PuzzleReader.parse("")).getMessage(), "empty");
    }

    @Test
    public void whatFollowsAHandoutPuzzleKeepsItsLineNumbers() throws IOException {
        String first = Samples.inCspFormat(Samples.WIKIPEDIA, "\r\n");
        String list = Samples.UNSOLVABLE + "\r\n" + Samples.WIKIPEDIA.substring(1);
        PuzzleReader reader = new PuzzleReader(Run.stream(first + list), false);
        assertEquals(Samples.WIKIPEDIA, Samples.line(reader.next().get()));
        assertEquals(Samples.UNSOLVABLE, Samples.line(reader.next().get()));
        assertEquals(14, reader.lineNumber());
        Run.assertHas(assertThrows(BadInputException.class, reader::next).getMessage(), "line 15");
        assertFalse(reader.next().isPresent());
    }

    @Test
    public void aRowLikeThoseOfAHandoutPuzzleIsRefusedAfterIt() throws IOException {
        String[] files = {Samples.rows(Samples.WIKIPEDIA, "\n") + "\n..6.9....",
            Samples.inCspFormat(Samples.WIKIPEDIA, "\n") + "\n--6-9----"};
        for (String file : files) {
            PuzzleReader reader = new PuzzleReader(Run.stream(file), false);
            assertEquals(Samples.WIKIPEDIA, Samples.line(reader.next().get()));
            Run.assertHas(assertThrows(BadInputException.class, reader::next).getMessage(), "breaks off");
        }
    }

    @Test
    public void aHeadersOrderOfValuesHoldsForALaterGridInTheColoringFormat() throws IOException {
        String first = Samples.inCspFormat(Samples.WIKIPEDIA, "\n").replace("1,2,3,4,5,6,7,8,9", "9,8,7,6,5,4,3,2,1");
        List<Puzzle> puzzles = PuzzleReader.parse(first + "\n" + Samples.rows(Samples.WIKIPEDIA, "\n"));
        assertEquals("9", puzzles.get(1).symbols().get(0));
    }

    @Test
    public void anOpenPipeIsNotReadPastTheEmptyLineAfterAGrid() throws IOException {
        String topless = "........." + Samples.WIKIPEDIA.substring(9);
        String sheet = Samples.rows(topless, "\n").replaceAll("(?<=.)(?=.)", ",").replace(".", "");
        for (String grid : new String[] {Samples.inCspFormat(topless, "\n"), sheet}) {
            InputStream silence = new InputStream() {
                @Override
                public int read() {
                    throw new AssertionError("waited for more after\n" + grid);
                }
            };
            InputStream pipe = new SequenceInputStream(Run.stream(grid + "\n" + grid + "\n"), silence);
            PuzzleReader reader = new PuzzleReader(pipe, false);
            assertEquals(topless, Samples.line(reader.next().get()));
            assertEquals(topless, Samples.line(reader.next().get()));
        }
    }

    @Test
    public void badInputThrowsAndNamesTheLine() throws IOException {
        Path damaged = file(Samples.WIKIPEDIA + "\n" + Samples.WIKIPEDIA.substring(1));
        Run.assertHas(assertThrows(BadInputException.class, () -> PuzzleReader.read(damaged)).getMessage(), "line 2");
        Path empty = file("");
        assertThrows(BadInputException.class, () -> PuzzleReader.read(empty));
    }

    /** The timeout turns a hang into a failure. */
    @Test(timeout = 60_000)
    public void aLineThatNeverEndsIsRefusedOnceItPassesTheLimit() throws IOException {
        for (String before : new String[] {"", "7\n", "9\n9\n", "[\n5,\n", "53..7....\n"}) {
            for (char endless : new char[] {'1', ',', ' '}) {
                InputStream in = new SequenceInputStream(Run.stream(before), new InputStream() {
                    @Override
                    public int read() {
                        return endless;
                    }
                });
                PuzzleReader reader = new PuzzleReader(in, false);
                String message = assertThrows(BadInputException.class, reader::next).getMessage();
                if (message.contains("breaks off")) {
                    message = assertThrows(BadInputException.class, reader::next).getMessage();
                }
                Run.assertHas(message, "line " + before.split("\n", -1).length, "over 20000 characters");
            }
        }
    }
}
