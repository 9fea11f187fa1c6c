package sudoku;

/** The uninformed agent (rule 7.1): takes the empty cells from left to right, top row to bottom row. */
public final class BruteForceAgent implements Agent {
    /** An agent that takes the same cells in the opposite order, for discussion question 3. */
    public static Agent reversed() {
        return Assignment::lastUnassigned;
    }

    @Override
    public int selectUnassignedVariable(Assignment assignment) {
        return assignment.firstUnassigned();
    }
}
