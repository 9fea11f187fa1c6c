package sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The experiment that tells MRV from the luck of its tie-break: ties go by a seeded random order of the cells. */
final class TieOrders {
    static final int ORDERS = 101;
    private static final long SEED = 1;

    /** MrvAgent, but a tie goes to the cell that comes first in the given order. */
    private static final class OrderedMrvAgent implements Agent {
        private final int[] order;

        OrderedMrvAgent(List<Integer> order) {
            this.order = order.stream().mapToInt(Integer::intValue).toArray();
        }

        @Override
        public int selectUnassignedVariable(Assignment assignment) {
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

    private final List<CappedSearch> searches = new ArrayList<>();

    /** Every puzzle gets the same orders. */
    TieOrders(Puzzle puzzle) {
        Random random = new Random(SEED);
        for (int i = 0; i < ORDERS; i++) {
            Agent agent = new OrderedMrvAgent(Samples.order(puzzle.geometry().cellCount(), random));
            searches.add(new CappedSearch(puzzle, agent));
        }
    }

    String median() {
        return CappedSearch.median(searches);
    }

    long countStopped() {
        return searches.stream().filter(CappedSearch::wasStopped).count();
    }
}
