package sudoku.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells titles and column headings, even those that are mostly cell characters, from the text of a puzzle. */
final class Titles {
    /** 2014-06-05 or 5.6.2014 */
    private static final Pattern DATE = Pattern.compile(
            "\\s*((19|20)\\d\\d([-.])\\d\\d?\\3\\d\\d?|\\d\\d?([-.])\\d\\d?\\4(19|20)?\\d\\d)(\\s.*)?");
    private static final Pattern[] OTHERS = {
        Pattern.compile("^\\s*(19|20)\\d\\d([01]\\d[0-3]\\d|-\\d{2,4})\\s*$"),  // 20140605 or 2014-15
        Pattern.compile("\\d[/:]\\d|\\d,\\d{3}\\b"),                            // 1/50, 10:30 or 1,000
        Pattern.compile("^\\s*\\d+\\.\\d+( \\d+\\.\\d+| m?s)+\\s*$"),           // 2.6 1.2 or 0.03 s
        Pattern.compile("^\\s*[-*=~_]+ \\d+ [-*=~_]+\\s*$"),                    // *** 3 ***
        Pattern.compile("^\\W*(?!Row ?\\d)[A-W][a-w]x?[a-w]"),                  // Beginner, in a 16x16 grid's letters
    };
    /** "7", the 7 of "c7", or "G". */
    private static final Pattern NAME = Pattern.compile("\\d++\\b|\\b[A-Za-z]\\b");
    /** Each way to count columns, such as "1 2 3" or "A B C", after a "^". */
    private static final String COUNTING = "^0 1 2 3 4 5 6 7 8 9 A B C D E F ^1 2 3 4 5 6 7 8 9 A B C D E F G"
            + "^A B C D E F G H I J K L M N O P Q R S T U V W X Y ^" + String.join(" ", Alphabet.numbers(0, 25))
            + "^" + String.join(" ", Alphabet.numbers(1, 25));
    private static final int FEWEST_HEADINGS = 4;
    private static final int MOST_HEADINGS = 25;
    /** A grid on one line has at least a 6x6's cells. A 9x9 has more, even if a word processor has joined its dots. */
    private static final int FEWEST_CELLS = 36;
    private static final int FEWEST_GIVENS = 10;
    /** "Row", but not "ooo", which may be three blanks. */
    private static final Pattern WORD = Pattern.compile("(?<!\\p{L})(\\p{L})\\1*+\\p{L}++");
    /** A link, a time, headings such as "r1c1,r1c2", or this program's own "mrv  239  51  0". */
    private static final Pattern LONG_TITLE = Pattern.compile(
            "://|\\d:\\d\\d\\b|\\p{L}\\d++\\W{1,3}\\p{L}\\d|^\\S*\\p{L}( ++[\\d,+]{1,15}+){3,7}( ++\\w++)?$");
    /** "3 3", "9x9", "9,3,3,,,,,," or a 6x6's "2 3". */
    private static final Pattern SIZE = Pattern.compile(
            "[\\s,;]*+((\\d\\d?[ ,;\t]){0,2}(\\d\\d?)[ ,;x\t]+\\3|2[ ,;x\t]+3|6[ ,;\t]2[ ,;\t]3)[\\s,;]*+");
    /** "N=9" or "54.669". */
    private static final Pattern ONE_VALUE = Pattern.compile("(\\p{L} ?[=:] ?\\d{1,3}|\\d{1,3}\\.\\d{1,3})\\s*");
    /** "Name: _________" or "Date .........", which wait to be filled in and have no given. */
    private static final Pattern FORM = Pattern.compile("(\\p{L}[\\p{L} ]++(:[-._ ]++|[._]{9,}+ *)){1,4}");
    /** What shows a row even beside words. Each blank is a dot by then. */
    private static final Pattern[] TELLTALES = {
        Pattern.compile("(?<![.\\d])([.\\d]{3} ?){3}(?![.\\d])"),                // 53..7.... or 530 070 000
        Pattern.compile("\\b\\d\\b( *+(\\d\\d?\\b|[.,;|\t])){6}[,;\\s]*+."),     // 5,3,,,7,,,, or 5 3 0 0 7 0 0
        Pattern.compile("(?<![^\\s,;])\\.[\\s,;]\\.(?![^\\s,;])"),               // red . . tan
        Pattern.compile("^(?=.*[.0])[\\s|]*([A-Z.0]{3}[\\s|]*){2,3}$"),           // .F.|DAE
    };
    /** Any mark for a blank but 0. An x beside another letter is part of a word. */
    private static final Pattern MARK = Pattern.compile("[-_*?]|(?i)(?<![a-wyz])x(?![a-wyz])");

    private Titles() { }

    static boolean isDate(String text) {
        return DATE.matcher(text).matches();
    }

    static boolean isDateOrNumber(String text) {
        return isDate(text) || ONE_VALUE.matcher(text).matches();
    }

    static boolean isSize(String text) {
        return SIZE.matcher(text).matches();
    }

    static boolean include(String text) {
        return isDate(text) || Stream.of(OTHERS).anyMatch(other -> other.matcher(text).find());
    }

    /** Whether the line could be a whole grid. A hash has too many letters for that, and a ruler too few givens. */
    static boolean isLikeAGrid(String text) {
        return !LONG_TITLE.matcher(text).find() && WORD.splitAsStream(withDots(text))
                .filter(part -> part.chars().filter(c -> !Character.isLetter(c)).count() >= FEWEST_CELLS)
                .anyMatch(part -> part.replaceAll("[^1-9\\p{L}]", "").length() >= FEWEST_GIVENS);
    }

    static boolean isLikeARow(String text) {
        if (Stream.of(SIZE, ONE_VALUE, FORM).anyMatch(title -> title.matcher(text).matches())) {
            return false;
        }
        boolean hasCells = Stream.of(TELLTALES).anyMatch(telltale -> telltale.matcher(withDots(text)).find());
        return hasCells || !hasWord(text) && !include(text);
    }

    private static String withDots(String text) {
        return MARK.matcher(text).replaceAll(".");
    }

    static boolean hasWord(String text) {
        return WORD.matcher(text).find();
    }

    /** Whether the line names columns, as in "A B C D", "c1,c2,c3,c4" or "values: 1 2 3 4". */
    static boolean areHeadings(String text) {
        List<String> names = Cells.findAll(NAME, text);
        return names.size() >= FEWEST_HEADINGS && countUp(names.subList(0, Math.min(names.size(), MOST_HEADINGS)));
    }

    static boolean countUp(List<String> names) {
        return names.get(0).length() == 1 && COUNTING.contains("^" + String.join(" ", names).toUpperCase(Locale.ROOT));
    }
}
