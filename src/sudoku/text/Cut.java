package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** One way to cut a line into cells. To read a new style of file, write a function for it and call that in all. */
final class Cut {
    static final String MARKED = "marked";
    static final String TRIMMED = "trimmed";
    static final String FRAME = "frame";
    static final String COLUMNS = "columns ";
    private static final char[] DELIMITERS = {',', ';', '\t', '|'};
    /** The most empty columns left of a sheet's grid. Each is one more reading to follow, so they are limited. */
    private static final int WIDEST_MARGIN = 12;
    /** How far apart a frame's cells may stand, the commonest first. */
    private static final int[] PITCHES = {2, 1, 3};
    /** "Easy" beside a sheet. */
    private static final Pattern REMARK = Pattern.compile("\\p{L}{3}.*");
    /** "07" or "..", where numbers go past 9. */
    private static final Pattern PADDED = Pattern.compile("0.|([-._*?])\\1");

    /** Tells this way of cutting from the others. All the rows of a grid are cut in the same way. */
    final String name;
    final int cost;
    final List<String> cells;

    Cut(String name, int cost, List<String> cells) {
        this.name = name;
        this.cost = cost;
        this.cells = cells;
    }

    static List<Cut> all(String text, Alphabet alphabet) {
        List<Cut> cuts = new ArrayList<>();
        cuts.add(new Cut(MARKED, 0, marked(alphabet.withoutBars(text), alphabet)));
        for (char delimiter : DELIMITERS) {
            if (text.indexOf(delimiter) >= 0) {
                sheet(text, delimiter, alphabet, cuts);
            }
        }
        if (text.indexOf('\t') >= 0 || alphabet.fits(text.trim())) {
            trimmed(text, alphabet, cuts);
        }
        framed(text, alphabet, cuts);
        return cuts;
    }

    /** "53..7...." or "5 3 0 | 0 7 0 | 0 0 0": each blank has a mark, so punctuation is only spacing. */
    private static List<String> marked(String text, Alphabet alphabet) {
        List<String> words = alphabet.cells.words(text);
        boolean isSpaced = 3 * words.size() > 2 * alphabet.size;
        if (isSpaced) {
            words.replaceAll(word -> isPadded(word, alphabet) ? word.substring(1) : word);
            return words;
        }
        if (!alphabet.cells.awkwardSymbols.isEmpty()) {
            return RunTogether.cells(text, alphabet);
        }
        // A remark after a whole row, as in "53..7.... (too easy)", is one cell too many.
        boolean hasRemark = alphabet.size == 9 && words.size() > 1 && words.get(0).length() == 9;
        List<String> cells = alphabet.cells.pieces(hasRemark ? words.get(0) : text);
        cells.addAll(hasRemark ? words.subList(1, 2) : Collections.emptyList());
        return cells;
    }

    private static boolean isPadded(String word, Alphabet alphabet) {
        return alphabet.size > 9 && !alphabet.fits(word) && PADDED.matcher(word).matches();
    }

    /** "5,3,,,7,,,,": a blank is an empty cell. pandas writes 5 as "5.0". */
    private static void sheet(String text, char delimiter, Alphabet alphabet, List<Cut> cuts) {
        List<String> fields = alphabet.cells.fields(text, delimiter);
        fields.replaceAll(cell -> cell.endsWith(".0") && !alphabet.fits(cell) ? cell.replaceFirst("..$", "") : cell);
        cuts.add(new Cut("sheet " + delimiter, 0, fields));
        // A sheet as wide as a 9x9 grid is not taken for a smaller one with margins.
        boolean couldBeLarger = !alphabet.isDeclared && alphabet.size < 9 && fields.size() >= 9;
        if (fields.size() > alphabet.size && delimiter != '|' && !couldBeLarger) {
            margins(fields, alphabet, cuts);
            spacers(fields, alphabet, cuts);
        }
    }

