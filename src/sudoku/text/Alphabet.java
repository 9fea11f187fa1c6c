package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A grid's size, and what its cells may hold: the symbols of a header, or the usual ones for that size. */
final class Alphabet {
    /** The marks for a blank. A header may make any of them a symbol instead. */
    static final List<String> BLANKS = Arrays.asList("", "-", ".", "0", "_", "*", "X", "x", "?");
    static final int BLANK = 0;
    /** The value of a cell that is neither a symbol nor a blank. */
    static final int STRANGER = -1;
    /** The sets of symbols for a 16x16 with no header. Where 0-F fits it wins, since the handout names it. */
    private static final List<List<String>> SETS_OF_SIXTEEN = Arrays.asList(
            letters("0123456789ABCDEF"), letters("0123456789abcdef"), numbers(0, 16), numbers(1, 16),
            letters("123456789ABCDEFG"), letters("123456789abcdefg"),
            letters("ABCDEFGHIJKLMNOP"), letters("abcdefghijklmnop"));
    /** The symbols of all those sets, but for 0, which only the whole grid can tell from a blank. */
    private static final List<String> ANY_OF_SIXTEEN = SETS_OF_SIXTEEN.stream().flatMap(List::stream)
            .distinct().filter(symbol -> !symbol.equals("0")).collect(Collectors.toList());
    static final Alphabet NINE = new Alphabet(9, Grid.DIGITS, false);
    static final Alphabet SIXTEEN = new Alphabet(16, ANY_OF_SIXTEEN, false);
    /** The alphabets that need no header. */
    static final List<Alphabet> USUAL = Arrays.asList(NINE, new Alphabet(4, numbers(1, 4), false),
            new Alphabet(6, numbers(1, 6), false), SIXTEEN);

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

    boolean isBlank(String cell) {
        return valueOf(cell) == BLANK;
    }

    boolean fits(String cell) {
        return valueOf(cell) != STRANGER;
    }

    /** Whether a bracket is among the symbols. Brackets are then cells, and open no list. */
    boolean hasBrackets() {
        return symbols.stream().anyMatch("[]{}()"::contains);
    }

    /** "53.!.7.!...": where there are enough to part the boxes, each "!" is a bar. Otherwise it is a mistyped 1. */
    String withoutBars(String text) {
        long count = text.chars().filter(c -> c == '!').count();
        return count < boxHeight - 1 || String.join("", symbols).contains("!") ? text : text.replace('!', ' ');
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

    /** Gives a whole grid's cells their values. The line is the grid's first. */
    Grid read(List<String> cells, Line top) throws Fault {
        if (cells.size() != size * size) {
            throw top.fault(cells.size() + " cells", size * size + ", with no id or rating that could be a cell");
        }
        Alphabet exact = narrowedTo(cells, top);
        exact.requireFit(cells, top);
        if (isSymbol("-") && Collections.frequency(cells, "-") > size) {
            throw top.fault("two readings of '-', as a symbol and as a blank", "'.' for blanks here");
        }
        int[] givens = cells.stream().mapToInt(exact::valueOf).toArray();
        refuseIfOnlyTallBoxesFit(givens, top);
        char mark = cells.stream().filter(exact::isBlank).findFirst().map(Grid::markOf).orElse(Grid.NO_BLANK);
        return new Grid(top.number, exact.symbols, givens, mark);
    }

    /** No header gives the boxes' shape, so givens that fit only tall boxes must not be called unsolvable. */
    private void refuseIfOnlyTallBoxesFit(int[] givens, Line top) throws Fault {
        int boxWidth = size / boxHeight;
        if (boxWidth == boxHeight || Clash.find(givens, symbols, size, boxWidth).isPresent()) {
            return;
        }
        Optional<String> clash = Clash.find(givens, symbols, size, boxHeight);
        if (clash.isPresent()) {
            throw top.fault("givens that clash (" + clash.get() + ") but would fit tall boxes", "boxes of " + boxHeight
                    + " rows by " + boxWidth + " columns: if this puzzle's are tall, write its columns as rows");
        }
    }

    /** Only a whole 16x16 grid shows which of the usual sets its symbols are from. */
    Alphabet narrowedTo(List<String> cells, Line top) throws Fault {
        return this == SIXTEEN ? new Alphabet(size, ofSixteen(cells, top), true) : this;
    }

    static List<String> numbers(int first, int count) {
        return IntStream.range(first, first + count).mapToObj(String::valueOf).collect(Collectors.toList());
    }

    /** The set that suits a 16x16 grid. 0 is a value if the grid is full or has other blanks, and a blank otherwise. */
    private static List<String> ofSixteen(List<String> cells, Line top) throws Fault {
        List<String> givens = new ArrayList<>(cells);
        givens.retainAll(ANY_OF_SIXTEEN);
        int zeros = Collections.frequency(cells, "0");
        boolean isFull = zeros == 16 && Collections.disjoint(cells, Arrays.asList("G", "g", "P", "p", "16"));
        boolean zeroIsValue = isFull || givens.size() + zeros < cells.size();
        List<List<String>> sets = new ArrayList<>(SETS_OF_SIXTEEN);
        sets.removeIf(symbols -> symbols.contains("0") ? !zeroIsValue : zeroIsValue && zeros > 0);
        sets.sort(Comparator.comparingLong(symbols -> -givens.stream().filter(symbols::contains).count()));
        List<String> best = sets.get(0);
        List<String> rival = sets.get(1);
        if (rival.containsAll(givens) && !givens.isEmpty() && !best.get(15).equalsIgnoreCase("F")) {
            throw top.fault("a grid with two readings, as its symbols could be " + best.get(0) + "-" + best.get(15)
                    + " or " + rival.get(0) + "-" + rival.get(15), "a header that names them");
        }
        return best;
    }

    private static List<String> letters(String letters) {
        return Arrays.asList(letters.split(""));
    }
}
