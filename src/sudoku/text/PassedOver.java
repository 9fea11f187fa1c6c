package sudoku.text;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Notices when the lines outside all grids could hold a puzzle. That takes bulk: no one title or date does. */
final class PassedOver {
    private static final int FEWEST_ROWS = 3;
    /** Those of a 6x6. A damaged 9x9 on one line has more, even if a word processor has joined its dots. */
    private static final int FEWEST_CELLS = 36;
    private static final int FEWEST_GIVENS = 10;
    /** "Row", but not "ooo", which may be three blanks. */
    private static final Pattern WORD = Pattern.compile("(?<!\\p{L})(\\p{L})\\1*+\\p{L}++");
    /** "mrv  239  51  0", as in this program's own report. */
    private static final Pattern COUNTS = Pattern.compile("\\S*\\p{L}( ++[\\d,+]{1,15}+){3,7}( ++\\w++)?");
    /** What shows a row even beside words. */
    private static final Pattern[] TELLTALES = {
        Pattern.compile("(?<![-._\\d])([-._\\d]{3} ?){3}(?![-._\\d])"),                 // 53..7.... or 530 070 000
        Pattern.compile("\\b\\d\\b( *+(\\d\\d?\\b|[-._*?,;|\t])){6}[,;\\s]*+."),      // 5,3,,,7,,,, or 5 3 0 0 7 0 0
        Pattern.compile("(?<![^\\s,;])([-._?])[\\s,;]\\1(?![^\\s,;])"),                 // red - - tan
    };

    /** The latest line that says something. */
    Line title = Line.END;
    private int rows;
    private Line first = Line.END;

    static Fault fault(Line first) {
        return first.fault("text that could hold a puzzle, from " + first.quote() + " on", Fault.HOW_TO_WRITE);
    }

    void add(Line line) {
        // Not so "# 1 # # 2", where # is a blank.
        boolean isComment = line.uncommented().trim().isEmpty() && !line.text.matches("#++[^#]++#.*");
        if (couldHoldAPuzzle() || !line.isNote() || isComment || Titles.areHeadings(line.text)) {
            return;
        }
        title = line;
        if (WORD.splitAsStream(line.text).anyMatch(PassedOver::couldBeAGrid) && !COUNTS.matcher(line.text).matches()) {
            addRows(line, FEWEST_ROWS);
        } else if (looksLikeARow(line)) {
            addRows(line, 1);
        }
    }

    void addRows(Line top, int count) {
        first = rows == 0 ? top : first;
        rows += count;
    }

    /** Takes text with no word in it. A hash has too few other characters than letters, and a rule too few givens. */
    private static boolean couldBeAGrid(String text) {
        return text.chars().filter(c -> !Character.isLetter(c)).count() >= FEWEST_CELLS
                && text.chars().filter(c -> Character.isLetterOrDigit(c) && c != '0').count() >= FEWEST_GIVENS;
    }

    private static boolean looksLikeARow(Line line) {
        boolean hasCells = Stream.of(TELLTALES).anyMatch(telltale -> telltale.matcher(line.text).find());
        return hasCells || !WORD.matcher(line.text).find() && !Titles.include(line.text);
    }

    boolean couldHoldAPuzzle() {
        return rows >= FEWEST_ROWS;
    }

    /** The first line of the text that could hold a puzzle, if there was any since the last call. */
    Optional<Line> take() {
        Optional<Line> unread = couldHoldAPuzzle() ? Optional.of(first) : Optional.empty();
        rows = 0;
        title = Line.END;
        return unread;
    }
}
