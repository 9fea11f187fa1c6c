package sudoku.examples;

import sudoku.Agent;
import sudoku.Assignment;

/**
 * The degree heuristic (Russell and Norvig, 3rd edition, section 6.3.1), as a tie-breaker for MRV. Of the cells with
 * the fewest remaining values, it selects the one that constrains the most other unassigned cells.
 */
public final class DegreeHeuristic implements Agent {
    @Override
    public int selectUnassignedVariable(Assignment assignment) {
        int best = assignment.firstUnassigned();
        for (int cell = best + 1; cell < assignment.cellCount(); cell++) {
            if (!assignment.isAssigned(cell) && comesBefore(cell, best, assignment)) {
                best = cell;
            }
        }
        return best;
    }

    private static boolean comesBefore(int cell, int other, Assignment assignment) {
        if (assignment.remainingValues(cell) != assignment.remainingValues(other)) {
            return assignment.remainingValues(cell) < assignment.remainingValues(other);
        }
        return degree(cell, assignment) > degree(other, assignment);
    }

    private static int degree(int cell, Assignment assignment) {
        int unassignedPeers = 0;
        for (int peer : assignment.peers(cell)) {
            if (!assignment.isAssigned(peer)) {
                unassignedPeers++;
            }
        }
        return unassignedPeers;
    }
}
