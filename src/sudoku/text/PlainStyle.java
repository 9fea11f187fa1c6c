package sudoku.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Rows with a mark for each blank. Spaces, commas, quotes and bars between the cells are only spacing.
 *
 * <pre>
 *   53..7....      5 3 0 | 0 7 0 | 0 0 0      "53- -7- ---",
 * </pre>
 */
final class PlainStyle extends RowStyle {
    @Override
    public Row row(Line line, Alphabet alphabet) {
        Row row = cut(line, alphabet);
        if (row.role == Role.NOTE && hasRemark(line, alphabet)) {
            return row.as(Role.DAMAGED);
        }
        if (row.role == Role.DAMAGED && Titles.include(line)) {
            return row.as(Role.NOTE);
        }
        if (row.role == Role.SURE && repeatsASymbol(row, alphabet) && Titles.include(line)) {
            return row.as(Role.SUSPECT);
        }
        return row.role == Role.SURE && Titles.isDate(line) ? row.as(Role.CAPTION) : row;
    }

    private static boolean repeatsASymbol(Row row, Alphabet alphabet) {
        Set<String> seen = new HashSet<>();
        for (Line cell : row.cells) {
            if (!alphabet.isBlank(cell.text) && !seen.add(cell.text)) {
                return true;
            }
        }
        return false;
    }

    private static Row cut(Line line, Alphabet alphabet) {
        List<Line> words = Cells.words(line, alphabet);
        // A spreadsheet's cells are never run together: "5.0,,3.0,,7.0" is not nine of them.
        boolean hasEmptyField = words.size() > 1 && (line.text.contains(",,") || line.text.contains(";;"));
        if (alphabet.isMostOfARow(words.size()) || hasEmptyField) {
            return Row.of(line, unpadded(words, alphabet), alphabet);
        }
        List<Line> pieces = Cells.pieces(line, alphabet);
        if (alphabet.isDeclared() && String.join("", alphabet.declared).length() > alphabet.size) {
            RunTogether run = new RunTogether(line, alphabet);
            if (run.wayCount() > 1) {
                return new Row(line, pieces, Role.AMBIGUOUS);
            }
            pieces = run.wayCount() == 1 ? run.cells() : pieces;
        }
        return Row.of(line, pieces, alphabet);
    }

    /** Where numbers go past 9, short ones are often padded, as "07", and blanks with them, as "..". */
    private static List<Line> unpadded(List<Line> words, Alphabet alphabet) {
        List<Line> cells = new ArrayList<>();
        for (Line word : words) {
            boolean isPadded = alphabet.size > 9 && word.text.length() == 2 && !alphabet.fits(word.text)
                    && (word.text.charAt(0) == '0' || word.text.matches("--|\\.\\.|__"));
            cells.add(isPadded ? word.part(1, 2) : word);
        }
        return cells;
    }

    /** Whether a whole row comes before the line's first word, as in "530070000 (easy)". */
    private static boolean hasRemark(Line line, Alphabet alphabet) {
        for (int at = 1; at < line.text.length(); at++) {
            if (Character.isLetter(line.text.charAt(at)) && Cells.isSeparator(line.text.charAt(at - 1))) {
                Line before = line.part(0, at);
                return cut(before, alphabet).role == Role.SURE && !Titles.include(before);
            }
        }
        return false;
    }
}
