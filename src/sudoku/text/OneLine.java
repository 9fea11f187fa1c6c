package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A whole grid on one line, with something between all its cells, "5,3,0,0,7", or its rows, "53..7.... 6..195...". */
final class OneLine {
    /** The most words that a 4x4 on one line has, unless each cell is one: an id and eight pairs of cells. */
    private static final int MOST_GROUPS = 9;

    private OneLine() { }

    /** The line's cells, without an id that cannot be one of them; or none if the line holds no whole grid. */
    static List<String> cells(Line line, Alphabet alphabet) {
        // With no header, a small grid on one line could be a row of a large one.
        if (line.text.length() < alphabet.size * alphabet.size || alphabet.size < 9 && !alphabet.isDeclared) {
            return Collections.emptyList();
        }
        String text = Comments.stripFromRow(line.text, alphabet);
        String marked = alphabet.withoutBars(text);
        List<String> words = alphabet.cells.words(marked);
        List<String> ofRows = new ArrayList<>();
        for (String word : words) {
            // A name, a number or a rating may stand beside the rows.
            List<String> row = alphabet.cells.pieces(word);
            if (row.size() == alphabet.size && row.stream().allMatch(alphabet::fits)) {
                ofRows.addAll(row);
            }
        }
        // Under "4 4" this may be a row of a 16x16, in which 12 is one cell.
        boolean isSpaced = alphabet == Header.FOUR_OR_BOX && words.size() > MOST_GROUPS;
        return Stream.of(ofRows, words, alphabet.cells.fields(text), isSpaced ? words : alphabet.cells.pieces(marked))
                .filter(cells -> areAGrid(cells, alphabet)).findFirst()
                .map(cells -> cells.subList(alphabet.fits(cells.get(0)) ? 0 : 1, cells.size()))
                .orElse(Collections.emptyList());
    }

    private static boolean areAGrid(List<String> cells, Alphabet alphabet) {
        int extra = cells.size() - alphabet.size * alphabet.size;
        if (extra < 0 || extra > 1 || cells.stream().filter(cell -> !alphabet.fits(cell)).count() > extra) {
            return false;
        }
        // A sheet's row may be padded to any width, and a 16x16's may look like a 4x4. But a row repeats no symbol.
        boolean couldBeARow = cells.contains("") || alphabet == Header.FOUR_OR_BOX;
        List<String> afterLabel = cells.subList(extra, cells.size());
        return !couldBeARow || alphabet.symbols.stream().anyMatch(any -> Collections.frequency(afterLabel, any) > 1);
    }
}
