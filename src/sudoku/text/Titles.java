package sudoku.text;

import java.util.regex.Pattern;

/** Knows the plain titles that are mostly cell characters, and would otherwise be warned of as mistyped rows. */
final class Titles {
    /** 2014-06-05 or 5.6.2014 */
    private static final Pattern DATE = Pattern.compile(
            "\\s*((19|20)\\d\\d([-.])\\d\\d?\\3\\d\\d?|\\d\\d?([-.])\\d\\d?\\4(19|20)?\\d\\d)(\\s.*)?");
    private static final Pattern[] OTHERS = {
        Pattern.compile("^\\s*(19|20)\\d\\d([01]\\d[0-3]\\d|-\\d{2,4})\\s*$"),  // 20140605 or 2014-15
        Pattern.compile("\\b(19|20)\\d\\d-(19|20)\\d\\d\\b"),                  // (c) 2014-2026
        Pattern.compile("\\d[/:]\\d|\\d,\\d{3}\\b"),                            // 1/50, 10:30 or 1,000
        Pattern.compile("^\\s*\\d+\\.\\d+( \\d+\\.\\d+| m?s)+\\s*$"),           // 2.6 1.2 or 0.03 s
        Pattern.compile("^\\s*[-*=~_]+ \\d+ [-*=~_]+\\s*$"),                    // *** 3 ***
        Pattern.compile("[A-W][a-w]x?[a-w]"),                                   // Beginner, in a 16x16 grid's letters
    };

    private Titles() { }

    static boolean isDate(Line line) {
        return DATE.matcher(line.text).matches();
    }

    static boolean include(Line line) {
        for (Pattern other : OTHERS) {
            if (other.matcher(line.text).find()) {
                return true;
            }
        }
        return isDate(line);
    }
}
