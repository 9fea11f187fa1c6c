package sudoku.console;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudoku.Puzzle;
import sudoku.Rules;
import sudoku.Tally;
import sudoku.fast.FastSolver;

/**
 * Answers the usual list, in which every puzzle is a solvable 9x9 of digits, without the console's general classes.
 * Such a list takes under a second, much of it spent by the JVM on compiling, so running less code saves time.
 */
final class PlainLines {
    private static final List<String> DIGITS = Arrays.asList("1", "2", "3", "4", "5", "6", "7", "8", "9");
    private static final byte[] NEWLINE = System.lineSeparator().getBytes(StandardCharsets.US_ASCII);
    private static final int LINE_LENGTH = 81 + NEWLINE.length;

    private PlainLines() { }

    /** A line for each verified solution, or nothing if any puzzle is not of the usual kind. */
    static Optional<byte[]> answer(List<NamedPuzzle> inputs) {
        byte[] lines = new byte[inputs.size() * LINE_LENGTH];
        for (int i = 0; i < inputs.size(); i++) {
            Puzzle puzzle = inputs.get(i).puzzle;
            boolean symbolsAreKnown = i > 0 && puzzle.symbols() == inputs.get(i - 1).puzzle.symbols();
            if (!symbolsAreKnown && !puzzle.symbols().equals(DIGITS)) {
                return Optional.empty();
            }
            List<int[]> solutions = FastSolver.solve(puzzle, 1, new Tally());
            if (solutions.isEmpty() || !Rules.isSolution(puzzle, solutions.get(0))) {
                return Optional.empty();
            }
            write(solutions.get(0), lines, i * LINE_LENGTH);
        }
        return Optional.of(lines);
    }

    private static void write(int[] grid, byte[] lines, int start) {
        for (int cell = 0; cell < grid.length; cell++) {
            lines[start + cell] = (byte) ('0' + grid[cell]);
        }
        System.arraycopy(NEWLINE, 0, lines, start + grid.length, NEWLINE.length);
    }
}
