package sudoku.examples;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sudoku.Agent;
import sudoku.Assignment;
import sudoku.Backtracker;
import sudoku.Puzzle;
import sudoku.Tally;

/**
 * The least-constraining-value heuristic (Russell and Norvig, 3rd edition, section 6.3.1). It tries first the value
 * that takes a choice away from the fewest unassigned peers. Values that tie keep the domain's order.
 */
public final class LeastConstrainingValue extends Backtracker {
    public LeastConstrainingValue(Puzzle puzzle, Agent agent, Tally tally) {
        super(puzzle, agent, tally);
    }

    @Override
    protected int[] orderDomainValues(int cell, Assignment assignment) {
        List<Integer> values = new ArrayList<>();
        for (int value : super.orderDomainValues(cell, assignment)) {
            values.add(value);
        }
        int[] peers = assignment.peers(cell);
        values.sort(Comparator.comparingInt(value -> choicesRuledOut(value, peers, assignment)));
        return values.stream().mapToInt(Integer::intValue).toArray();
    }

    private static int choicesRuledOut(int value, int[] peers, Assignment assignment) {
        int count = 0;
        for (int peer : peers) {
            if (!assignment.isAssigned(peer) && assignment.isConsistent(peer, value)) {
                count++;
            }
        }
        return count;
    }
}
