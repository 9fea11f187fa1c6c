package sudoku.text;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the start of a list's line from the ids, counts and titles that stand between such lines. */
final class CutOff {
    /** A line that names nothing may have an id of so many digits, */
    private static final int LONGEST_BARE_ID = 9;
    /** and a title a longer one, such as a time in the form 20261229103000. */
    private static final int LONGEST_NAMED_ID = 14;
    private static final Pattern FIELD = Pattern.compile("[-._*?\\w]++");
    /** "53..7", but not the range "1..9". */
    private static final Pattern DOTTED = Pattern.compile("(?=.*\\.\\.)(?=.*\\w)[.\\dA-P]{5,}");
    /** "53--7----6". It takes more than a row, and not "-----7-----", as titles are decorated with these marks. */
    private static final Pattern MARKED =
            Pattern.compile("(?!(\\D+)\\d+\\1$)(?=.*([-_*?Xx])\\2)(?=.*[\\dA-P])[-_*?Xx\\dA-P]{10,}");
    /** "Solving puzzle 12...". */
    private static final Pattern TRAILS_OFF = Pattern.compile("\\p{L}{3} \\d{1,4}\\.{3}$");

    private CutOff() { }

    static boolean isLikely(Line line) {
        if (line.isComment() || Titles.areHeadings(line.text) || Titles.isLikeAGrid(line.text)) {
            return false;
        }
        int longestId = Titles.hasWord(line.text) ? LONGEST_NAMED_ID : LONGEST_BARE_ID;
        for (String field : Cells.findAll(FIELD, TRAILS_OFF.matcher(line.text).replaceFirst(""))) {
            boolean hasRunOfBlanks = DOTTED.matcher(field).matches() || MARKED.matcher(field).matches();
            if (hasRunOfBlanks || field.length() > longestId && beginsWithARow(field)) {
                return true;
            }
        }
        return isSpaced(line.text);
    }

    /** "5,3,0,0,7,0,0,0,0,6": more cells than a row has. */
    private static boolean isSpaced(String text) {
        long cells = Stream.of(text.split("[,;\t]| +")).filter(Alphabet.NINE::fits).count();
        return cells > Alphabet.NINE.size && Titles.isLikeARow(text);
    }

    /** "5300700006". Few ids or dates have one kind of blank, and no given twice in their first nine places. */
    private static boolean beginsWithARow(String field) {
        String givens = field.substring(0, Alphabet.NINE.size).replaceAll("[0.]", "");
        boolean hasOneMark = field.matches("[.\\d]*\\d[.\\d]*") && field.contains("0") != field.contains(".");
        return hasOneMark && givens.chars().distinct().count() == givens.length();
    }

    static Fault fault(Line line) {
        return line.fault(line.quote() + ", which breaks off", "81 cells, or 256 for a 16x16" + Fault.IF_A_TITLE);
    }
}
