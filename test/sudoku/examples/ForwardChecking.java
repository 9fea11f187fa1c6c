package sudoku.examples;

import java.util.Arrays;
import sudoku.Agent;
import sudoku.Assignment;
import sudoku.Backtracker;
import sudoku.Puzzle;
import sudoku.Tally;

/**
 * Forward checking (Russell and Norvig, 3rd edition, section 6.3.2). Once a cell has a value, its unassigned peers
 * lose that value, and never try it; if one has none left, the search backtracks at once. Assignment already works out
 * what is left to each cell, so there is nothing to store, and nothing for removeInferences to undo.
 *
 * <p>With MRV it attempts exactly the values that plain MRV places. It saves the rejected ones and no more, because MRV
 * selects a cell with no value left at once, and so already finds every dead end that forward checking does. Brute
 * force does not, so there forward checking makes the search itself smaller.
 */
public final class ForwardChecking extends Backtracker {
    public ForwardChecking(Puzzle puzzle, Agent agent, Tally tally) {
        super(puzzle, agent, tally);
    }

    @Override
    protected int[] orderDomainValues(int cell, Assignment assignment) {
        int[] all = super.orderDomainValues(cell, assignment);
        return Arrays.stream(all).filter(value -> assignment.isConsistent(cell, value)).toArray();
    }

    @Override
    protected boolean inference(int cell, Assignment assignment) {
        for (int peer : assignment.peers(cell)) {
            // An assigned peer needs no value, and its own counts against it, so it may well have 0 remaining.
            if (!assignment.isAssigned(peer) && assignment.remainingValues(peer) == 0) {
                return false;
            }
        }
        return true;
    }
}
