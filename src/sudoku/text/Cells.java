package sudoku.text;

import java.util.ArrayList;
import java.util.List;

/** Finds the text of cells among the spaces and punctuation around them. A declared symbol always stays whole. */
final class Cells {
    static final String BARS = "|\u00A6\u2502\u2503\u2551";
    /** Besides white space and control characters. */
    private static final String PUNCTUATION = ",;!/\"'[]{}()" + BARS;

    private Cells() { }

    static boolean isSeparator(char c) {
        return c <= ' ' || PUNCTUATION.indexOf(c) >= 0;
    }

    /** The runs of text between separators. Each is one cell, or several run together. */
    static List<Line> words(Line line, Alphabet alphabet) {
        List<Line> words = new ArrayList<>();
        for (int start = 0; start < line.text.length(); start++) {
            int end = start;
            while (pieceLength(line.text, end, alphabet) > 0) {
                end += pieceLength(line.text, end, alphabet);
            }
            if (end > start) {
                words.add(line.part(start, end));
                start = end;
            }
        }
        return words;
    }

    /** The words cut small: at each place the longest symbol that fits, or else one character. */
    static List<Line> pieces(Line line, Alphabet alphabet) {
        List<Line> pieces = new ArrayList<>();
        int start = 0;
        while (start < line.text.length()) {
            int length = pieceLength(line.text, start, alphabet);
            if (length > 0) {
                pieces.add(line.part(start, start + length));
            }
            start += Math.max(length, 1);
        }
        return pieces;
    }

    /** For fields that hold one cell each: what is left of them without the spaces, quotes and brackets around it. */
    static List<Line> inFields(List<Line> fields, Alphabet alphabet) {
        List<Line> cells = new ArrayList<>();
        for (Line field : fields) {
            List<Line> words = words(field, alphabet);
            cells.add(words.isEmpty() ? field.emptied() : words.size() == 1 ? words.get(0) : field);
        }
        return cells;
    }

    /** 0 at a separator and at the end. */
    private static int pieceLength(String text, int at, Alphabet alphabet) {
        int longest = 0;
        for (String symbol : alphabet.declared) {
            if (symbol.length() > longest && text.startsWith(symbol, at)) {
                longest = symbol.length();
            }
        }
        if (longest > 0 || at == text.length() || isSeparator(text.charAt(at))) {
            return longest;
        }
        return Character.charCount(text.codePointAt(at));
    }
}
