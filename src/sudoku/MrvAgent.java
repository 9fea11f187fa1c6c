package sudoku;

/**
 * The informed agent (rule 7.2): takes the empty cell with the Minimum Remaining Values. Ties go to the
 * first cell in reading order. A cell with no value left is selected like any other, and the Backtracker
 * tries all its values, because giving up any sooner would be look-ahead (rule 6).
 */
final class MrvAgent implements Agent {
    @Override
    public int selectUnassignedVariable(Assignment assignment) {
        int best = Assignment.NONE;
        int fewest = Integer.MAX_VALUE;
        for (int cell = assignment.firstUnassigned(); cell != Assignment.NONE; cell = assignment.nextUnassigned(cell)) {
            // The handout's formula: 9, less the distinct values now in the cell's row, column and box.
            int remaining = assignment.size - assignment.distinctValuesAround(cell);
            if (remaining < fewest) {
                best = cell;
                fewest = remaining;
            }
        }
        return best;
    }
}
