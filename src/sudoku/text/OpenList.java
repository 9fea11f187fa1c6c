package sudoku.text;

/**
 * Follows a nested list until its brackets close, so that one that is cut off in its first rows is not lost.
 * Its patterns are kept in NestedLists, so that a plain list of puzzles never pays for compiling them.
 */
final class OpenList {
    /** "5]". */
    private static final String END_OF_ROW = "[-._*?Xx\\d\"'][\\]})]";
    /** A list is forgotten once it has more characters than this, as the largest grid takes fewer. */
    private static final int LONGEST = 4000;
    /** A list with so many rows needs no refusal here: they are refused or read as any other rows are. */
    private static final int ENOUGH_ROWS = 3;

    /** The line on which the list opened, or Line.END if none is open. */
    private Line start = Line.END;
    /** The open list's text without spaces and commas, or else the last character, which may be half of "[[". */
    private String text = "";

    boolean isOpen() {
        return start != Line.END;
    }

    boolean isEndedBy(Line next) {
        return isOpen() && (next == Line.END || opensAnother(next));
    }

    private boolean opensAnother(Line next) {
        boolean isTopRowTypedTwice = next.text.equals(start.text);
        String beforeAnyClosing = NestedLists.CLOSING.split(lastCharacter() + squeezed(next), 2)[0];
        return !isTopRowTypedTwice && NestedLists.HAS_OPENING.matcher(beforeAnyClosing).matches();
    }

    void add(Line line) {
        String[] parts = NestedLists.CLOSING.split(text + squeezed(line), -1);
        boolean hasClosedOne = parts.length > 1;
        text = parts[parts.length - 1];
        if (!NestedLists.HAS_OPENING.matcher(text).matches() || text.length() > LONGEST) {
            forget();
        } else if (!isOpen() || hasClosedOne) {
            start = line;
        }
    }

    /** Refuses the open list. Its lines must have been searched, since they may have made a grid. */
    void refuse(Findings findings) {
        int rows = text.split(END_OF_ROW, -1).length - 1;
        boolean wasJudgedAsAGrid = rows >= ENOUGH_ROWS && !findings.unread().couldHoldAPuzzle;
        if (!wasJudgedAsAGrid) {
            // Its lines get this one refusal, and none as unread text.
            Unread unread = findings.takeUnread();
            long first = unread.rows.isEmpty() ? start.number : Math.min(start.number, unread.rows.get(0).number);
            findings.refuse(start.fault("a list that breaks off before its brackets close",
                    "all its rows" + Fault.IF_A_TITLE).covering(first, Math.max(start.number, unread.end)));
        }
        forget();
    }

    private void forget() {
        start = Line.END;
        text = lastCharacter();
    }

    private String lastCharacter() {
        return text.substring(Math.max(text.length() - 1, 0));
    }

    private static String squeezed(Line line) {
        return Comments.strip(line.text).replace(" ", "").replace("\t", "").replace(",", "");
    }
}
