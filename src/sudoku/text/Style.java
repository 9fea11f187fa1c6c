package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One way in which rows are written: their alphabet, the place of their labels, and their cut (see Cuts). */
final class Style {
    private static final String NAME = "(?<name>\\d\\d?|[A-Za-z])";
    /** "A ", "1. ", "r1: ", "Row 1: ", "| 1 |" or ",1,". Just one delimiter goes with it, as the next ends a cell. */
    private static final String BEFORE =
            "(?i)[\\s|\",;]*+(?:row ?)?(?:r?0?(?=\\d))?" + NAME + "[.:)\"]?(?: *+[,;\t]| +|(?=\\|))";
    /** What parts a row from a label after it: one delimiter, or else spaces. */
    private static final String AFTER = "(?:[,;\t] *+|(?<![,;\t ]) ++)";
    /** A row with a label on both sides, before it, nowhere, or after it. */
    private static final Pattern[] LABELS = {
        Pattern.compile(BEFORE + "(?<cells>.*)" + AFTER + "\\k<name>[ |]*+"),
        Pattern.compile(BEFORE + "(?<cells>.*)"),
        Pattern.compile("(?s)(?<name>)(?<cells>.*)"),
        Pattern.compile("(?<cells>.*)" + AFTER + NAME + "[ |]*+"),
    };
    /** The bars that frames are drawn with, besides "|". */
    private static final String BARS = "\u00A6\u2502\u2503\u2551";
    /** No row has so many digits, and it would take long to cut such a line in every way. */
    private static final int TOO_MANY_DIGITS = 200;

    final Alphabet alphabet;
    private final Pattern labels;
    private final Function<String, List<String>> cut;

    private Style(Alphabet alphabet, Pattern labels, Function<String, List<String>> cut) {
        this.alphabet = alphabet;
        this.labels = labels;
        this.cut = cut;
    }

    /** The styles in which the line is a row, sound or not. Of two that suit a grid equally, the earlier is meant. */
    static List<Style> allFor(Line line, List<Alphabet> alphabets) {
        List<Style> styles = new ArrayList<>();
        if (line.text.chars().filter(Character::isDigit).count() >= TOO_MANY_DIGITS) {
            return styles;
        }
        for (Alphabet alphabet : alphabets) {
            for (Pattern labels : LABELS) {
                Matcher parts = labels.matcher(plainText(line, alphabet));
                if (parts.matches()) {
                    Cuts.allFor(parts.group("cells"), alphabet)
                            .forEach(cut -> styles.add(new Style(alphabet, labels, cut)));
                }
            }
        }
        styles.removeIf(style -> !style.read(line).kind.isRow());
        return styles;
    }

    Row read(Line line) {
        String text = plainText(line, alphabet);
        Matcher parts = labels.matcher(text);
        if (line == Line.END || !parts.matches()) {
            return new Row(line, text, "", Collections.emptyList(), alphabet);
        }
        return new Row(line, text, parts.group("name"), cut.apply(parts.group("cells")), alphabet);
    }

    /** The line without its comment, and with "|" for each bar. */
    private static String plainText(Line line, Alphabet alphabet) {
        String text = Comments.strip(line.text, alphabet);
        for (char bar : BARS.toCharArray()) {
            if (text.indexOf(bar) >= 0 && !alphabet.isSymbol(String.valueOf(bar))) {
                text = text.replace(bar, '|');
            }
        }
        return text;
    }
}
