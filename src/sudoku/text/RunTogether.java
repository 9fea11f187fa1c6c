package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Cuts symbols of several characters that have nothing between them, such as "red--tanblue". */
final class RunTogether {
    /** Stands in a row's first cell if there is more than one way to cut it. */
    static final String AMBIGUOUS = "symbols run together with two possible readings";

    private RunTogether() { }

    static List<String> cells(String text, Alphabet alphabet) {
        // With 10 among the symbols, "10" is not a 1 and a blank. The handout's own blank is always possible.
        List<String> cellTexts = new ArrayList<>(alphabet.marks());
        String inSymbols = String.join("", alphabet.symbols);
        cellTexts.removeIf(mark -> !mark.equals("-") && inSymbols.contains(mark));
        cellTexts.addAll(alphabet.symbols);
        // From each text that can be left, to the cells that were cut off before it.
        Map<String, List<String>> ways = Collections.singletonMap(String.join(" ", alphabet.cells.words(text)),
                Collections.emptyList());
        for (int count = 0; count < alphabet.size; count++) {
            ways = withOneMoreCell(ways, cellTexts);
        }
        return ways.containsKey("") ? ways.get("") : alphabet.cells.pieces(text);
    }

    private static Map<String, List<String>> withOneMoreCell(Map<String, List<String>> ways, List<String> cellTexts) {
        Map<String, List<String>> longer = new HashMap<>();
        for (String rest : ways.keySet()) {
            for (String cell : cellTexts) {
                if (rest.startsWith(cell)) {
                    List<String> cells = new ArrayList<>(ways.get(rest));
                    cells.add(cell);
                    if (longer.put(rest.substring(cell.length()).trim(), cells) != null) {
                        cells.set(0, AMBIGUOUS);
                    }
                }
            }
        }
        return longer;
    }
}
