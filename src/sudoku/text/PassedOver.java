package sudoku.text;

import java.util.Optional;
import java.util.regex.Pattern;

/** Notices when the lines outside all grids could hold a puzzle. It only leads to a warning, so it can be rough. */
final class PassedOver {
    /** The fewest givens of a 9x9 puzzle, and a row's worth of blanks. */
    static final int ENOUGH = 25;
    /** A line with words is like a row if it has so many other characters together. Four such lines are enough. */
    private static final int ROW = 7;
    /** "Row", but not "ooo", which may be three blanks. */
    private static final Pattern WORD = Pattern.compile("(?<!\\p{L})(\\p{L})\\1*+\\p{L}++");
    /** What rulers are drawn with, and what a spreadsheet adds to a title. */
    private static final Pattern FILLER = Pattern.compile("[-=*#~_]{3,}+|(?<![,;\\s])[,;\\s]++$| (?! )");
    /** Two blanks, as in "53..7", "3,,,7" or "red - - tan", or more digits than an id has that are not a fraction. */
    private static final Pattern TELLTALE = Pattern.compile("\\p{Alnum}([-._?])\\1++\\p{Alnum}|\\b\\d[,;]{3,}+\\d\\b"
            + "|(?<![^\\s,;])([-._?])[\\s,;]\\2(?![^\\s,;])|(?<![\\d.])\\d{15}");

    private int evidence;
    private Line first = Line.END;

    static String warning(Line line) {
        return line.warning("passed over " + line.quote() + ", which could be part of a puzzle" + Fault.SEE_README);
    }

    static int weigh(Line line) {
        // Not so "# 1 # # 2", where # is a blank.
        boolean isComment = line.uncommented().trim().isEmpty() && !line.text.matches("#++[^#]++#.*");
        if (!line.isNote() || isComment || Titles.areHeadings(line.text)) {
            return 0;
        }
        if (TELLTALE.matcher(line.text).find()) {
            return ENOUGH;
        }
        String[] betweenWords = WORD.split(line.text, -1);
        int most = 0;
        for (String part : betweenWords) {
            most = Math.max(most, FILLER.matcher(part).replaceAll("").length());
        }
        return betweenWords.length == 1 || most >= ROW ? Math.max(most, ROW) : 0;
    }

    void add(Line line, boolean couldBeARow) {
        if (evidence == 0) {
            first = line;
        }
        if (!hasSuspect()) {
            boolean isRow = couldBeARow && line.text.length() >= ROW && !Titles.include(line.text);
            evidence += isRow ? ENOUGH : weigh(line);
        }
    }

    boolean hasSuspect() {
        return evidence >= ENOUGH;
    }

    /** The first line of the text that could hold a puzzle, if there was any since the last call. */
    Optional<Line> takeSuspect() {
        Optional<Line> suspect = hasSuspect() ? Optional.of(first) : Optional.empty();
        evidence = 0;
        return suspect;
    }
}