    /** ",5,3,,,7,,,,,,Easy". A spreadsheet saves the empty columns left of a grid, but seldom those to its right. */
    private static void margins(List<String> fields, Alphabet alphabet, List<Cut> cuts) {
        int end = fields.size();
        while (end > alphabet.size && isMargin(fields.get(end - 1), alphabet)) {
            end--;
        }
        for (int left = 0; left <= Math.min(fields.size() - alphabet.size, WIDEST_MARGIN); left++) {
            int right = left + alphabet.size;
            if (right >= end) {
                int cost = right == fields.size() ? Costs.ODD_FORM : 2 * Costs.ODD_FORM;
                cuts.add(new Cut(COLUMNS + left + " of " + fields.size(), cost, fields.subList(left, right)));
            }
            if (!isMargin(fields.get(left), alphabet)) {
                return;
            }
        }
    }

    /** Whether a field is empty or a remark. What looks like a remark beside a 4x4 is more likely a slip in a 6x6. */
    private static boolean isMargin(String field, Alphabet alphabet) {
        return field.isEmpty() || alphabet.size > 4 && !alphabet.fits(field) && REMARK.matcher(field).matches();
    }

    /** "5,3,,,,7,,,,,": a sheet with an empty column between boxes. */
    private static void spacers(List<String> fields, Alphabet alphabet, List<Cut> cuts) {
        if (fields.size() == alphabet.size + alphabet.boxHeight - 1) {
            List<String> cells = new ArrayList<>(fields);
            int boxWidth = alphabet.size / alphabet.boxHeight;
            for (int column = boxWidth; column < alphabet.size && cells.get(column).isEmpty(); column += boxWidth) {
                cells.remove(column);
            }
            cuts.add(new Cut("spacers", Costs.ODD_FORM, cells));
        }
    }

    /** A sheet with tabs, after an editor has trimmed them from the ends of its lines. */
    private static void trimmed(String text, Alphabet alphabet, List<Cut> cuts) {
        List<String> cells = alphabet.cells.fields(text, '\t');
        boolean endsInSymbol = alphabet.isSymbol(cells.get(cells.size() - 1));
        if ((endsInSymbol || text.isEmpty()) && cells.size() <= alphabet.size
                && cells.stream().allMatch(cell -> cell.isEmpty() || alphabet.isSymbol(cell))) {
            cells.addAll(Collections.nCopies(alphabet.size - cells.size(), ""));
            cuts.add(new Cut(TRIMMED, Costs.TRIMMED, cells));
        }
    }

    /** "| 5 | 3 |   |   |" is a table, and "| 5 3   |   7   |       |" a frame. Both may have spaces for blanks. */
    private static void framed(String text, Alphabet alphabet, List<Cut> cuts) {
        int left = text.indexOf('|');
        int right = text.lastIndexOf('|');
        if (left == right || !alphabet.cells.words(text.substring(0, left) + text.substring(right + 1)).isEmpty()) {
            return;
        }
        String inside = text.substring(left + 1, right);
        cuts.add(new Cut("table", 0, alphabet.cells.fields(inside, '|')));
        String[] boxes = inside.split("\\|", -1);
        List<String> cells = new ArrayList<>();
        for (String box : boxes) {
            if (box.length() == boxes[0].length() && boxes.length <= alphabet.size / 2) {
                cells.addAll(cellsInBox(box, alphabet.size / boxes.length));
            }
        }
        cuts.add(new Cut(FRAME, 0, cells));
    }

    /** The cells of " 5 3   ", or none unless they are evenly spaced, with one space or none at either side. */
    private static List<String> cellsInBox(String box, int count) {
        for (int pitch : PITCHES) {
            int padding = box.length() - (count - 1) * pitch - 1;
            List<String> cells = new ArrayList<>();
            for (int at = padding / 2; (padding == 0 || padding == 2) && cells.size() < count; at += pitch) {
                cells.add(box.substring(at, at + 1).trim());
            }
            if (!cells.isEmpty() && String.join("", cells).equals(box.replace(" ", ""))) {
                return cells;
            }
        }
        return Collections.emptyList();
    }
}
