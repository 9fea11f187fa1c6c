package sudoku.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** A line as one cut and one alphabet see it. */
final class Row {
    /** What the cells look like, with the costs of keeping them for a row and of passing them over. */
    enum Kind {
        SURE(0, Costs.SKIP_SURE),                          // 53..7....
        NUMBER(Costs.KEEP_NUMBER, Costs.SKIP_NUMBER),      // 7,,,,,,,,
        EMPTY(Costs.KEEP_EMPTY, 0),                        // ---------
        HEADING(Costs.KEEP_HEADING, 0),                    // 123456789, a date, or 3,3,,,,,,,
        DAMAGED(Costs.KEEP_DAMAGED, Costs.SKIP_DAMAGED),   // 53..7... or 53OO7OOOO
        MISCOUNTED(Costs.KEEP_MISCOUNTED, 0),              // --------
        GARBLED(0, 0);                                     // anything else, which is no row

        final int keepCost;
        final int skipCost;

        Kind(int keepCost, int skipCost) {
            this.keepCost = keepCost;
            this.skipCost = skipCost;
        }

        boolean isFaulty() {
            return compareTo(DAMAGED) >= 0;
        }
    }

    /** The marks that rulers are drawn with, and the empty cell. */
    static final int IN_RULERS = bit("") | bit("-") | bit("_") | bit("*");
    /** The form of the handouts' rows, but for the mark at its end. */
    static final String HANDOUT_FORM = 9 + Cut.MARKED;
    /** All but the separators, and the spaces that only line them up. */
    private static final Pattern NO_SEPARATOR = Pattern.compile("[^ \t,;|/]| (?= )");

    final Line line;
    final Alphabet alphabet;
    final Label label;
    final Cut cut;
    /** The part of a grid's form that a single row shows: its alphabet, its cut, and where its label is. */
    final String style;
    final int styleCost;
    final int[] values;
    final Kind kind;
    final boolean hasLostAllTabs;
    /** A bit for each way in which the row writes a blank. */
    int marks;
    boolean repeatsAGiven;
    private final Set<String> strangers = new HashSet<>();
    private int givens;

    Row(Line line, Alphabet alphabet, Label label, Cut cut) {
        this.line = line;
        this.alphabet = alphabet;
        this.label = label;
        this.cut = cut;
        style = alphabet.size + (alphabet.isDeclared ? " declared " : " usual ") + label.side + cut.name;
        int alphabetCost = alphabet.isDeclared ? 0 : Costs.UNDECLARED + (alphabet.size == 9 ? 0 : Costs.ODD_FORM);
        styleCost = alphabetCost + (label.exists() ? Costs.ODD_FORM : 0) + cut.cost;
        hasLostAllTabs = cut.name.equals(Cut.TRIMMED) && line.text.indexOf('\t') < 0;
        values = new int[cut.cells.size()];
        Arrays.setAll(values, column -> count(cut.cells.get(column)));
        kind = values.length == alphabet.size && strangers.isEmpty() ? kindIfWhole() : kindIfNot();
    }

    static int bit(String mark) {
        return 1 << Alphabet.BLANKS.indexOf(mark);
    }

    /** Counts the cell and gives its value. In a 16x16 with no header, 0 counts as a given, since it may be one. */
    private int count(String cell) {
        int value = alphabet.valueOf(cell);
        if (value == Alphabet.STRANGER) {
            strangers.add(cell);
        } else if (value != Alphabet.BLANK || alphabet == Alphabet.SIXTEEN && cell.equals("0")) {
            givens++;
            repeatsAGiven |= value != Alphabet.BLANK && cut.cells.indexOf(cell) != cut.cells.lastIndexOf(cell);
        } else {
            marks |= bit(cell);
        }
        return value;
    }

    private Kind kindIfWhole() {
        if (givens == 0) {
            return Kind.EMPTY;
        }
        if (givens == 1 && marks == bit("") && values[0] != Alphabet.BLANK) {
            return Kind.NUMBER;
        }
        boolean isTitle = Titles.isDateOrNumber(line.text) || repeatsAGiven && Titles.include(line.text);
        return isTitle || isASize() || Titles.countUp(cut.cells) ? Kind.HEADING : Kind.SURE;
    }

