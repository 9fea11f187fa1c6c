package sudoku.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells titles and column headings, even those that are mostly cell characters, from the text of a puzzle. */
final class Titles {
    /** 2014-06-05 or 5.6.2014 */
    static final Pattern DATE = Pattern.compile(
            "\\s*((19|20)\\d\\d([-.])\\d\\d?\\3\\d\\d?|\\d\\d?([-.])\\d\\d?\\4(19|20)?\\d\\d)([\\s,;].*)?");
    /** "Row", but not "ooo", which may be three blanks. */
    static final Pattern WORD = Pattern.compile("(?<!\\p{L})(\\p{L})\\1*+\\p{L}++");
    private static final Pattern[] KNOWN = {
        DATE,
        Pattern.compile("(19|20)\\d\\d([01]\\d[0-3]\\d|-\\d{2,4})"),                // 20140605 or 2014-15
        Pattern.compile(".{0,40}(\\d[/:]\\d|\\d,\\d{3}\\b).{0,40}"),                // 1/50, 10:30 or 1,000
        Pattern.compile("\\d{1,3}\\.\\d{1,3}( \\d+\\.\\d+| m?s){0,9}"),             // 2.6 1.2 or 0.03 s
        Pattern.compile("[-*=~_]++ \\d++ [-*=~_]++"),                               // *** 3 ***
        Pattern.compile("\\p{L} ?[=:] ?\\d{1,3}"),                                  // N=9
        Pattern.compile("(\\d\\d?[ ,;\t]){0,2}(\\d\\d?)[ ,;x\t]++\\2[\\s,;]*+"),    // 9x9, 3 3 or 9,3,3,,,,,,
        Pattern.compile("(6[ ,;\t])?2[ ,;x\t]3[\\s,;]*+"),                          // 2 3, the boxes of a 6x6
        Pattern.compile("(\\p{L}[\\p{L} ]++(:[-._ ]++|[._]{9,}+ *)){1,4}"),         // Name: _________
    };
    /** "7", the 7 of "c7", or "G". */
    private static final Pattern NAME = Pattern.compile("\\d++\\b|\\b[A-Za-z]\\b");
    /** Each way to count rows or columns, after a "^". Many leave out I, as it looks like 1. */
    private static final String COUNTING = "^ 0 1 2 3 4 5 6 7 8 9 A B C D E F ^ 1 2 3 4 5 6 7 8 9 A B C D E F G "
            + "^ A B C D E F G H I J K L M N O P Q R S T U V W X Y ^ A B C D E F G H J K L M N O P Q ^ "
            + String.join(" ", Alphabet.numbers(0, 25)) + " ^ " + String.join(" ", Alphabet.numbers(1, 25)) + " ";
    private static final int FEWEST_HEADINGS = 4;
    private static final int MOST_HEADINGS = 25;

    private Titles() { }

    /** Whether the text has a letter or a digit, as a ruler does not. */
    static boolean saysSomething(String text) {
        return text.codePoints().anyMatch(Character::isLetterOrDigit);
    }

    /** Whether the text has nothing but spaces and a sheet's delimiters. */
    static boolean isEmpty(String text) {
        return text.chars().allMatch(c -> c <= ' ' || ",;\"\uFFFD".indexOf(c) >= 0);
    }

    /** Whether the text is a known kind of title that could pass for cells, such as a date. */
    static boolean isKnown(String text) {
        for (Pattern title : KNOWN) {
            if (title.matcher(text).matches()) {
                return true;
            }
        }
        return false;
    }

    /** Nine digits with too many repeats for a mistyped row, and too few zeros for a row with blanks. */
    static boolean isId(String text) {
        String givens = text.replace("0", "");
        long distinct = givens.chars().distinct().count();
        return text.matches("\\d{9}") && givens.length() >= 7 && distinct < Math.min(givens.length(), 8);
    }

    /** Whether the line names columns, as in "A B C D", "c1,c2,c3,c4" or "values: 1 2 3 4". */
    static boolean areHeadings(String text) {
        List<String> names = Cells.findAll(NAME, text);
        return names.size() >= FEWEST_HEADINGS && countUp(names.subList(0, Math.min(names.size(), MOST_HEADINGS)));
    }

    static boolean countUp(List<String> names) {
        return COUNTING.contains("^ " + String.join(" ", names).toUpperCase(Locale.ROOT) + " ");
    }

    /** Whether a row's label is due under the one above, as 2 is under 1. A row may have none. */
    static boolean follows(String label, String above) {
        return label.isEmpty() || above.isEmpty()
                || COUNTING.contains((" " + above + " " + label + " ").toUpperCase(Locale.ROOT));
    }
}
