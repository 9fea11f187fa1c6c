package sudoku;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The coloring homework: java -cp sudoku.jar sudoku.ColoringMain &lt; puzzles/coloring/massey.txt */
public final class ColoringMain {
    private ColoringMain() { }

    /** Exits with 0 if solved, 1 if there is no solution, 2 on bad input, and 3 if the answer cannot be written. */
    public static void main(String[] args) {
        try (InputStream in = open(args)) {
            // The nine rows are parsed by HandoutReader.readRows. Input with no puzzle throws an IOException.
            boolean takesAPauseForTheEnd = false;
            PuzzleReader reader = new PuzzleReader(in, takesAPauseForTheEnd);
            Puzzle puzzle = reader.next().get();
            int colorCount = puzzle.geometry().size();
            Tally tally = new PatientTally();

            Graph graph = InterferenceGraph.build(puzzle.geometry());               // Step 1: build the graph.
            int[] fixedColors = InterferenceGraph.prime(puzzle);                    // Step 2: prime it.
            GraphColorer colorer = new GraphColorer(graph, colorCount, tally);      // Step 3: the colorer.
            Optional<int[]> coloring = colorer.color(fixedColors);                  // Step 4: solve with it.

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

    private static InputStream open(String[] args) throws IOException {
        if (args.length == 1 && new File(args[0]).exists() && !new File(args[0]).isDirectory()) {
            return new FileInputStream(args[0]);
        }
        if (args.length > 0) {
            exit(2, "usage: java -cp sudoku.jar sudoku.ColoringMain [FILE], where FILE is a puzzle's file");
        }
        // Without this setting, JDK 22 to 24 give a Console even when the input is redirected.
        System.setProperty("jdk.console", "java.base");
        if (System.console() != null) {
            System.err.println("Type the puzzle's rows, and then Ctrl-D (on Windows, Ctrl-Z and Enter).");
        }
        return System.in;
    }

    private static void printRows(Puzzle puzzle, int[] grid, String ending) throws IOException {
        String gap = puzzle.symbols().stream().allMatch(symbol -> symbol.length() == 1) ? "" : " ";
        StringBuilder rows = new StringBuilder();
        for (int cell = 0; cell < grid.length; cell++) {
            boolean endsItsRow = (cell + 1) % puzzle.geometry().size() == 0;
            rows.append(puzzle.symbols().get(grid[cell] - 1)).append(endsItsRow ? ending : gap);
        }
        System.out.write(rows.toString().getBytes(StandardCharsets.UTF_8));
        if (System.out.checkError()) {
            exit(3, "cannot write the answer");
        }
    }

    private static void exit(int status, String message) {
        System.err.println(message);
        System.exit(status);
    }

    /** A tally that prints "Still searching", as a 16x16 or an unsolvable puzzle may take hours. */
    private static final class PatientTally extends Tally {
        private static final long A_FEW_SECONDS_WORK = 50_000_000;

        @Override
        public void countAttempt(int vertex, int color, boolean accepted) {
            super.countAttempt(vertex, color, accepted);
            if (attempted() == A_FEW_SECONDS_WORK) {
                System.err.println("Still searching. \"java -jar sudoku.jar --color\" tells sooner if it is in vain.");
            }
        }
    }
}
