package sudoku.text;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A leftover line, and how much of a puzzle it could be: all of one, a row of one, or the beginning of one. */
final class Suspect {
    /** Any mark for a blank but 0. An x beside another letter is part of a word. */
    private static final Pattern MARK = Pattern.compile("[-_*?]|(?i)(?<![a-wyz])x(?![a-wyz])");
    /** Four digits, marks or delimiters. A line with fewer is not worth trying in every style. */
    private static final Pattern FOUR_CELLS = Pattern.compile("([^-._*?Xx\\d,;|\t]*+.){4}");
    /** What shows a row even beside words. Each mark but 0 is a dot by then. */
    private static final Pattern[] ROWS = {
        Pattern.compile("(?<![.\\d])([.\\d]{3} ?){3}(?![.\\d])"),                // 53..7.... or 530 070 000
        Pattern.compile("\\b\\d\\b( *+(\\d\\d?\\b|[.,;|\t])){6}[,;\\s]*+."),     // 5,3,,,7,,,, or 5 3 0 0 7 0 0
        Pattern.compile("(?<![^\\s,;])\\.[\\s,;]\\.(?![^\\s,;])"),               // red . . tan
        Pattern.compile("^(?=.*[.0])[\\s|]*([A-Z.0]{3}[\\s|]*){2,3}$"),          // .F.|DAE
    };
    /** "# 1 # # 2", where # is a blank and starts no comment. */
    private static final Pattern ROW_OF_HASHES = Pattern.compile("#++[^#]++#.*");
    /** A link, a time, headings such as "r1c1,r1c2", or this program's own "mrv  239  51  0". */
    private static final Pattern LONG_TITLE = Pattern.compile(
            "://|\\d:\\d\\d\\b|\\p{L}\\d++\\W{1,3}\\p{L}\\d|^\\S*\\p{L}( ++[\\d,+]{1,15}+){3,7}( ++\\w++)?$");
    /** A grid on one line has at least a 6x6's cells. A 9x9 has more, even if a word processor has joined its dots. */
    private static final int FEWEST_CELLS = 36;
    private static final int FEWEST_GIVENS = 10;
    /** Cells run together with one mark for all their blanks, as in "53..7" or "5300700006". */
    private static final Pattern RUN = Pattern.compile(
            "(?<![-._*?\\w])(?=[\\dA-P]*+([-._*?Xx])|\\d*0)(?:\\1|[\\dA-P]){5,255}+(?![-._*?\\w])");
    /** "-----7-----", or "Solving puzzle 12...". */
    private static final Pattern DECORATED = Pattern.compile("^([-_*?Xx]+)\\d+\\1$|\\p{L}{3} \\d{1,4}\\.{3}$");
    /** The most digits of an id, such as a time in the form 20261229103000. */
    private static final int LONGEST_ID = 14;

    final Line line;
    /** Each way to take the line for a row, whole or damaged. */
    final List<Row> rows = new ArrayList<>();
    private final String text;

    Suspect(Line line, List<Alphabet> alphabets) {
        this.line = line;
        text = ROW_OF_HASHES.matcher(line.text).matches() ? line.text : Comments.strip(line.text).trim();
        if (FOUR_CELLS.matcher(line.text).lookingAt() && Titles.saysSomething(text)) {
            Style.allFor(line, alphabets).forEach(style -> rows.add(style.read(line)));
            rows.removeIf(row -> !row.isWhole && row.cells.size() != Alphabet.NINE.size);
        }
    }

    boolean isLikeAPuzzle() {
        // In "Puzzle #2 53..7", the # may be a number sign. A comment hides a puzzle only if it is the whole line.
        return !text.isEmpty() && (isLikeAPuzzle(line.text) || isLikeAPuzzle(text) || isLikeAPuzzleInUtf8());
    }

    /** Text that was added to a UTF-16 file as UTF-8 has two of its characters in each one here. */
    private boolean isLikeAPuzzleInUtf8() {
        byte[] bytes = text.replaceAll("[ \uFFFD]", "").getBytes(StandardCharsets.UTF_16LE);
        String ascii = new String(bytes, StandardCharsets.ISO_8859_1);
        return Titles.saysSomething(text) && ascii.matches("[\\s -~]*+") && isLikeAPuzzle(ascii);
    }

