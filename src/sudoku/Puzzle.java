package sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * An immutable Sudoku puzzle. As a constraint satisfaction problem, its variables are the cells, its
 * domain is the values 1..size, and its constraints say that no row, column or box holds a value twice.
 *
 * <p>Solvers work with values, people with symbols: value v stands for the v-th symbol of the file's
 * domain line. So trying values from 1 up is trying symbols in the order of that line.
 */
public final class Puzzle {
    public static final int BLANK = 0;

    private final Geometry geometry;
    private final List<String> symbols;
    /** givens[cell] = the value that the puzzle fixes there, or BLANK. */
    private final int[] givens;

    /** The symbols must be unmodifiable, and the caller must not change the givens, as neither is copied. */
    Puzzle(Geometry geometry, List<String> symbols, int[] givens) {
        this.geometry = geometry;
        this.symbols = symbols;
        this.givens = givens;
    }

    public Geometry geometry() {
        return geometry;
    }

    /** Value v is written as the symbol at index v - 1. */
    public List<String> symbols() {
        return symbols;
    }

    public int given(int cell) {
        if (cell < 0 || cell >= givens.length) {
            throw geometry.noSuchCell(cell);
        }
        return givens[cell];
    }

    /** The values, in the order in which they are tried. */
    int[] domain() {
        return IntStream.rangeClosed(1, geometry.size()).toArray();
    }

    /** The same puzzle with its domain line in another order, for discussion question 4. */
    public Puzzle withDomain(List<String> order) {
        if (order.size() != symbols.size() || !order.containsAll(symbols)) {
            throw new IllegalArgumentException("found " + String.join(",", order)
                    + "; expected each of " + String.join(",", symbols) + " once");
        }
        int[] renumbered = new int[givens.length];
        for (int cell = 0; cell < givens.length; cell++) {
            renumbered[cell] = givens[cell] == BLANK ? BLANK : order.indexOf(symbol(givens[cell])) + 1;
        }
        return new Puzzle(geometry, Collections.unmodifiableList(new ArrayList<>(order)), renumbered);
    }

    /** The same puzzle with that cell blank, which it may be already, for discussion question 5. */
    public Puzzle withoutGiven(int cell) {
        geometry.requireCell(cell);
        int[] fewer = givens.clone();
        fewer[cell] = BLANK;
        return new Puzzle(geometry, symbols, fewer);
    }

    /** Writes a grid in this puzzle's symbols, a row to a line, with a space between cells. */
    public String format(int[] grid) {
        if (grid.length != givens.length) {
            throw new IllegalArgumentException(grid.length + " values for " + givens.length + " cells");
        }
        String blank = blankSymbol();
        StringJoiner rows = new StringJoiner(System.lineSeparator());
        for (int rowStart = 0; rowStart < grid.length; rowStart += geometry.size()) {
            StringJoiner row = new StringJoiner(" ");
            for (int cell = rowStart; cell < rowStart + geometry.size(); cell++) {
                row.add(grid[cell] == BLANK ? blank : symbol(grid[cell]));
            }
            rows.add(row.toString());
        }
        return rows.toString();
    }

    /** The givens, as format writes them. */
    @Override
    public String toString() {
        return format(givens);
    }

    private String symbol(int value) {
        geometry.requireValue(value);
        return symbols.get(value - 1);
    }

    /** How format writes a blank: as the handout's dash, made longer if the domain has a dash of its own. */
    private String blankSymbol() {
        String blank = "-";
        while (symbols.contains(blank)) {
            blank += "-";
        }
        return blank;
    }
}
