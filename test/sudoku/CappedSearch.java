package sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One search of a solvable puzzle in the discussion's experiments, cut off at a cap so that they take seconds. */
final class CappedSearch {
    static final long CAP = 10_000_000;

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

    private final Tally tally = new CappedTally();
    private final Optional<int[]> solution;

    CappedSearch(Puzzle puzzle, Agent agent) {
        solution = solve(puzzle, agent);
    }

    /** A stopped search ranks as the costliest. Give an odd number, so that the median is a real search's count. */
    static String median(List<CappedSearch> searches) {
        long[] counts = searches.stream().mapToLong(search -> search.tally.attempted()).sorted().toArray();
        long median = counts[counts.length / 2];
        if (median == CAP) {
            throw new IllegalStateException("the cap hides a median");
        }
        return withCommas(median);
    }

    static String withCommas(long count) {
        return String.format(Locale.US, "%,d", count);
    }

    boolean wasStopped() {
        return !solution.isPresent();
    }

    boolean found(int[] grid) {
        return !wasStopped() && Arrays.equals(grid, solution.get());
    }

    private Optional<int[]> solve(Puzzle puzzle, Agent agent) {
        try {
            return Optional.of(new Backtracker(puzzle, agent, tally).backtrackingSearch().get());
        } catch (Stopped e) {
            return Optional.empty();
        }
    }
}
