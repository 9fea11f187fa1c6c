package sudoku;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/**
 * An immutable Sudoku puzzle. As a constraint satisfaction problem, its variables are the cells, its
 * domain is the values 1..size, and its constraints say that no row, column or box holds a value twice.
 *
 * <p>Solvers work with values, people with symbols: value v stands for the v-th symbol of the file's
 * domain line. So trying values from 1 up is trying symbols in the order of that line.
 */
final class Puzzle {
    static final int BLANK = 0;

    final Geometry geometry;
    final List<String> symbols;
    /** givens[cell] = the value that the puzzle fixes there, or BLANK. */
    private final int[] givens;

    /** Keeps the list, which must be unmodifiable, and the array, which the caller must not change. */
    Puzzle(Geometry geometry, List<String> symbols, int[] givens) {
        if (symbols.size() != geometry.size || givens.length != geometry.cellCount) {
            throw new IllegalArgumentException(symbols.size() + " symbols and " + givens.length
                    + " cells do not make a grid of size " + geometry.size);
        }
        this.geometry = geometry;
        this.symbols = symbols;
        this.givens = givens;
    }

    int given(int cell) {
        return givens[cell];
    }

    int[] givens() {
        return givens.clone();
    }

    /** The values, in the order in which they are tried. */
    int[] domain() {
        int[] values = new int[geometry.size];
        for (int i = 0; i < values.length; i++) {
            values[i] = i + 1;
        }
        return values;
    }

    /** The same puzzle with its domain line in another order. */
    Puzzle withDomain(List<String> order) {
        if (order.size() != symbols.size() || !new HashSet<>(order).containsAll(symbols)) {
            throw new IllegalArgumentException("expected each of " + String.join(",", symbols) + " once");
        }
        int[] renumbered = new int[givens.length];
        for (int cell = 0; cell < givens.length; cell++) {
            renumbered[cell] = givens[cell] == BLANK ? BLANK : order.indexOf(symbols.get(givens[cell] - 1)) + 1;
        }
        return new Puzzle(geometry, Collections.unmodifiableList(order), renumbered);
    }
}
