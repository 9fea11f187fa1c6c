package sudoku;

import java.util.Optional;

/**
 * BACKTRACKING-SEARCH of Russell and Norvig, Artificial Intelligence: A Modern Approach, 3rd edition,
 * Figure 6.5, page 215. Both agents use this one search (rule 9) and differ only in the cell they select.
 *
 * <p>Every value of the domain is offered to the constraints, which accept or reject it (rule 5), and each
 * offer counts as an attempted assignment (rule 10). The book's INFERENCE step is left out (rule 6).
 */
final class Backtracker {
    private final Puzzle puzzle;
    private final Agent agent;
    private final Tally tally;
    /** ORDER-DOMAIN-VALUES: the whole domain, in the same order for every cell. */
    private final int[] orderedDomainValues;

    Backtracker(Puzzle puzzle, Agent agent, Tally tally) {
        this.puzzle = puzzle;
        this.agent = agent;
        this.tally = tally;
        orderedDomainValues = puzzle.domain();
    }

    /** Returns the first solution found, or nothing if there is none. The givens must not clash. */
    Optional<int[]> backtrackingSearch() {
        Assignment assignment = new Assignment(puzzle);
        return backtrack(assignment) ? Optional.of(assignment.values()) : Optional.empty();
    }

    /** Completes the assignment and returns true, or leaves it as it was and returns false. */
    private boolean backtrack(Assignment assignment) {
        if (assignment.isComplete()) {
            return true;
        }
        int cell = agent.selectUnassignedVariable(assignment);
        for (int value : orderedDomainValues) {
            boolean consistent = assignment.isConsistent(cell, value);
            tally.countAttempt(cell, value, consistent);
            if (consistent) {
                assignment.add(cell, value);
                if (backtrack(assignment)) {
                    return true;
                }
                assignment.remove(cell, value);
            }
        }
        return false;
    }
}
