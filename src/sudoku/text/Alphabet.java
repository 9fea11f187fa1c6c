package sudoku.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A grid's size, and what its cells may hold: the symbols of a header, or the usual ones for that size. */
final class Alphabet {
    /** Each is a blank, unless a header has made it a symbol. */
    static final List<String> BLANKS = Arrays.asList("", "-", ".", "0", "_", "*", "X", "x", "?");
    static final int BLANK = 0;
    /** The value of a cell that is neither a symbol nor a blank. */
    static final int STRANGER = -1;
    static final Alphabet NINE = new Alphabet(9, UsualSymbols.numbers(1, 9), false);
    static final Alphabet SIXTEEN = new Alphabet(16, UsualSymbols.ANY_OF_SIXTEEN, false);
    /** Those that need no header. */
    static final List<Alphabet> USUAL = Arrays.asList(NINE, new Alphabet(4, UsualSymbols.numbers(1, 4), false),
            new Alphabet(6, UsualSymbols.numbers(1, 6), false), SIXTEEN);

    final int size;
    final int boxHeight;
    final List<String> symbols;
    final boolean isDeclared;
    final Cells cells;
    private final Map<String, Integer> values = new HashMap<>();

    Alphabet(int size, List<String> symbols, boolean isDeclared) {
        this.size = size;
        this.symbols = Collections.unmodifiableList(symbols);
        this.isDeclared = isDeclared;
        boxHeight = boxHeight(size);
        cells = new Cells(isDeclared ? symbols : Collections.emptyList());
        BLANKS.forEach(blank -> values.put(blank, BLANK));
        symbols.forEach(symbol -> values.put(symbol, symbols.indexOf(symbol) + 1));
    }

    /** Boxes are as near square as the size allows, and never taller than wide. */
    static int boxHeight(int size) {
        int height = (int) Math.sqrt(size);
        while (size % height != 0) {
            height--;
        }
        return height;
    }

    /** BLANK, STRANGER, or the symbol's position counting from 1. */
    int valueOf(String cell) {
        return values.getOrDefault(cell, STRANGER);
    }

    boolean isSymbol(String cell) {
        return valueOf(cell) > BLANK;
    }

    boolean fits(String cell) {
        return valueOf(cell) != STRANGER;
    }

    /** A declared symbol never starts a comment. */
    String uncommented(Line line) {
        if (isSymbol("/")) {
            return line.before(" //");
        }
        return isSymbol("#") ? line.before("//") : line.uncommented();
    }

    void requireFit(List<String> cells, Line line) throws Fault {
        for (String cell : cells) {
            if (!fits(cell)) {
                String expected = this == SIXTEEN ? "0-F, 1-G, A-P or 1-16" : String.join(",", symbols);
                throw line.fault(line.with(cell).quote() + " in cell " + (cells.indexOf(cell) + 1),
                        "a blank or one of " + expected + Fault.SEE_README);
            }
        }
    }

    /** Gives a whole grid's cells their values. The line is its first. */
    Grid read(List<String> cells, Line top) throws Fault {
        if (cells.size() != size * size) {
            throw top.fault(cells.size() + " cells", size * size + ", with no id or rating that could be a cell");
        }
        Alphabet exact = this == SIXTEEN ? new Alphabet(size, UsualSymbols.ofSixteen(cells, top), true) : this;
        exact.requireFit(cells, top);
        if (isSymbol("-") && Collections.frequency(cells, "-") > size) {
            throw top.fault("two readings of '-', as a symbol and as a blank", "'.' for blanks here");
        }
        return new Grid(top.number, exact.symbols, cells.stream().mapToInt(exact::valueOf).toArray());
    }
}
