package sudoku;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;

import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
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

    @Test
    public void warnsWhereGivensClashInAGridWhoseSizeWasGuessed() throws IOException {
        String sixteenSmallOnes = Samples.repeat(".21414.24.21.14.\n3.141.324.212.43\n", 8);
        PuzzleReader reader = new PuzzleReader(Run.stream("Small ones\n" + sixteenSmallOnes), false);
        assertEquals(16, reader.next().get().geometry().size());
        assertEquals(1, reader.warnings().size());
        Run.assertHas(reader.warnings().get(0), "line 2", "16x16", "clash");
    }

    @Test
    public void warnsWhereHeadingsStandInForALostRow() throws IOException {
        String eightRows = Samples.rows(Samples.WIKIPEDIA, "\n").substring(0, 80).replaceAll("(.)", "$1 ");
        PuzzleReader reader = new PuzzleReader(Run.stream("1 2 3 4 5 6 7 8 9\n" + eightRows), false);
        reader.next();
        Run.assertHas(reader.warnings().get(0), "line 1", "clash");
    }

    @Test
    public void whatFollowsAHandoutPuzzleKeepsItsLineNumbers() throws IOException {
        String first = Samples.inCspFormat(Samples.WIKIPEDIA, "\r\n");
        PuzzleReader reader = new PuzzleReader(Run.stream(first + Samples.UNSOLVABLE + "\r\n53..7"), false);
        assertEquals(Samples.WIKIPEDIA, Samples.line(reader.next().get()));
        assertEquals(Samples.UNSOLVABLE, Samples.line(reader.next().get()));
        assertEquals(14, reader.lineNumber());
        assertFalse(reader.next().isPresent());
        Run.assertHas(reader.warnings().get(0), "line 15");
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
}