    /** A hash has too many letters for a whole puzzle, and a ruler too few givens. */
    private static boolean isLikeAPuzzle(String text) {
        return text.length() >= FEWEST_CELLS && !LONG_TITLE.matcher(text).find() && !Titles.areHeadings(text)
                && Titles.WORD.splitAsStream(withDots(text))
                        .filter(part -> part.chars().filter(c -> !Character.isLetter(c)).count() >= FEWEST_CELLS)
                        .anyMatch(part -> part.replaceAll("[^1-9\\p{L}]", "").length() >= FEWEST_GIVENS);
    }

    boolean isASureRow() {
        return rows.stream().anyMatch(row -> row.kind == Row.Kind.SURE);
    }

    boolean isLikeARow() {
        if (Titles.isKnown(text)) {
            return rows.stream().anyMatch(row -> row.isWhole && !row.repeatsAGiven());
        }
        return !rows.isEmpty() || isLikeARow(text) || Titles.areHeadings(text);
    }

    /** Whether the text could be a row in a style that is not read: it has no word, or cells beside its words. */
    static boolean isLikeARow(String text) {
        return Titles.saysSomething(text) && !Titles.isKnown(text) && (!Titles.WORD.matcher(text).find()
                || Stream.of(ROWS).anyMatch(row -> row.matcher(withDots(text)).find()));
    }

    private static String withDots(String text) {
        return MARK.matcher(text).replaceAll(".");
    }

    /** Whether the line is a row, or the start of a list's line, with a mark for its blanks that the file uses. */
    boolean beginsAPuzzle(Predicate<String> isOwnMark) {
        if (!Titles.saysSomething(text) || Titles.areHeadings(text) || Titles.isKnown(text)) {
            return false;
        }
        boolean isARow = rows.stream().filter(row -> row.kind == Row.Kind.SURE && !row.givens.isEmpty())
                .anyMatch(row -> row.marks.size() == 1 && row.marks.stream().allMatch(isOwnMark));
        return isARow || hasSpacedCells(isOwnMark) || hasARunOfCells(isOwnMark)
                || NestedLists.BROKEN_OFF.matcher(text).find();
    }

    /** Whether it has more cells with separators between them than a row has. */
    private boolean hasSpacedCells(Predicate<String> isOwnMark) {
        Alphabet nine = Alphabet.NINE;
        long cells = Stream.of(text.split("[,;\t]| +"))
                .filter(cell -> nine.isSymbol(cell) || nine.isMark(cell) && isOwnMark.test(cell)).count();
        return cells > nine.size && isLikeARow(text);
    }

    private boolean hasARunOfCells(Predicate<String> isOwnMark) {
        for (Matcher found = RUN.matcher(DECORATED.matcher(text).replaceFirst("")); found.find();) {
            String mark = found.group(1) == null ? "0" : found.group(1);
            String cells = found.group().replace(mark, " ");
            // A list may mix its marks, so any counts in a run that is too long for an id and has blanks inside it.
            boolean isNoTitle = cells.length() > LONGEST_ID && cells.trim().contains(" ");
            if ((isOwnMark.test(mark) || isNoTitle) && looksLikeCells(cells, mark)) {
                return true;
            }
        }
        return false;
    }

    /** The cells have spaces for blanks. Only dots are telling in less than a row, as other marks decorate titles. */
    private boolean looksLikeCells(String cells, String mark) {
        int rowLength = Alphabet.NINE.size;
        if (!mark.equals("0") && cells.contains("  ")) {
            return !cells.trim().isEmpty() && (mark.equals(".") || cells.length() > rowLength);
        }
        // Few ids or dates have no given twice in their first nine places.
        if (cells.length() <= (Titles.WORD.matcher(text).find() ? LONGEST_ID : rowLength)) {
            return false;
        }
        String givens = cells.substring(0, rowLength).replace(" ", "");
        return cells.matches("[ 1-9]++") && givens.chars().distinct().count() == givens.length();
    }

    Fault brokenOff() {
        return line.fault(line.quote() + ", the beginning of a puzzle that breaks off",
                "all its cells" + Fault.SEE_README + line.ifATitle());
    }
}
