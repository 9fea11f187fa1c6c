package sudoku.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.Samples;

/** All that the tolerant reader finds in a file: each grid as its cells run together, and each fault after a "!". */
public final class Found {
    private Found() { }

    public static List<String> of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    static List<String> of(byte[] bytes) {
        List<String> found = new ArrayList<>();
        try {
            for (GridReader reader = new GridReader(new ByteArrayInputStream(bytes), false);;) {
                try {
                    Optional<Grid> grid = reader.next();
                    if (!grid.isPresent()) {
                        return found;
                    }
                    found.add(Samples.line(grid.get().values, grid.get().symbols));
                } catch (Fault fault) {
                    found.add("!" + fault.getMessage());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
