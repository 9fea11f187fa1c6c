package sudoku;

import java.util.Arrays;
import java.util.Random;

/** The experiment that tells MRV from the luck of its tie-break: ties go by a seeded random order of the cells. */
final class TieOrders {
    static final int ORDERS = 101;
    private static final long SEED = 1;
    /** A few orders would take hours. Stopping them here leaves the median as it is. */
    private static final long CAP = 100_000;

    /** Ends a search that has reached the cap. */
    private static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private TieOrders() { }

    static long medianAttempts(Puzzle puzzle) {
        Random random = new Random(SEED);
        long[] counts = new long[ORDERS];
        for (int i = 0; i < ORDERS; i++) {
            int[] order = Samples.order(puzzle.geometry().cellCount(), random).stream().mapToInt(at -> at).toArray();
            counts[i] = attempts(puzzle, order);
        }
        Arrays.sort(counts);
        if (counts[ORDERS / 2] == CAP) {
            throw new IllegalStateException("the cap hides the median");
        }
        return counts[ORDERS / 2];
    }

    private static long attempts(Puzzle puzzle, int[] order) {
        Tally tally = new Tally();
        Agent cappedMrv = assignment -> {
            if (tally.attempted() >= CAP) {
                throw new Stopped();
            }
            return firstWithFewestValues(assignment, order);
        };
        try {
            new Backtracker(puzzle, cappedMrv, tally).backtrackingSearch();
            return tally.attempted();
        } catch (Stopped e) {
            return CAP;
        }
    }

    private static int firstWithFewestValues(Assignment assignment, int[] order) {
        int best = order[0];
        int fewest = Integer.MAX_VALUE;
        for (int cell : order) {
            if (!assignment.isAssigned(cell) && assignment.remainingValues(cell) < fewest) {
                best = cell;
                fewest = assignment.remainingValues(cell);
            }
        }
        return best;
    }
}
