package sudoku.examples;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Queue;
import sudoku.Agent;
import sudoku.Assignment;
import sudoku.Backtracker;
import sudoku.Puzzle;
import sudoku.Tally;

/**
 * Maintaining arc consistency, or MAC (Russell and Norvig, 3rd edition, section 6.3.2). Once a cell has a value, AC-3
 * (Figure 6.3) revises its peers' domains, then those of their peers, and so on; if one becomes empty, the search
 * backtracks. A cell tries only what is left in its domain. An instance serves one search.
 *
 * <p>With MRV it makes fewer attempts, but the search is the same one, and branches at the same cells. On Sudoku's
 * "not equal" arcs, AC-3 finds only the forced cells that MRV takes anyway, and its own work is counted nowhere.
 *
 * <p>The agent does not see these domains: MRV still counts a cell's values by the handout's formula, from the grid.
 */
public final class ArcConsistency extends Backtracker {
    private final int[][] peers;
    /** The domains that the givens leave, and above them those that each value now in place has left. */
    private final Deque<BitSet[]> stack = new ArrayDeque<>();

    public ArcConsistency(Puzzle puzzle, Agent agent, Tally tally) {
        super(puzzle, agent, tally);
        peers = new int[puzzle.geometry().cellCount()][];
        BitSet[] domains = new BitSet[peers.length];
        Queue<Integer> everyCell = new ArrayDeque<>();
        for (int cell = 0; cell < peers.length; cell++) {
            peers[cell] = puzzle.geometry().peers(cell);
            domains[cell] = new BitSet();
            if (puzzle.given(cell) == Puzzle.BLANK) {
                domains[cell].set(1, puzzle.geometry().size() + 1);
            } else {
                domains[cell].set(puzzle.given(cell));
            }
            everyCell.add(cell);
        }
        ac3(domains, everyCell);
        stack.push(domains);
    }

    @Override
    protected int[] orderDomainValues(int cell, Assignment assignment) {
        BitSet left = stack.element()[cell];
        return Arrays.stream(super.orderDomainValues(cell, assignment)).filter(left::get).toArray();
    }

    @Override
    protected boolean inference(int cell, Assignment assignment) {
        BitSet[] domains = new BitSet[peers.length];
        Arrays.setAll(domains, any -> (BitSet) stack.element()[any].clone());
        stack.push(domains);
        BitSet justTheValue = new BitSet();
        justTheValue.set(assignment.value(cell));
        domains[cell].and(justTheValue);
        ac3(domains, new ArrayDeque<>(Arrays.asList(cell)));
        return Arrays.stream(domains).noneMatch(BitSet::isEmpty);
    }

    @Override
    protected void removeInferences(int cell, Assignment assignment) {
        stack.pop();
    }

    /** AC-3. A cell in the queue stands for all the arcs that end at it, one from each peer. */
    private void ac3(BitSet[] domains, Queue<Integer> queue) {
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int peer : peers[cell]) {
                if (revise(domains[peer], domains[cell])) {
                    queue.add(peer);
                }
            }
        }
    }

    /** REVISE. Peers need only differ, so a value lacks support only if it is the other cell's last. */
    private static boolean revise(BitSet domain, BitSet other) {
        if (other.cardinality() == 1 && domain.intersects(other)) {
            domain.andNot(other);
            return true;
        }
        return false;
    }
}
