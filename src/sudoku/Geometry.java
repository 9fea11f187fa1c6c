package sudoku;

import java.util.Arrays;
import java.util.BitSet;

/** The layout of a grid of one size. Cells, rows, columns and boxes are each numbered from 0 in reading order. */
public final class Geometry {
    private final int size;
    private final int boxHeight;
    /** units[unit] = its cells. Rules reads them here, as calling units() for each of many answers is slow. */
    final int[][] units;

    /** Boxes are as near square as the size allows, and never taller than wide. */
    Geometry(int size) {
        this.size = size;
        int height = (int) Math.sqrt(size);
        while (size % height != 0) {
            height--;
        }
        boxHeight = height;
        units = new int[3 * size][size];
        int[] filled = new int[units.length];
        for (int cell = 0; cell < cellCount(); cell++) {
            for (int unit : unitsOf(cell)) {
                units[unit][filled[unit]++] = cell;
            }
        }
    }

    /** The width of the grid, which is also its height and the number of values. */
    public int size() {
        return size;
    }

    public int cellCount() {
        return size * size;
    }

    public int boxHeight() {
        return boxHeight;
    }

    public int boxWidth() {
        return size / boxHeight;
    }

    public int row(int cell) {
        requireCell(cell);
        return cell / size;
    }

    public int column(int cell) {
        requireCell(cell);
        return cell % size;
    }

    public int box(int cell) {
        int boxesAcross = size / boxWidth();
        return row(cell) / boxHeight * boxesAcross + column(cell) / boxWidth();
    }

    /** The cell's name as people write it, counting from 1: r1c1 is the top left cell. */
    public String cellName(int cell) {
        return "r" + (row(cell) + 1) + "c" + (column(cell) + 1);
    }

    /** The other cells of the cell's row, column and box, each once, in reading order. */
    public int[] peers(int cell) {
        BitSet peers = new BitSet();
        for (int unit : unitsOf(cell)) {
            for (int peer : units[unit]) {
                peers.set(peer);
            }
        }
        peers.clear(cell);
        return peers.stream().toArray();
    }

    /** A copy of the cells of each row, then of each column, then of each box. */
    public int[][] units() {
        return Arrays.stream(units).map(int[]::clone).toArray(int[][]::new);
    }

    String unitName(int unit) {
        String[] kinds = {"row", "column", "box"};
        return kinds[unit / size] + " " + (unit % size + 1);
    }

    void requireCell(int cell) {
        if (cell < 0 || cell >= cellCount()) {
            throw noSuchCell(cell);
        }
    }

    IllegalArgumentException noSuchCell(int cell) {
        return new IllegalArgumentException("cell " + cell + " is not in 0.." + (cellCount() - 1));
    }

    void requireValue(int value) {
        if (value < 1 || value > size) {
            throw new IllegalArgumentException("value " + value + " is not in 1.." + size);
        }
    }

    private int[] unitsOf(int cell) {
        return new int[] {row(cell), size + column(cell), 2 * size + box(cell)};
    }
}
