package sudoku.text;

import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the start of a list's line from the ids, counts and titles that stand between such lines. */
final class CutOff {
    /** A line that names nothing may have an id of so many digits, */
    private static final int LONGEST_BARE_ID = 9;
    /** and a title a longer one, such as a time in the form 20261229103000. */
    private static final int LONGEST_NAMED_ID = 14;
    private static final Pattern FIELD = Pattern.compile("[-._*?\\w]++");
    /** Dots have few other uses, so "53..7" is enough. Titles are decorated with other marks: they need over a row. */
    private static final int SHORTEST_DOTTED = 5;
    /** "-----7-----". */
    private static final Pattern DECORATED = Pattern.compile("([-_*?Xx]+)\\d+\\1");
    /** "Solving puzzle 12...". */
    private static final Pattern TRAILS_OFF = Pattern.compile("\\p{L}{3} \\d{1,4}\\.{3}$");

    private CutOff() { }

    /** The marks are those that the file's puzzles have for a blank. While none is known, any may be. */
    static boolean isLikely(Line line, Collection<String> marks) {
        if (line.isComment() || Titles.areHeadings(line.text) || Titles.isLikeAGrid(line.text)) {
            return false;
        }
        return (marks.isEmpty() ? Alphabet.BLANKS : marks).stream().anyMatch(mark -> isLikely(line, mark));
    }

    private static boolean isLikely(Line line, String mark) {
        int longestId = Titles.hasWord(line.text) ? LONGEST_NAMED_ID : LONGEST_BARE_ID;
        for (String field : Cells.findAll(FIELD, TRAILS_OFF.matcher(line.text).replaceFirst(""))) {
            boolean isCells = !mark.isEmpty() && field.contains(mark) && field.replace(mark, "").matches("[\\dA-P]+");
            if (isCells && (hasRunOfBlanks(field, mark) || field.length() > longestId && beginsWithARow(field, mark))) {
                return true;
            }
        }
        return isSpaced(line.text, mark);
    }

    /** "53..7" or "53--7----6", but not the range "1..9". Any number may have a run of zeros. */
    private static boolean hasRunOfBlanks(String field, String mark) {
        int shortest = mark.equals(".") ? SHORTEST_DOTTED : Alphabet.NINE.size + 1;
        return !mark.equals("0") && field.contains(mark + mark) && field.length() >= shortest
                && !DECORATED.matcher(field).matches();
    }

    /** "5300700006". Few ids or dates have no given twice in their first nine places. */
    private static boolean beginsWithARow(String field, String mark) {
        String givens = field.substring(0, Alphabet.NINE.size).replace(mark, "");
        return field.replace(mark, "").matches("[1-9]+") && mark.matches("[0.]")
                && givens.chars().distinct().count() == givens.length();
    }

    /** "5,3,0,0,7,0,0,0,0,6": more cells than a row has. */
    private static boolean isSpaced(String text, String mark) {
        long cells = Stream.of(text.split("[,;\t]| +"))
                .filter(cell -> cell.isEmpty() || cell.equals(mark) || Alphabet.NINE.isSymbol(cell)).count();
        return cells > Alphabet.NINE.size && Titles.isLikeARow(text);
    }

    static Fault fault(Line line) {
        return line.fault(line.quote() + ", which breaks off", "81 cells, or 256 for a 16x16" + Fault.IF_A_TITLE);
    }
}
