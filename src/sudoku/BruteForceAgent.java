package sudoku;

/** The uninformed agent (rule 7.1): takes the empty cells from left to right, top row to bottom row. */
final class BruteForceAgent implements Agent {
    private final boolean reversed;

    /** A reversed agent starts from the last cell instead, for discussion question 3. */
    BruteForceAgent(boolean reversed) {
        this.reversed = reversed;
    }

    @Override
    public int selectUnassignedVariable(Assignment assignment) {
        return reversed ? assignment.lastUnassigned() : assignment.firstUnassigned();
    }
}
