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
import java.util.OptionalLong;
import sudoku.text.Fault;
import sudoku.text.Grid;
import sudoku.text.GridReader;

/**
 * Reads puzzles (rule 3). HandoutReader is asked first, and reads a file in either handout's format. Whatever it
 * leaves goes on to package sudoku.text, which copes with the other ways in which people save a grid.
 */
public final class PuzzleReader {
    private final GridReader grids;
    /** That of the latest puzzle, which the next will most likely share. */
    private Geometry geometry = new Geometry(9);
    private long lineNumber;
    /** HandoutReader is asked until it first declines. */
    private boolean isInHandoutFormat = true;
    private int linesSeen;

    /** Where a person types the input, a whole grid is returned without waiting to see if more rows follow. */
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

    /** The next puzzle, or nothing at the end. After a BadInputException, the next call reads on past the fault. */
    public Optional<Puzzle> next() throws IOException {
        Optional<Puzzle> exact = isInHandoutFormat ? readHandoutFormat() : Optional.empty();
        isInHandoutFormat = exact.isPresent();
        return exact.isPresent() ? exact : readOtherStyle();
    }

    /** Where the latest puzzle began, counting from 1. */
    public long lineNumber() {
        return lineNumber;
    }

    /** The input's own line ending, so that an answer can be written in the same way. */
    public String lineEnding() {
        return grids.lineEnding();
    }

    private Optional<Puzzle> readHandoutFormat() throws IOException {
        // An empty line may part it from the puzzle before.
        int start = grids.peek(0).isEmpty() ? 1 : 0;
        linesSeen = start;
        // Not a lambda, as the JVM's first takes as long as solving thousands of puzzles.
        Optional<Puzzle> puzzle = HandoutReader.read(new HandoutReader.Source() {
            @Override
            public String nextLine() throws IOException {
                return grids.peek(linesSeen++);
            }
        });
        if (!puzzle.isPresent()) {
            return puzzle;
        }
        OptionalLong firstLine = grids.resumeAfter(start, linesSeen, puzzle.get().symbols());
        if (!firstLine.isPresent()) {
            return Optional.empty();
        }
        lineNumber = firstLine.getAsLong();
        return puzzle;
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
