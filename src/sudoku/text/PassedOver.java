package sudoku.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Watches the lines that no style reads, and notices when they could hold a puzzle. It only ever causes a warning,
 * or picks the line that a refusal quotes, so it need not be exact.
 */
final class PassedOver {
    /** Blank marks and delimiters count up to a row's worth, so that a long ruler is no evidence. */
    private static final int MOST_MARKS = 8;
    /** The fewest givens of a 9x9 puzzle, and their marks. */
    private static final int ENOUGH = 17 + MOST_MARKS;
    /** A line with words is like a row if it has so many cells together. Any four such lines are enough. */
    private static final int ROW = 7;
    private static final int FEWEST_HEADINGS = 4;
    /** "Row", but not "ooo", which may be three blanks. */
    private static final Pattern WORD = Pattern.compile("(?<!\\p{L})(\\p{L})\\1*+\\p{L}++");
    /** More than an id or a time has. */
    private static final Pattern LONG_NUMBER = Pattern.compile("\\d{15}");
    /** About a row's worth on a line of their own, as in "5300700" or "5 3 0 0 7 0 0 0 0". */
    private static final Pattern ONLY_DIGITS = Pattern.compile("^\\W*+\\d(?:[\\s,;|]*+\\d){6,13}\\W*+$");
    /** What a spreadsheet adds to a title. */
    private static final Pattern PADDING = Pattern.compile("(?<![,;\\s])[,;\\s]++$");
    /** As in "53..7", "3,,,7" or "red - - tan", and in no number or date. */
    private static final Pattern TWO_BLANKS = Pattern.compile(
            "\\p{Alnum}([-._])\\1++\\p{Alnum}|\\b\\d[,;]{3,}+\\d\\b|(?<![^\\s,])([-._])[\\s,]\\2(?![^\\s,])");

    private int evidence;
    private Line first = Line.END;

    static boolean couldHoldPuzzle(Line line) {
        return weigh(line) >= ENOUGH;
    }

    private static int weigh(Line line) {
        if (!line.hasLetterOrDigit()) {
            return 0;
        }
        boolean isLoneRow = ONLY_DIGITS.matcher(line.text).find() && !Titles.include(line);
        if (TWO_BLANKS.matcher(line.text).find() || LONG_NUMBER.matcher(line.text).find() || isLoneRow) {
            return ENOUGH;
        }
        String[] betweenWords = WORD.split(PADDING.matcher(line.text).replaceFirst(""), -1);
        int most = 0;
        for (String text : betweenWords) {
            most = Math.max(most, countCells(text));
        }
        return betweenWords.length == 1 || most >= ROW || repeatsAWord(line) ? Math.max(most, ROW) : 0;
    }

    /** As in "5, None, None, None, 7", where the word is a blank. */
    private static boolean repeatsAWord(Line line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(line.text); word.find();) {
            words.add(word.group());
        }
        return words.size() > 2 * new HashSet<>(words).size();
    }

    /** Digits and letters, and some of the marks or extra spaces around them. */
    private static int countCells(String text) {
        int symbols = 0;
        int marks = 0;
        for (int at = 0; at < text.length(); at++) {
            if (Character.isLetterOrDigit(text.charAt(at))) {
                symbols++;
            } else if (text.charAt(at) != ' ' || text.startsWith(" ", at + 1)) {
                marks++;
            }
        }
        return symbols + Math.min(marks, MOST_MARKS);
    }

    void add(Line line) {
        if (hasSuspect() || isComment(line) || Headings.areOn(line, FEWEST_HEADINGS)) {
            return;
        }
        if (evidence == 0) {
            first = line;
        }
        evidence += weigh(line);
    }

    /** Not so "# 1 # # 2", where # is a blank. */
    private static boolean isComment(Line line) {
        return line.withoutComment().isEmpty() && !line.text.matches("#++[^#]++#.*");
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
