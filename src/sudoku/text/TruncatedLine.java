package sudoku.text;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the start of a list's line from the ids, counts and titles that stand between such lines. */
final class TruncatedLine {
    /** The most digits of an id on a line that has no word. */
    private static final int LONGEST_BARE_ID = 9;
    /** The most digits of an id beside a word, such as a time in the form 20261229103000. */
    private static final int LONGEST_NAMED_ID = 14;
    private static final Pattern FIELD = Pattern.compile("[-._*?\\w]++");
    /** The fewest cells with dots, as in "53..7". Other marks decorate titles, so they need more than a row. */
    private static final int SHORTEST_DOTTED = 5;
    /** "-----7-----". */
    private static final String DECORATED = "([-_*?Xx]+)\\d+\\1";
    /** "Solving puzzle 12...". */
    private static final Pattern TRAILS_OFF = Pattern.compile("\\p{L}{3} \\d{1,4}\\.{3}$");

    private TruncatedLine() { }

    /** Whether the line is likely a puzzle's start. The marks are the list's own for a blank; if none, any may be. */
    static boolean isLikely(Line line, BitSet marks) {
        if (Comments.hideAllOf(line.text) || Titles.areHeadings(line.text) || Titles.isLikeAGrid(line.text)) {
            return false;
        }
        Predicate<String> isOwnMark = mark -> marks.isEmpty() || marks.get(Grid.markOf(mark));
        int longestId = Titles.hasWord(line.text) ? LONGEST_NAMED_ID : LONGEST_BARE_ID;
        List<String> fields = Cells.findAll(FIELD, TRAILS_OFF.matcher(line.text).replaceFirst(""));
        return fields.stream().anyMatch(field -> isAStart(field, longestId, isOwnMark))
                || isSpaced(line.text, isOwnMark);
    }

    private static boolean isAStart(String field, int longestId, Predicate<String> isOwnMark) {
        // The mark is the first character that is no given, or else 0.
        String mark = (field.replaceAll("[\\dA-P]", "") + "0").substring(0, 1);
        boolean hasBlanks = Alphabet.NINE.isBlank(mark) && field.contains(mark);
        if (!hasBlanks || field.matches(DECORATED)) {
            return false;
        }
        String cells = field.replace(mark, " ");
        // Lists may mix their marks, so another counts where no title would have it: among a long field's givens.
        boolean isNoTitle = cells.length() > LONGEST_NAMED_ID && cells.trim().contains(" ");
        boolean looksLikeCells = hasRunOfBlanks(cells, mark) || beginsWithARow(cells, longestId);
        return looksLikeCells && (isOwnMark.test(mark) || isNoTitle);
    }

    /** "53..7" or "53--7----6", but not the range "1..9". Any number may have a run of zeros. */
    private static boolean hasRunOfBlanks(String cells, String mark) {
        int shortest = mark.equals(".") ? SHORTEST_DOTTED : Alphabet.NINE.size + 1;
        return !mark.equals("0") && cells.length() >= shortest && cells.contains("  ")
                && cells.trim().matches("[ \\dA-P]+");
    }

    /** "5300700006". Few ids or dates have no given twice in their first nine places. */
    private static boolean beginsWithARow(String cells, int longestId) {
        if (cells.length() <= longestId || !cells.trim().matches("[ 1-9]+")) {
            return false;
        }
        String givens = cells.substring(0, Alphabet.NINE.size).replace(" ", "");
        return givens.chars().distinct().count() == givens.length();
    }

    /** "5,3,0,0,7,0,0,0,0,6": more cells than a row has. */
    private static boolean isSpaced(String text, Predicate<String> isOwnMark) {
        long cells = Stream.of(text.split("[,;\t]| +")).filter(Alphabet.NINE::fits)
                .filter(cell -> cell.isEmpty() || Alphabet.NINE.isSymbol(cell) || isOwnMark.test(cell)).count();
        return cells > Alphabet.NINE.size && Titles.isLikeARow(text);
    }

    static Fault fault(Line line) {
        return line.fault(line.quote() + ", which breaks off", "81 cells, or 256 for a 16x16" + Fault.IF_A_TITLE);
    }
}
