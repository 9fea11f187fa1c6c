package sudoku;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;

/** The coloring homework: java -cp sudoku.jar sudoku.ColoringMain &lt; puzzles/coloring/massey.txt */
public final class ColoringMain {
    private static final String USAGE = "usage: java -cp sudoku.jar sudoku.ColoringMain [FILE]";
    /** Reading stops here, as an input may never end. A puzzle takes about a hundred characters. */
    private static final int LONGEST_INPUT = 1_000_000;

    private ColoringMain() { }

    /** Exits with 0 if solved, 1 if there is no solution, 2 on bad input, and 3 if the answer cannot be written. */
    public static void main(String[] args) {
        if (args.length > 1) {
            exit(2, USAGE);
        }
        try (InputStream in = args.length == 1 ? new FileInputStream(args[0]) : System.in) {
            String text = readAll(in);
            Puzzle puzzle = HandoutReader.read(Arrays.asList(text.split("\n")));

            Graph graph = InterferenceGraph.build(puzzle.geometry());               // Step 1: build the graph.
            int[] fixedColors = InterferenceGraph.prime(puzzle);                    // Step 2: prime it.
            GraphColorer colorer = new GraphColorer(graph, 9, new PatientTally());  // Step 3: the 9-colorer.
            Optional<int[]> coloring = colorer.color(fixedColors);                  // Step 4: solve with it.

            if (!coloring.isPresent()) {
                exit(1, "no solution" + Rules.findClash(puzzle).map(clash -> ": " + clash).orElse(""));
            }
            printRows(puzzle.format(coloring.get()), text.contains("\r\n") ? "\r\n" : "\n");
        } catch (BadInputException e) {
            exit(2, e.getMessage() + ". For other styles of file, or several puzzles: java -jar sudoku.jar --color");
        } catch (IOException e) {
            exit(2, USAGE + "; cannot read " + e.getMessage());
        }
    }

    /** The whole input, without the byte-order mark that Notepad puts first. */
    private static String readAll(InputStream in) throws IOException {
        Reader reader = new InputStreamReader(in, StandardCharsets.UTF_8);
        StringBuilder text = new StringBuilder();
        for (int next = reader.read(); next >= 0 && text.length() < LONGEST_INPUT; next = reader.read()) {
            text.append((char) next);
        }
        return text.toString().replace("\uFEFF", "");
    }

    /** The handout's rows have no spaces, and end as the input's lines do. */
    private static void printRows(String grid, String ending) throws IOException {
        String rows = grid.replace(" ", "").replace(System.lineSeparator(), ending) + ending;
        System.out.write(rows.getBytes(StandardCharsets.UTF_8));
        if (System.out.checkError()) {
            exit(3, "cannot write the answer");
        }
    }

    private static void exit(int status, String message) {
        System.err.println(message);
        System.exit(status);
    }

    /** Counts the colorer's attempts, and says so once they have taken a few seconds. */
    private static final class PatientTally extends Tally {
        @Override
        public void countAttempt(int vertex, int color, boolean accepted) {
            super.countAttempt(vertex, color, accepted);
            if (attempted() == 50_000_000) {
                System.err.println("Still searching. If the puzzle has no solution, this may take long;"
                        + " \"java -jar sudoku.jar --color\" finds that out in seconds.");
            }
        }
    }
}
