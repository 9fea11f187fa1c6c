package sudoku;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.text.Fault;
import sudoku.text.Grid;
import sudoku.text.GridReader;
import sudoku.text.Lookahead;

/**
 * Reads puzzles (rule 3). HandoutReader is asked first, and reads a file in either handout's format. Whatever it
 * leaves goes on to package sudoku.text, which copes with the other ways in which people save a grid.
 */
public final class PuzzleReader {
    private final GridReader grids;
    /** The latest puzzle's geometry, kept because the next puzzle will most likely share it. */
    private Geometry geometry = new Geometry(9);
    private long lineNumber;
    /** HandoutReader is asked until it first declines. */
    private boolean isInHandoutFormat = true;

    /** Pass true for typed if a person types the input: a whole grid is then returned without waiting for more. */
    public PuzzleReader(InputStream in, boolean typed) throws IOException {
        grids = new GridReader(in, typed);
    }

    /** Returns the file's puzzles, at least one, or throws a BadInputException at its first fault. */
    public static List<Puzzle> read(Path file) throws IOException {
        return readAll(Files.readAllBytes(file));
    }

    /** Returns the puzzles of a text, as read does those of a file. */
    public static List<Puzzle> parse(String text) throws IOException {
        return readAll(text.getBytes(StandardCharsets.UTF_8));
    }

    private static List<Puzzle> readAll(byte[] bytes) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        PuzzleReader reader = new PuzzleReader(new ByteArrayInputStream(bytes), false);
        for (Optional<Puzzle> puzzle = reader.next(); puzzle.isPresent(); puzzle = reader.next()) {
            puzzles.add(puzzle.get());
        }
        return puzzles;
    }

    /** The next puzzle, or nothing after the last. After a BadInputException, a further call reads past the fault. */
    public Optional<Puzzle> next() throws IOException {
        if (isInHandoutFormat) {
            // A Lookahead gives the input's next lines, and leaves them for readOtherStyle unless they are used up.
            Lookahead lines = new Lookahead(grids);
            Optional<Puzzle> puzzle = HandoutReader.read(lines);
            if (puzzle.isPresent() && lines.useUp(puzzle.get().symbols())) {
                lineNumber = lines.firstLineNumber();
                return puzzle;
            }
            isInHandoutFormat = false;
        }
        return readOtherStyle();
    }

    /** The line on which the latest puzzle began, counting from 1. */
    public long lineNumber() {
        return lineNumber;
    }

    /** The input's own line ending, so that an answer can be written in the same way. */
    public String lineEnding() {
        return grids.lineEnding();
    }

    private Optional<Puzzle> readOtherStyle() throws IOException {
        try {
            Optional<Grid> grid = grids.next();
            return grid.isPresent() ? Optional.of(toPuzzle(grid.get())) : Optional.empty();
        } catch (Fault fault) {
            throw new BadInputException(fault.getMessage());
        }
    }

    private Puzzle toPuzzle(Grid grid) {
        lineNumber = grid.lineNumber;
        if (grid.symbols.size() != geometry.size()) {
            geometry = new Geometry(grid.symbols.size());
        }
        return new Puzzle(geometry, grid.symbols, grid.values);
    }
}