    /** "3,3,,,,,,," cannot be a sound row. "2,3,,,," can, and is a size only beside a 6x6. */
    private boolean isASize() {
        return (repeatsAGiven || alphabet.size == 6) && Titles.isSize(line.text);
    }

    private Kind kindIfNot() {
        if (givens == 0 && strangers.isEmpty()) {
            return Math.abs(values.length - alphabet.size) == 1 ? Kind.MISCOUNTED : Kind.GARBLED;
        }
        if (!isOneSlipFromARow() || Titles.areHeadings(line.text) || Titles.isDateOrNumber(line.text)) {
            return Kind.GARBLED;
        }
        return values.length != alphabet.size && Titles.include(line.text) ? Kind.GARBLED : Kind.DAMAGED;
    }

    /** One slip may fill several cells, as O does for 0. A word with little beside it is a title. */
    private boolean isOneSlipFromARow() {
        boolean hasMarkedBlanks = marks > bit("") && (givens > 0 || values.length == alphabet.size && line.isNote());
        return strangers.isEmpty() || strangers.size() == 1 && (givens > 1 || hasMarkedBlanks || hasOneStrayKey());
    }

    /** ",,l,,,,,," or "#N/A,,,,,,,,", but not "B,,,,,,,,", which may name the puzzle, nor "+-------+". */
    private boolean hasOneStrayKey() {
        String stranger = strangers.iterator().next();
        boolean isName = values[0] == Alphabet.STRANGER && Character.isLetterOrDigit(stranger.charAt(0));
        boolean isStray = stranger.length() == 1 && !isName || stranger.matches(Cells.SHEET_ERROR);
        return isStray && values.length == alphabet.size && Collections.frequency(cut.cells, stranger) == 1;
    }

    /** Whether this could be a sound row with a given and a blank, and is no date, count or heading. */
    boolean showsItsForm() {
        boolean hasOneMark = Integer.bitCount(marks) < 2 && cut.cells.stream().anyMatch(alphabet::isBlank);
        return kind == Kind.SURE && hasOneMark && !repeatsAGiven;
    }

    /** A text that is equal for rows that are written alike: in size, labels, separators and the mark for a blank. */
    String form() {
        String mark = cut.cells.stream().filter(alphabet::isBlank).findFirst().get();
        return alphabet.size + label.side + cut.name + (mark.isEmpty() ? "" : separators()) + mark;
    }

    /** Whether two rows of one style have the same separators. Every cut but MARKED fixes those itself. */
    boolean isSpacedLike(Row other) {
        return !cut.name.equals(Cut.MARKED) || separators().equals(other.separators());
    }

    private String separators() {
        return NO_SEPARATOR.matcher(label.rest.trim()).replaceAll("");
    }

    boolean isCopyOf(Row other) {
        return (kind == Kind.SURE || kind == Kind.NUMBER) && Arrays.equals(values, other.values);
    }

    boolean isTooSureToSkip() {
        return skipCost(false) == Costs.SKIP_SURE;
    }

    boolean isRunTogether() {
        return !cut.cells.contains("") && label.rest.trim().equals(String.join("", cut.cells));
    }

    boolean isSpare() {
        return kind == Kind.EMPTY && marks == bit("");
    }

    /** A label in its place shows that a row is meant, whatever its cells look like. */
    int keepCost() {
        if (hasLostAllTabs) {
            return kind == Kind.EMPTY ? Costs.KEEP_EMPTY_LINE : Costs.TRIMMED;
        }
        return label.exists() && !kind.isFaulty() ? 0 : kind.keepCost;
    }

    /** The cost of skipping the row. Nobody draws a ruler with dots or zeros, nor labels it, and few draw it twice. */
    int skipCost(boolean isRepeat) {
        boolean isMeant = kind == Kind.EMPTY && (marks & IN_RULERS) == 0
                || label.exists() && (kind == Kind.EMPTY || kind == Kind.NUMBER);
        boolean isSecondRuler = isRepeat && kind == Kind.EMPTY && !isSpare();
        return isMeant ? Costs.SKIP_SURE : isSecondRuler ? Costs.SKIP_SPARE_ROW : kind.skipCost;
    }
}
