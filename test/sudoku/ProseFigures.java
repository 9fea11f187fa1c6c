package sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.fast.FastSolver;

/** The phrases of DISCUSSION.txt whose figures are in none of its tables, each worked out afresh. */
final class ProseFigures {
    private ProseFigures() { }

    static List<String> phrases() {
        return Arrays.asList(randomTies(), topRowOfNine(), withoutOneGiven(), edges(), coloringsTieBreak());
    }

    private static String randomTies() {
        return String.format(Locale.US, "its median there is %,d attempts (of %d runs,",
                TieOrders.medianAttempts(Samples.file("08-norvig-hard1")), TieOrders.ORDERS);
    }

    private static String topRowOfNine() {
        Puzzle puzzle = Samples.file("09-anti-brute-force");
        boolean isEmpty = IntStream.range(0, 9).allMatch(cell -> puzzle.given(cell) == Puzzle.BLANK);
        String answer = Arrays.stream(FastSolver.solve(puzzle, 1, new Tally()).get(0), 0, 9)
                .mapToObj(String::valueOf).collect(Collectors.joining(" "));
        return "09's top row is " + (isEmpty ? "empty" : "not empty") + ", and its answer there is " + answer;
    }

    private static String withoutOneGiven() {
        Puzzle puzzle = Samples.file("06-inkala-2012");
        List<Puzzle> copies = IntStream.range(0, puzzle.geometry().cellCount())
                .filter(cell -> puzzle.given(cell) != Puzzle.BLANK).mapToObj(puzzle::withoutGiven)
                .collect(Collectors.toList());
        boolean haveSeveral = copies.stream().allMatch(copy -> FastSolver.solve(copy, 2, new Tally()).size() > 1);
        long[] counts = copies.stream().mapToLong(ProseFigures::mrvAttempts).sorted().toArray();
        return String.format(Locale.US, "without any one of its %d givens, 06 has %s solutions, and MRV's %,d attempts"
                + " become anything from %,d to %,d, with a median of %,d", counts.length,
                haveSeveral ? "several" : "not always several", mrvAttempts(puzzle), counts[0],
                counts[counts.length - 1], counts[counts.length / 2]);
    }

    private static String edges() {
        Graph graph = InterferenceGraph.build(new Geometry(9));
        int ends = IntStream.range(0, graph.vertexCount()).map(vertex -> graph.neighbors(vertex).length).sum();
        return ends / 2 + " edges";
    }

    /** With ties taken in reading order, the colorer makes MRV's choices, and so its attempts. */
    private static String coloringsTieBreak() {
        Puzzle massey = Samples.file("03-massey");
        Tally tally = new Tally();
        new GraphColorer(InterferenceGraph.build(massey.geometry()), 9, tally).color(InterferenceGraph.prime(massey));
        return String.format(Locale.US, "%,d attempts (colors tried), or %,d without the tie-break",
                tally.attempted(), mrvAttempts(massey));
    }

    private static long mrvAttempts(Puzzle puzzle) {
        Tally tally = new Tally();
        new Backtracker(puzzle, new MrvAgent(), tally).backtrackingSearch();
        return tally.attempted();
    }
}
