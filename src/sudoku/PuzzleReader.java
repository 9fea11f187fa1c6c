package sudoku;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudoku.text.Fault;
import sudoku.text.Grid;
import sudoku.text.GridReader;

/**
 * Reads puzzles (the handout's rule 3). HandoutReader is offered the lines before the first empty one, and takes a
 * puzzle in either handout's format. The rest goes to package sudoku.text, which knows the other ways to save a grid.
 */
public final class PuzzleReader {
    private final GridReader grids;
    /** The latest puzzle's geometry, kept because the next puzzle will most likely share it. */
    private Geometry geometry = new Geometry(9);
    private long lineNumber;
    private boolean isAtStart = true;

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
        try {
            Optional<Puzzle> puzzle = isAtStart ? readHandoutFormat() : Optional.empty();
            isAtStart = false;
            return puzzle.isPresent() ? puzzle : readOtherStyle();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** The line on which the latest puzzle began, counting from 1. */
    public long lineNumber() {
        return lineNumber;
    }

    /** The input's own line ending, so that an answer can be written in the same way. */
    public String lineEnding() {
        return grids.lineEnding();
    }

    private Optional<Puzzle> readHandoutFormat() {
        List<String> lines = grids.firstParagraph();
        try {
            Puzzle puzzle = HandoutReader.read(lines);
            grids.skip(lines, puzzle.symbols());
            lineNumber = 1;
            return Optional.of(puzzle);
        } catch (BadInputException inAnotherStyle) {
            return Optional.empty();
        }
    }

    private Optional<Puzzle> readOtherStyle() throws BadInputException {
        try {
            Optional<Grid> grid = grids.next();
            return grid.isPresent() ? Optional.of(toPuzzle(grid.get())) : Optional.empty();
        } catch (Fault fault) {
            throw new BadInputException(fault.getMessage());
        }
    }

    private Puzzle toPuzzle(Grid grid) throws BadInputException {
        if (grid.symbols.size() != geometry.size()) {
            geometry = new Geometry(grid.symbols.size());
        }
        boolean hasSquareBoxes = geometry.boxHeight() == geometry.boxWidth();
        if (!grid.isLayoutCertain || !hasSquareBoxes) {
            refuseIfMisread(grid);
        }
        lineNumber = grid.lineNumber;
        return new Puzzle(geometry, grid.symbols, grid.values);
    }

    /** Givens that clash mean "no solution", unless the clash may come from a misreading. */
    private void refuseIfMisread(Grid grid) throws BadInputException {
        Optional<String> clash = findClash(grid, grid.values);
        String found = "line " + grid.lineNumber + ": found ";
        if (clash.isPresent() && !findClash(grid, transposed(grid.values)).isPresent()) {
            throw new BadInputException(found + "that " + clash.get() + ", though they would fit tall boxes; expected"
                    + " boxes of " + geometry.boxHeight() + " rows by " + geometry.boxWidth()
                    + " columns: if this puzzle's are tall, write its columns as rows");
        }
        if (clash.isPresent() && !grid.isLayoutCertain) {
            throw new BadInputException(found + "that " + clash.get() + ", in a grid that may have been misread;"
                    + " expected no clash: look for a mistyped given, or a lost row or column"
                    + " (see \"Puzzle files\" in README.txt)");
        }
        if (grid.rivals.stream().anyMatch(values -> !findClash(grid, values).isPresent())) {
            throw new BadInputException(found + "a grid with two readings, as it is unclear which columns are its own;"
                    + " expected " + Grid.MARK_EACH_BLANK);
        }
    }

    private Optional<String> findClash(Grid grid, int[] values) {
        return Rules.findClash(new Puzzle(geometry, grid.symbols, values));
    }

    private int[] transposed(int[] values) {
        int[] turned = new int[values.length];
        Arrays.setAll(turned, cell -> values[geometry.column(cell) * geometry.size() + geometry.row(cell)]);
        return turned;
    }
}
