package sudoku.console;

import java.util.List;
import java.util.stream.IntStream;
import sudoku.Puzzle;

/** A puzzle of the input, where it came from, and how to write its answer. */
public final class NamedPuzzle {
    public final Puzzle puzzle;
    /** The puzzle's own symbols, or their positions in the domain if the output cannot encode them. */
    final List<String> shownSymbols;
    final String lineEnding;
    private final String source;
    /** The line on which the puzzle begins, or 0 for a file's first puzzle, which is named by the file alone. */
    private final long line;

    NamedPuzzle(String source, long line, Puzzle puzzle, List<String> shownSymbols, String lineEnding) {
        this.source = source;
        this.line = line;
        this.puzzle = puzzle;
        this.shownSymbols = shownSymbols;
        this.lineEnding = lineEnding;
    }

    public String name() {
        return line == 0 ? source : source + ":" + line;
    }

    public int[] givens() {
        return IntStream.range(0, puzzle.geometry().cellCount()).map(puzzle::given).toArray();
    }
}
