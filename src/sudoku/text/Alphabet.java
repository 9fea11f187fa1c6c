package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A grid's size, and what its cells may hold: the symbols of a header, or the usual ones for that size. */
final class Alphabet {
    /** The marks for a blank. A header may make any of them a symbol instead. */
    private static final List<String> MARKS = Arrays.asList(".", "-", "0", "_", "*", "?", "X", "x", "");
    /** The sets of symbols for a 16x16 with no header. Where 0-F fits it wins, since the handout names it. */
    private static final List<List<String>> SETS_OF_SIXTEEN = Arrays.asList(
            letters("0123456789ABCDEF"), letters("0123456789abcdef"), numbers(0, 16), numbers(1, 16),
            letters("123456789ABCDEFG"), letters("123456789abcdefg"),
            letters("ABCDEFGHIJKLMNOP"), letters("abcdefghijklmnop"));
    static final Alphabet NINE = new Alphabet(9, Grid.DIGITS, false);
    /** It has the symbols of all those sets, but for 0, which only the whole grid can tell from a blank. */
    static final Alphabet SIXTEEN = new Alphabet(16, SETS_OF_SIXTEEN.stream().flatMap(List::stream).distinct()
            .filter(symbol -> !symbol.equals("0")).collect(Collectors.toList()), false);
    /** The alphabets that need no header, in the order in which they are tried. */
    static final List<Alphabet> USUAL =
            Arrays.asList(new Alphabet(4, numbers(1, 4), false), new Alphabet(6, numbers(1, 6), false), NINE, SIXTEEN);

    final int size;
    final List<String> symbols;
    final boolean isDeclared;
    final Cells cells;
    /** From each symbol to its position, counting from 1, and from each mark to 0. */
    private final Map<String, Integer> values = new HashMap<>();

    Alphabet(int size, List<String> symbols, boolean isDeclared) {
        this.size = size;
        this.symbols = Collections.unmodifiableList(symbols);
        this.isDeclared = isDeclared;
        cells = new Cells(isDeclared ? symbols : Collections.emptyList());
        MARKS.forEach(mark -> values.put(mark, 0));
        symbols.forEach(symbol -> values.put(symbol, symbols.indexOf(symbol) + 1));
    }

    /** The alphabet of a header that gives only a size. A 6x6's is declared, as that size is otherwise a guess. */
    static Alphabet ofNumbers(int size) {
        return USUAL.stream().filter(usual -> usual.size == size && size != 6).findAny()
                .orElseGet(() -> new Alphabet(size, numbers(1, size), true));
    }

    static List<String> numbers(int first, int count) {
        return IntStream.range(first, first + count).mapToObj(String::valueOf).collect(Collectors.toList());
    }

    private static List<String> letters(String letters) {
        return Arrays.asList(letters.split(""));
    }

    boolean isSymbol(String cell) {
        return values.getOrDefault(cell, 0) > 0;
    }

    boolean isMark(String cell) {
        return fits(cell) && !isSymbol(cell);
    }

    boolean fits(String cell) {
        return values.containsKey(cell);
    }

    List<String> marks() {
        return MARKS.stream().filter(this::isMark).collect(Collectors.toList());
    }

    /** The first mark among the cells, in the form of Grid.mark. */
    char markOf(List<String> cells) {
        return cells.stream().filter(this::isMark).map(Grid::markOf).findFirst().orElse(Grid.NO_BLANK);
    }

    void requireFit(List<String> cells, Line line) throws Fault {
        for (String cell : cells) {
            if (!fits(cell)) {
                String expected = this == SIXTEEN ? "0-F, 1-G, A-P or 1-16" : String.join(",", symbols);
                throw line.fault(line.with(cell).quote() + " in cell " + (cells.indexOf(cell) + 1), "one of " + expected
                        + ", or for a blank one of " + String.join(" ", marks()).trim() + Fault.SEE_README);
            }
        }
    }

    /** Gives a whole grid's cells their values. The line is the grid's first. */
    Grid read(List<String> cells, Line top) throws Fault {
        Alphabet exact = narrowedTo(cells, top);
        exact.requireFit(cells, top);
        if (isSymbol("-") && Collections.frequency(cells, "-") > size) {
            throw top.fault("two readings of '-', as a symbol and as a blank", "'.' for blanks here");
        }
        int[] givens = cells.stream().mapToInt(exact.values::get).toArray();
        return new Grid(top.number, exact.symbols, givens, exact.markOf(cells));
    }

    /** Only a whole 16x16 shows which set it is in. 0 is a symbol if the grid is full or has other marks for blanks. */
    Alphabet narrowedTo(List<String> cells, Line top) throws Fault {
        if (this != SIXTEEN) {
            return this;
        }
        List<String> givens = cells.stream().filter(this::isSymbol).collect(Collectors.toList());
        int zeros = Collections.frequency(cells, "0");
        boolean isFull = zeros == size && Collections.disjoint(cells, Arrays.asList("G", "g", "P", "p", "16"));
        boolean zeroIsSymbol = isFull || givens.size() + zeros < cells.size();
        List<List<String>> sets = new ArrayList<>(SETS_OF_SIXTEEN);
        sets.removeIf(set -> set.contains("0") ? !zeroIsSymbol : zeroIsSymbol && zeros > 0);
        sets.sort(Comparator.comparingLong(set -> -givens.stream().filter(set::contains).count()));
        List<String> best = sets.get(0);
        List<String> rival = sets.get(1);
        if (rival.containsAll(givens) && !givens.isEmpty() && !best.get(15).equalsIgnoreCase("F")) {
            throw top.fault("a grid with two readings, as its symbols could be " + best.get(0) + "-" + best.get(15)
                    + " or " + rival.get(0) + "-" + rival.get(15), "a header that names them");
        }
        return new Alphabet(size, best, true);
    }
}
