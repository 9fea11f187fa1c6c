package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A grid's size, and what its cells may hold: the symbols of a header, or the usual ones for that size. */
final class Alphabet {
    /** The sizes that need no header, the likeliest first. */
    private static final int[] USUAL_SIZES = {9, 4, 6, 16};

    final int size;
    /** Empty if the file declares none. */
    final List<String> declared;

    Alphabet(List<String> declared) {
        size = declared.size();
        this.declared = Collections.unmodifiableList(declared);
    }

    Alphabet(int usualSize) {
        size = usualSize;
        declared = Collections.emptyList();
    }

    static List<Alphabet> usual() {
        List<Alphabet> usual = new ArrayList<>();
        for (int size : USUAL_SIZES) {
            usual.add(new Alphabet(size));
        }
        return usual;
    }

    boolean isDeclared() {
        return !declared.isEmpty();
    }

    boolean isSymbol(String cell) {
        return isDeclared() ? declared.contains(cell) : UsualSymbols.include(cell, size);
    }

    /** A declared symbol is never taken for a blank. */
    boolean isBlank(String cell) {
        return Blanks.include(cell) && !declared.contains(cell);
    }

    boolean fits(String cell) {
        return Blanks.include(cell) || isSymbol(cell);
    }

    /** Whether so many cells, or rows, are over two thirds of what a grid needs. */
    boolean isMostOfARow(int count) {
        return 3 * count > 2 * size;
    }

    Fault notASymbol(Line cell) {
        return notOneOf(isDeclared() ? declared : UsualSymbols.numbers(1, size), cell);
    }

    private static Fault notOneOf(List<String> symbols, Line cell) {
        return cell.unexpected("a blank or one of " + String.join(",", symbols));
    }

    /** Gives a whole grid's cells their values, and adds to the warnings if it has to guess. */
    Grid read(List<Line> cells, List<String> warnings) throws Fault {
        List<String> symbols = isDeclared() ? declared : UsualSymbols.of(cells, size, warnings);
        int[] values = new int[cells.size()];
        for (int i = 0; i < values.length; i++) {
            Line cell = cells.get(i);
            values[i] = symbols.indexOf(cell.text) + 1;
            if (values[i] == 0 && !Blanks.include(cell.text)) {
                throw notOneOf(symbols, cell);
            }
        }
        requireClearBlanks(cells, symbols, values);
        return new Grid(cells.get(0).number, symbols, values, !isDeclared());
    }

    private void requireClearBlanks(List<Line> cells, List<String> symbols, int[] values) throws Fault {
        List<String> texts = Line.texts(cells);
        if (symbols.contains("-") && Collections.frequency(texts, "-") > size) {
            throw cells.get(0).fault("two readings of '-', as a symbol and as a blank", "'.' for blanks here");
        }
        int blanks = 0;
        for (int value : values) {
            blanks += value == 0 ? 1 : 0;
        }
        // Where all the other blanks have a mark, a lone empty cell has lost its text.
        if (Collections.frequency(texts, "") == 1 && blanks > size) {
            throw cells.get(texts.indexOf("")).fault("an empty cell", "a symbol, or a mark as in the other blanks");
        }
    }
}
