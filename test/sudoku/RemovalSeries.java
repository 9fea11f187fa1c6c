package sudoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.fast.FastSolver;

/** The experiment for discussion question 5. A series removes a puzzle's givens in one seeded random order. */
final class RemovalSeries {
    /** One puzzle of each difficulty, each with exactly one solution. */
    private static final String[] PUZZLES = {"02-wikipedia", "03-massey", "06-inkala-2012"};
    private static final int SERIES_PER_PUZZLE = 35;
    /** The last leaves inkala-2012 empty. */
    private static final int[] GIVENS_REMOVED = {0, 1, 3, 6, 12, 21};
    /** By then no agent finds the original solution, so later rows would be alike. */
    private static final int LAST_WITH_SOLUTIONS = 6;
    private static final long SEED = 1;

    /** Two tables, as rows with "|" between cells: the median attempts, and which solution is found. */
    final List<String> costs = new ArrayList<>(Arrays.asList(
            "givens|wikipedia,|wikipedia,|massey,|massey,|inkala,|inkala,", "removed|brute|MRV|brute|MRV|brute|MRV"));
    final List<String> solutions = new ArrayList<>(Arrays.asList(
            "givens|puzzles that have|brute force finds|MRV finds",
            "removed|several solutions|the original|the original"));
    private long bruteStopped;
    private long mrvStopped;

    RemovalSeries() {
        for (int removed : GIVENS_REMOVED) {
            addRow(removed);
        }
    }

    /** What the rows do not show: what the cap did. */
    String note() {
        return "A cap of " + CappedSearch.withCommas(CappedSearch.CAP) + " attempts stopped " + bruteStopped
                + " brute-force searches and " + mrvStopped + " of MRV's.";
    }

    /** Why MRV's cost on the hard puzzle falls as soon as one given goes. */
    static String solutionsWithoutOneGiven() {
        Puzzle puzzle = Samples.file("06-inkala-2012");
        IntSummaryStatistics counts = IntStream.range(0, puzzle.geometry().cellCount())
                .filter(cell -> puzzle.given(cell) != Puzzle.BLANK)
                .map(cell -> FastSolver.solve(puzzle.withoutGiven(cell), Integer.MAX_VALUE, new Tally()).size())
                .summaryStatistics();
        return "With any one given removed, inkala has " + CappedSearch.withCommas(counts.getMin()) + " to "
                + CappedSearch.withCommas(counts.getMax()) + " solutions.";
    }

    private void addRow(int removed) {
        List<String> cells = new ArrayList<>();
        long bruteOriginals = 0;
        long mrvOriginals = 0;
        long ambiguous = 0;
        for (String name : PUZZLES) {
            Puzzle puzzle = Samples.file(name);
            int[] original = new Backtracker(puzzle, new MrvAgent(), new Tally()).backtrackingSearch().get();
            List<Puzzle> copies = thinnedCopies(puzzle, removed);
            List<CappedSearch> brute = searchAll(copies, new BruteForceAgent());
            List<CappedSearch> mrv = searchAll(copies, new MrvAgent());
            cells.add(CappedSearch.median(brute));
            cells.add(CappedSearch.median(mrv));
            for (int i = 0; i < copies.size(); i++) {
                if (FastSolver.solve(copies.get(i), 2, new Tally()).size() > 1) {
                    ambiguous++;
                    bruteOriginals += brute.get(i).found(original) ? 1 : 0;
                    mrvOriginals += mrv.get(i).found(original) ? 1 : 0;
                }
            }
            bruteStopped += brute.stream().filter(CappedSearch::wasStopped).count();
            mrvStopped += mrv.stream().filter(CappedSearch::wasStopped).count();
        }
        costs.add(removed + "|" + String.join("|", cells));
        if (removed > 0 && removed <= LAST_WITH_SOLUTIONS) {
            solutions.add(removed + "|" + ambiguous + " of " + PUZZLES.length * SERIES_PER_PUZZLE + "|"
                    + bruteOriginals + " of " + ambiguous + "|" + mrvOriginals + " of " + ambiguous);
        }
    }

    private static List<CappedSearch> searchAll(List<Puzzle> copies, Agent agent) {
        return copies.stream().map(copy -> new CappedSearch(copy, agent)).collect(Collectors.toList());
    }

    /** One from each series. Every row starts from the same seed, so it removes what the row above did, and more. */
    private static List<Puzzle> thinnedCopies(Puzzle puzzle, int removed) {
        Random random = new Random(SEED);
        List<Puzzle> copies = new ArrayList<>();
        for (int series = 0; series < SERIES_PER_PUZZLE; series++) {
            List<Integer> givenCells = Samples.order(puzzle.geometry().cellCount(), random).stream()
                    .filter(cell -> puzzle.given(cell) != Puzzle.BLANK).collect(Collectors.toList());
            Puzzle copy = puzzle;
            for (int cell : givenCells.subList(0, removed)) {
                copy = copy.withoutGiven(cell);
            }
            copies.add(copy);
        }
        return copies;
    }
}
