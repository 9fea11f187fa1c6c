package sudoku;

/**
 * The layout of a grid of one size. Cells are numbered from 0 in reading order. A unit is a row, a
 * column or a box; units are numbered in that order too, so a 9x9 grid has units 0 to 26.
 */
final class Geometry {
    static final int MAX_SIZE = 25;

    final int size;
    final int cellCount;
    final int boxHeight;
    final int boxWidth;
    /** units[u] = the cells of unit u. */
    final int[][] units;
    /** unitsOf[cell] = the numbers of the cell's row, column and box. */
    final int[][] unitsOf;

    Geometry(int size) {
        if (!hasBoxes(size)) {
            throw new IllegalArgumentException("size " + size + " has no boxes or is not in 4.." + MAX_SIZE);
        }
        this.size = size;
        cellCount = size * size;
        boxHeight = boxHeight(size);
        boxWidth = size / boxHeight;
        units = new int[3 * size][size];
        unitsOf = new int[cellCount][];
        int[] filled = new int[units.length];
        for (int cell = 0; cell < cellCount; cell++) {
            int row = cell / size;
            int column = cell % size;
            int box = row / boxHeight * boxHeight + column / boxWidth;
            unitsOf[cell] = new int[] {row, size + column, 2 * size + box};
            for (int unit : unitsOf[cell]) {
                units[unit][filled[unit]++] = cell;
            }
        }
    }

    static boolean hasBoxes(int size) {
        return size >= 4 && size <= MAX_SIZE && boxHeight(size) > 1;
    }

    /** Boxes are as near square as possible, and never taller than wide. */
    private static int boxHeight(int size) {
        int height = (int) Math.sqrt(size);
        while (size % height != 0) {
            height--;
        }
        return height;
    }

    /** The first cell of the unit where the grid has the value, or -1. */
    int find(int value, int unit, int[] grid) {
        for (int cell : units[unit]) {
            if (grid[cell] == value) {
                return cell;
            }
        }
        return -1;
    }

    String cellName(int cell) {
        return "r" + (cell / size + 1) + "c" + (cell % size + 1);
    }

    String unitKind(int unit) {
        return unit < size ? "row" : unit < 2 * size ? "column" : "box";
    }
}
