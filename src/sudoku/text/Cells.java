package sudoku.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the text of cells among the spaces and punctuation around them. A declared symbol always stays whole. */
final class Cells {
    private static final String NO_SEPARATOR = "[^\\x00- ,;/\"'\\[\\]{}()|\uFFFD]";
    /** The separators that share a key with a digit on some keyboard. Alone in a field, each is a mistyped given. */
    private static final Pattern STRAY = Pattern.compile("[/()\uFFFD]|\"{4}");

    /** The declared symbols that could be cut apart or taken for punctuation, the longest first. */
    final List<String> awkwardSymbols;
    private final Pattern piece;
    private final Pattern word;

    Cells(List<String> declared) {
        awkwardSymbols = declared.stream().filter(s -> s.length() > 1 || !Character.isLetterOrDigit(s.charAt(0)))
                .sorted(Comparator.comparingInt(String::length).reversed()).collect(Collectors.toList());
        String quoted = awkwardSymbols.stream().map(s -> Pattern.quote(s) + "|").collect(Collectors.joining());
        piece = Pattern.compile(quoted + NO_SEPARATOR);
        word = Pattern.compile("(?:" + piece + ")++");
    }

    /** The runs of text between separators. Each is one cell, or several run together. */
    List<String> words(String text) {
        return findAll(word, text);
    }

    /** The words cut small: at each place the longest symbol that fits, or else one character. */
    List<String> pieces(String text) {
        return findAll(piece, text);
    }

    /** A cell for each field between the delimiters, empty ones too, without the spaces and quotes around it. */
    List<String> fields(String text, String delimiter) {
        List<String> cells = new ArrayList<>();
        for (String field : text.split(delimiter.replace("|", "\\|"), -1)) {
            boolean isBare = field.isEmpty() || field.length() == 1 && Character.isDigit(field.charAt(0));
            cells.add(isBare ? field : unwrapped(field, text));
        }
        return cells;
    }

    private String unwrapped(String field, String line) {
        List<String> words = words(field);
        boolean hasLoneQuote = field.contains("\"") && line.indexOf('"') == line.lastIndexOf('"');
        boolean isStray = words.size() != 1 && (hasLoneQuote || STRAY.matcher(field).find());
        boolean isNumbering = field.endsWith(")") && !line.contains("(");
        return isStray || isNumbering ? field.trim() : String.join(" ", words);
    }

    static List<String> findAll(Pattern pattern, String text) {
        List<String> found = new ArrayList<>();
        for (Matcher matcher = pattern.matcher(text); matcher.find();) {
            found.add(matcher.group());
        }
        return found;
    }
}
