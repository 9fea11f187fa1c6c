package sudoku.console;

import java.util.stream.LongStream;
import sudoku.Agent;
import sudoku.Assignment;

/** Wraps an agent, and counts the cells that it selects by how many legal values they have. */
final class SelectionCounter implements Agent {
    /** cellsWith[k] = how many of the selected cells had k legal values. */
    private final long[] cellsWith = new long[Integer.SIZE];
    private final Agent agent;

    SelectionCounter(Agent agent) {
        this.agent = agent;
    }

    @Override
    public int selectUnassignedVariable(Assignment assignment) {
        int cell = agent.selectUnassignedVariable(assignment);
        // It is for the Backtracker to refuse a cell that does not exist.
        int legalValues = cell >= 0 && cell < assignment.cellCount() ? assignment.remainingValues(cell) : 0;
        cellsWith[legalValues]++;
        return cell;
    }

    /** How many cells were forced (one legal value), branching (several) and dead ends (none). */
    LongStream counts() {
        return LongStream.of(cellsWith[1], LongStream.of(cellsWith).skip(2).sum(), cellsWith[0]);
    }
}
