package sudoku.text;

/** What a blank cell looks like. */
final class Blanks {
    static final String MARKS = "-.0_*Xx";

    private Blanks() { }

    static boolean isMark(char c) {
        return MARKS.indexOf(c) >= 0;
    }

    /** Whether the cell is empty or holds a mark. A header may still have declared that mark a symbol. */
    static boolean include(String cell) {
        return cell.isEmpty() || cell.length() == 1 && isMark(cell.charAt(0));
    }
}
