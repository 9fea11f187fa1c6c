package sudoku;

import java.util.Objects;
import java.util.Optional;

/**
 * BACKTRACKING-SEARCH of Russell and Norvig, Artificial Intelligence: A Modern Approach, 3rd edition,
 * Figure 6.5, page 215. Both agents use this one search (rule 9) and differ only in the cell they select.
 *
 * <p>Every value of the domain is offered to the constraints, which accept or reject it (rule 5), and each
 * offer counts as an attempted assignment (rule 10). Nothing looks ahead (rule 6).
 *
 * <p>To go on from there, as rule 6 invites, override orderDomainValues, inference and removeInferences. Their
 * defaults are what rules 5 and 6 require, and the two agents use nothing else.
 */
public class Backtracker {
    private final Puzzle puzzle;
    private final Agent agent;
    private final Tally tally;
    private final int[] domain;

    public Backtracker(Puzzle puzzle, Agent agent, Tally tally) {
        this.puzzle = Objects.requireNonNull(puzzle, "puzzle");
        this.agent = Objects.requireNonNull(agent, "agent");
        this.tally = Objects.requireNonNull(tally, "tally");
        domain = puzzle.domain();
    }

    /** Returns the first solution found, or nothing if there is none. Each call starts from the givens. */
    public Optional<int[]> backtrackingSearch() {
        Assignment assignment = new Assignment(puzzle);
        return addGivens(assignment) && backtrack(assignment) ? Optional.of(assignment.toGrid()) : Optional.empty();
    }

    /** Completes the assignment and returns true, or leaves it as it was and returns false. */
    private boolean backtrack(Assignment assignment) {
        if (assignment.isComplete()) {
            return true;
        }
        int cell = selectUnassignedVariable(assignment);
        for (int value : orderDomainValues(cell, assignment)) {
            boolean consistent = assignment.isConsistent(cell, value);
            tally.countAttempt(cell, value, consistent);
            if (consistent) {
                assignment.add(cell, value);
                if (inference(cell, assignment) && backtrack(assignment)) {
                    return true;
                }
                removeInferences(cell, assignment);
                assignment.remove(cell, value);
            }
        }
        return false;
    }

    /** ORDER-DOMAIN-VALUES. By default the whole domain in the file's order (rule 5), which a subclass may sort. */
    protected int[] orderDomainValues(int cell, Assignment assignment) {
        return domain.clone();
    }

    /** INFERENCE, called once the cell has a value. False rejects that value. By default there is none (rule 6). */
    protected boolean inference(int cell, Assignment assignment) {
        return true;
    }

    /** Undoes the latest inference, after it returned false or the deeper search failed. The cell is still filled. */
    protected void removeInferences(int cell, Assignment assignment) { }

    private int selectUnassignedVariable(Assignment assignment) {
        int cell = agent.selectUnassignedVariable(assignment);
        if (cell < 0 || cell >= assignment.cellCount() || assignment.isAssigned(cell)) {
            throw new IllegalStateException("the agent selected cell " + cell
                    + ", which is not an unassigned cell in 0.." + (assignment.cellCount() - 1));
        }
        return cell;
    }

    /** Returns false if two givens clash. Givens are not attempts. */
    private boolean addGivens(Assignment assignment) {
        for (int cell = 0; cell < assignment.cellCount(); cell++) {
            int given = puzzle.given(cell);
            if (given != Puzzle.BLANK) {
                if (!assignment.isConsistent(cell, given)) {
                    return false;
                }
                assignment.add(cell, given);
            }
        }
        return true;
    }
}
