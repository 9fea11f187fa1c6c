package sudoku;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The coloring homework: java -cp sudoku.jar sudoku.ColoringMain &lt; puzzles/coloring/massey.txt */
public final class ColoringMain {
    private ColoringMain() { }

    /** Exits with 0 once the puzzle is solved, with 1 if it has no solution, and with 2 on bad input. */
    public static void main(String[] args) {
        try {
            PuzzleReader reader = new PuzzleReader(System.in, true);
            Puzzle puzzle = reader.next().get();
            int colorCount = puzzle.geometry().size();

            Graph graph = InterferenceGraph.build(puzzle.geometry());                   // Step 1: build the graph.
            int[] fixedColors = InterferenceGraph.prime(puzzle);                        // Step 2: prime it.
            GraphColorer colorer = new GraphColorer(graph, colorCount, new Tally());    // Step 3: the colorer.
            Optional<int[]> coloring = colorer.color(fixedColors);                      // Step 4: solve with it.

            if (!coloring.isPresent()) {
                exit(1, "no solution" + Rules.findClash(puzzle).map(clash -> ": " + clash).orElse(""));
            }
            printRows(puzzle, coloring.get(), reader.lineEnding());
            if (reader.next().isPresent()) {
                exit(2, "line " + reader.lineNumber() + ": found a second puzzle; expected just one");
            }
        } catch (IOException e) {
            exit(2, e.getMessage());
        }
    }

    private static void printRows(Puzzle puzzle, int[] grid, String ending) throws IOException {
        String gap = puzzle.symbols().stream().allMatch(symbol -> symbol.length() == 1) ? "" : " ";
        String rows = puzzle.format(grid).replace(" ", gap).replace(System.lineSeparator(), ending) + ending;
        System.out.write(rows.getBytes(StandardCharsets.UTF_8));
    }

    private static void exit(int status, String message) {
        System.err.println("standard input: " + message);
        System.exit(status);
    }
}
