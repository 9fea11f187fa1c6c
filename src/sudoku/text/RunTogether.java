package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Cuts symbols of several characters that have nothing between them, such as "red--tanblue", by backtracking. */
final class RunTogether {
    /** Stands in a row's first cell if there is more than one way to cut it. */
    static final String AMBIGUOUS = "symbols run together with two possible readings";

    private final List<List<String>> ways = new ArrayList<>();
    private final List<String> cells = new ArrayList<>();
    /** The symbols, and the marks that can only be blanks. */
    private final List<String> cellTexts;
    /** Each is a place in the text, with a number of cells that the rest cannot make. */
    private final Set<List<Integer>> deadEnds = new HashSet<>();

    private RunTogether(Alphabet alphabet) {
        cellTexts = new ArrayList<>(Arrays.asList(Alphabet.MARKS.split("")));
        // With 10 among the symbols, "10" is not a 1 and a blank. The handout's own blank is always possible.
        String inSymbols = String.join("", alphabet.symbols);
        cellTexts.removeIf(mark -> mark.equals("-") ? alphabet.isSymbol(mark) : inSymbols.contains(mark));
        cellTexts.addAll(alphabet.symbols);
    }

    static List<String> cells(String text, Alphabet alphabet) {
        RunTogether search = new RunTogether(alphabet);
        search.cut(text, 0, alphabet.size);
        if (search.ways.size() > 1) {
            search.ways.get(0).set(0, AMBIGUOUS);
        }
        return search.ways.isEmpty() ? Cells.pieces(text, alphabet) : search.ways.get(0);
    }

    private void cut(String text, int from, int cellsLeft) {
        int at = from;
        while (at < text.length() && Cells.isSeparator(text.charAt(at)) && startingAt(text, at).isEmpty()) {
            at++;
        }
        int waysBefore = ways.size();
        if (cellsLeft == 0 && at == text.length()) {
            ways.add(new ArrayList<>(cells));
        } else if (cellsLeft > 0 && waysBefore < 2 && !deadEnds.contains(Arrays.asList(at, cellsLeft))) {
            for (String cell : startingAt(text, at)) {
                cells.add(cell);
                cut(text, at + cell.length(), cellsLeft - 1);
                cells.remove(cells.size() - 1);
            }
        }
        if (ways.size() == waysBefore) {
            deadEnds.add(Arrays.asList(at, cellsLeft));
        }
    }

    private List<String> startingAt(String text, int at) {
        return cellTexts.stream().filter(cell -> text.startsWith(cell, at)).collect(Collectors.toList());
    }
}
