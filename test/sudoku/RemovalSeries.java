package sudoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import sudoku.fast.FastSolver;

/** The experiment for discussion question 5. A series removes a puzzle's givens in one seeded random order. */
final class RemovalSeries {
    /** One puzzle of each difficulty, each with exactly one solution. */
    private static final String[] PUZZLES = {"02-wikipedia", "03-massey", "06-inkala-2012"};
    /** Odd, so that a median is the count of a real search. */
    private static final int SERIES_PER_PUZZLE = 35;
    /** The last leaves inkala-2012 empty. */
    private static final int[] GIVENS_REMOVED = {0, 1, 2, 3, 6, 9, 12, 15, 21};
    private static final long CAP = 10_000_000;
    private static final long SEED = 1;

    /** Ends a search that has reached the cap. */
    private static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** A tally that counts up to the cap. */
    private static final class CappedTally extends Tally {
        @Override
        public void countAttempt(int cell, int value, boolean accepted) {
            if (attempted() == CAP) {
                throw new Stopped();
            }
            super.countAttempt(cell, value, accepted);
        }
    }

    /** How one agent fares on some thinned copies of a puzzle. */
    private static final class Outcome {
        private final List<Long> attempts = new ArrayList<>();
        private int originals;
        private int stopped;

        Outcome(Agent agent, List<Puzzle> copies, int[] original) {
            for (Puzzle copy : copies) {
                Tally tally = new CappedTally();
                try {
                    if (Arrays.equals(original, new Backtracker(copy, agent, tally).backtrackingSearch().get())) {
                        originals++;
                    }
                } catch (Stopped e) {
                    stopped++;
                }
                attempts.add(tally.attempted());
            }
            attempts.sort(null);
        }

        String median() {
            long median = attempts.get(attempts.size() / 2);
            if (median == CAP) {
                throw new IllegalStateException("the cap hides a median");
            }
            return withCommas(median);
        }
    }

    private final List<String> rows = new ArrayList<>();
    private int bruteStopped;
    private int mrvStopped;

    RemovalSeries() {
        rows.add("|wiki|wiki|massey|massey|inkala|inkala|same|same|still");
        rows.add("removed|brute|MRV|brute|MRV|brute|MRV|brute|MRV|unique");
        for (int removed : GIVENS_REMOVED) {
            addRow(removed);
        }
    }

    /** The table's rows, with "|" between cells. */
    List<String> rows() {
        return rows;
    }

    /** What the rows do not show: what the cap did. */
    String note() {
        return "A cap of " + withCommas(CAP) + " attempts stopped " + bruteStopped + " brute-force searches and "
                + mrvStopped + " of MRV's.";
    }

    private void addRow(int removed) {
        List<String> cells = new ArrayList<>();
        int bruteOriginals = 0;
        int mrvOriginals = 0;
        long unique = 0;
        for (String name : PUZZLES) {
            Puzzle puzzle = Samples.file(name);
            int[] original = new Backtracker(puzzle, new MrvAgent(), new Tally()).backtrackingSearch().get();
            List<Puzzle> copies = thinnedCopies(puzzle, removed);
            Outcome brute = new Outcome(new BruteForceAgent(), copies, original);
            Outcome mrv = new Outcome(new MrvAgent(), copies, original);
            cells.add(brute.median());
            cells.add(mrv.median());
            bruteOriginals += brute.originals;
            mrvOriginals += mrv.originals;
            unique += copies.stream().filter(copy -> FastSolver.solve(copy, 2, new Tally()).size() == 1).count();
            bruteStopped += brute.stopped;
            mrvStopped += mrv.stopped;
        }
        rows.add(removed + "|" + String.join("|", cells) + "|" + bruteOriginals + "|" + mrvOriginals + "|" + unique);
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

    private static String withCommas(long count) {
        return String.format(Locale.US, "%,d", count);
    }
}
