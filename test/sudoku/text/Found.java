package sudoku.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.BadInputException;
import sudoku.PuzzleReader;
import sudoku.Samples;

/** All that a reader finds in a file: each grid as its cells run together, and each fault after a "!". */
public final class Found {
    /** Gives one grid after another. */
    private interface Reader {
        Optional<String> next() throws IOException, Fault;
    }

    private Found() { }

    public static List<String> of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    /** What the tolerant reader finds by itself. */
    static List<String> of(byte[] bytes) {
        try {
            GridReader reader = new GridReader(new ByteArrayInputStream(bytes), false);
            return all(() -> reader.next().map(grid -> Samples.line(grid.values, grid.symbols)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a user gets, for whom HandoutReader goes first. */
    static List<String> byPuzzleReader(byte[] bytes) throws IOException {
        PuzzleReader reader = new PuzzleReader(new ByteArrayInputStream(bytes), false);
        return all(() -> reader.next().map(Samples::line));
    }

    private static List<String> all(Reader reader) throws IOException {
        List<String> found = new ArrayList<>();
        while (true) {
            try {
                Optional<String> grid = reader.next();
                if (!grid.isPresent()) {
                    return found;
                }
                found.add(grid.get());
            } catch (Fault | BadInputException fault) {
                found.add("!" + fault.getMessage());
            }
        }
    }
}
