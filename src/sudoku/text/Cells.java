package sudoku.text;

import java.util.ArrayList;
import java.util.List;

/** Finds the text of cells among the spaces and punctuation around them. A declared symbol always stays whole. */
final class Cells {
    /** Besides white space and control characters. */
    private static final String PUNCTUATION = ",;!/\"'[]{}()|";

    private Cells() { }

    static boolean isSeparator(char c) {
        return c <= ' ' || PUNCTUATION.indexOf(c) >= 0;
    }

    /** The runs of text between separators. Each is one cell, or several run together. */
    static List<String> words(String text, Alphabet alphabet) {
        return split(text, alphabet, text.length());
    }

    /** The words cut small: at each place the longest symbol that fits, or else one character. */
    static List<String> pieces(String text, Alphabet alphabet) {
        return split(text, alphabet, 1);
    }

    /** A cell for each field between the delimiters, empty ones too, without the spaces and quotes around it. */
    static List<String> fields(String text, char delimiter, Alphabet alphabet) {
        List<String> cells = new ArrayList<>();
        for (String field : text.split(delimiter == '|' ? "\\|" : String.valueOf(delimiter), -1)) {
            cells.add(alphabet.fits(field) ? field : String.join(" ", words(field, alphabet)));
        }
        return cells;
    }

    private static List<String> split(String text, Alphabet alphabet, int enoughLength) {
        List<String> parts = new ArrayList<>();
        for (int start = 0, end = 0; start <= text.length();) {
            int length = end - start < enoughLength ? pieceLength(text, end, alphabet) : 0;
            if (length > 0) {
                end += length;
            } else if (end > start) {
                parts.add(text.substring(start, end));
                start = end;
            } else {
                end = ++start;
            }
        }
        return parts;
    }

    /** 0 at a separator and at the end. */
    private static int pieceLength(String text, int at, Alphabet alphabet) {
        for (String symbol : alphabet.awkwardSymbols) {
            if (text.startsWith(symbol, at)) {
                return symbol.length();
            }
        }
        return at == text.length() || isSeparator(text.charAt(at)) ? 0 : Character.charCount(text.codePointAt(at));
    }
}
