package sudoku.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.BadInputException;
import sudoku.Puzzle;
import sudoku.PuzzleReader;
import sudoku.Samples;

/** All that PuzzleReader finds in a file: each puzzle as its cells run together, and each refusal after a "!". */
public final class Found {
    private Found() { }

    public static List<String> of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    static List<String> of(byte[] bytes) {
        try {
            return all(new PuzzleReader(new ByteArrayInputStream(bytes), false));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> all(PuzzleReader reader) throws IOException {
        List<String> found = new ArrayList<>();
        while (true) {
            try {
                Optional<Puzzle> puzzle = reader.next();
                if (!puzzle.isPresent()) {
                    return found;
                }
                found.add(Samples.line(puzzle.get()));
            } catch (BadInputException refusal) {
                found.add("!" + refusal.getMessage());
            }
        }
    }
}
