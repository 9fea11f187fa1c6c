package sudoku;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The grid that the Backtracker fills in, and the row, column and box constraints on it (rules 4 and 8).
 * Agents and subclasses of Backtracker read it through the public methods, none of which changes it.
 */
public final class Assignment {
    /** The values now in one row, column or box. */
    private static final class Unit {
        /** Bit v is set while the unit holds value v. */
        private int values;

        boolean holds(int value) {
            return (values & (1 << value)) != 0;
        }

        void add(int value) {
            values |= 1 << value;
        }

        void remove(int value) {
            values &= ~(1 << value);
        }
    }

    /** One cell: its value, and the three units that constrain it. */
    private static final class Cell {
        private final Unit row;
        private final Unit column;
        private final Unit box;
        private int value = Puzzle.BLANK;

        Cell(Unit row, Unit column, Unit box) {
            this.row = row;
            this.column = column;
            this.box = box;
        }
    }

    private final Puzzle puzzle;
    private final Geometry geometry;
    private final Cell[] cells;
    private final BitSet unassigned = new BitSet();

    /** An empty grid of the puzzle's size. The Backtracker adds the givens. */
    Assignment(Puzzle puzzle) {
        this.puzzle = puzzle;
        geometry = puzzle.geometry();
        Unit[] rows = emptyUnits(geometry.size());
        Unit[] columns = emptyUnits(geometry.size());
        Unit[] boxes = emptyUnits(geometry.size());
        cells = new Cell[geometry.cellCount()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = new Cell(rows[geometry.row(cell)], columns[geometry.column(cell)], boxes[geometry.box(cell)]);
            unassigned.set(cell);
        }
    }

    private static Unit[] emptyUnits(int count) {
        Unit[] units = new Unit[count];
        Arrays.setAll(units, index -> new Unit());
        return units;
    }

    public int cellCount() {
        return cells.length;
    }

    /** The cell's value in 1..size, or Puzzle.BLANK if the cell is unassigned. */
    public int value(int cell) {
        return cellAt(cell).value;
    }

    public boolean isAssigned(int cell) {
        return value(cell) != Puzzle.BLANK;
    }

    /**
     * The handout's formula (rule 7.2): 9, less the distinct values now in the cell's row, column and box. It is meant
     * for an unassigned cell. For an assigned one, the cell's own value is subtracted too, so 0 is no sign of a fault.
     */
    public int remainingValues(int cell) {
        Cell at = cellAt(cell);
        return geometry.size() - Integer.bitCount(at.row.values | at.column.values | at.box.values);
    }

    /** The other cells of the cell's row, column and box, each once. */
    public int[] peers(int cell) {
        return geometry.peers(cell);
    }

    /** The three constraints, for an unassigned cell and a value in 1..size: no row, column or box may repeat it. */
    public boolean isConsistent(int cell, int value) {
        Cell at = cellAt(cell);
        return !at.row.holds(value) && !at.column.holds(value) && !at.box.holds(value);
    }

    /** The first unassigned cell in reading order, or -1 if the grid is full. */
    public int firstUnassigned() {
        return unassigned.nextSetBit(0);
    }

    /** The last unassigned cell in reading order, or -1 if the grid is full. */
    public int lastUnassigned() {
        return unassigned.previousSetBit(cells.length - 1);
    }

    /** The grid so far, as Puzzle.format writes it. */
    @Override
    public String toString() {
        return puzzle.format(toGrid());
    }

    /** The value's range is checked here, as a check in isConsistent would slow brute force by a tenth. */
    void add(int cell, int value) {
        geometry.requireValue(value);
        Cell at = cells[cell];
        at.value = value;
        at.row.add(value);
        at.column.add(value);
        at.box.add(value);
        unassigned.clear(cell);
    }

    void remove(int cell, int value) {
        Cell at = cells[cell];
        at.value = Puzzle.BLANK;
        at.row.remove(value);
        at.column.remove(value);
        at.box.remove(value);
        unassigned.set(cell);
    }

    boolean isComplete() {
        return unassigned.isEmpty();
    }

    int[] toGrid() {
        return Arrays.stream(cells).mapToInt(cell -> cell.value).toArray();
    }

    /** The cell with that number. Checking the number costs nothing, as the JVM checks the array's bounds anyway. */
    private Cell cellAt(int cell) {
        if (cell < 0 || cell >= cells.length) {
            throw geometry.noSuchCell(cell);
        }
        return cells[cell];
    }
}
