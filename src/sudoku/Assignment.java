package sudoku;

/** The grid that the Backtracker fills in, and the row, column and box constraints on it (rule 4). */
final class Assignment {
    static final int NONE = -1;

    /** One row, column or box, whose values must all differ. */
    private static final class Constraint {
        /** Bit v is set while the unit holds value v. */
        private int present;
    }

    /** The three constraints on one cell. */
    private static final class Constraints {
        private final Constraint row;
        private final Constraint column;
        private final Constraint box;

        Constraints(Constraint row, Constraint column, Constraint box) {
            this.row = row;
            this.column = column;
            this.box = box;
        }

        int present() {
            return row.present | column.present | box.present;
        }

        void toggle(int value) {
            row.present ^= 1 << value;
            column.present ^= 1 << value;
            box.present ^= 1 << value;
        }
    }

    final int size;
    private final int[] values;
    private final Constraints[] constraintsOn;
    /** The unassigned cells in reading order, linked into a ring through the spare index "end". */
    private final int[] next;
    private final int[] previous;
    private final int end;

    Assignment(Puzzle puzzle) {
        size = puzzle.geometry.size;
        end = puzzle.geometry.cellCount;
        values = new int[end];
        next = new int[end + 1];
        previous = new int[end + 1];
        for (int cell = 0; cell <= end; cell++) {
            next[cell] = (cell + 1) % next.length;
            previous[next[cell]] = cell;
        }
        Constraint[] ofUnit = new Constraint[puzzle.geometry.units.length];
        for (int unit = 0; unit < ofUnit.length; unit++) {
            ofUnit[unit] = new Constraint();
        }
        constraintsOn = new Constraints[end];
        for (int cell = 0; cell < end; cell++) {
            int[] units = puzzle.geometry.unitsOf[cell];
            constraintsOn[cell] = new Constraints(ofUnit[units[0]], ofUnit[units[1]], ofUnit[units[2]]);
            if (puzzle.given(cell) != Puzzle.BLANK) {
                add(cell, puzzle.given(cell));
            }
        }
    }

    /** Whether the cell's row, column and box all accept the value. */
    boolean isConsistent(int cell, int value) {
        return (constraintsOn[cell].present() & 1 << value) == 0;
    }

    int distinctValuesAround(int cell) {
        return Integer.bitCount(constraintsOn[cell].present());
    }

    void add(int cell, int value) {
        values[cell] = value;
        constraintsOn[cell].toggle(value);
        next[previous[cell]] = next[cell];
        previous[next[cell]] = previous[cell];
    }

    /** Undoes the latest add. The cell still knows its neighbors in the ring, so it goes back between them. */
    void remove(int cell, int value) {
        values[cell] = Puzzle.BLANK;
        constraintsOn[cell].toggle(value);
        next[previous[cell]] = cell;
        previous[next[cell]] = cell;
    }

    boolean isComplete() {
        return next[end] == end;
    }

    int firstUnassigned() {
        return next[end];
    }

    int lastUnassigned() {
        return previous[end];
    }

    /** The unassigned cell that follows this unassigned one, or NONE. */
    int nextUnassigned(int cell) {
        return next[cell] == end ? NONE : next[cell];
    }

    int[] values() {
        return values.clone();
    }
}
