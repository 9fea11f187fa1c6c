package sudoku;

import java.util.ArrayList;
import java.util.List;

/**
 * A line of a list. Its puzzle is the first run of exactly 81 or 256 cell characters. A damaged puzzle is
 * refused rather than passed over, or the solution in the next column would be taken for it. Lists run to
 * millions of lines, so this scans by hand.
 */
final class ListLine {
    /** Half a puzzle. So long a run of cell characters is a damaged puzzle, and no id or rating. */
    static final int SUSPECT_RUN = 40;
    /** Longer than any id, even a SHA-256 sum. */
    private static final int SUSPECT_FIELD = 70;
    private static final int CELLS_9 = 81;
    private static final int CELLS_16 = 256;

    private final Line line;
    private final int start;
    private final int end;

    private ListLine(Line line, int start, int end) {
        this.line = line;
        this.start = start;
        this.end = end;
    }

    /** Null if the line has nothing like a puzzle, or is commented out. ("#12 " is an id, not a comment.) */
    static ListLine of(Line line) {
        String text = line.text;
        String trimmed = text.trim();
        if (trimmed.startsWith("//") || trimmed.startsWith("#") && !trimmed.matches("#\\d{1,9}[\\s,:;].*")) {
            return null;
        }
        for (int start = 0, end = 0; start + SUSPECT_RUN <= text.length(); start = ++end) {
            // A field is a run of letters and cell characters.
            int letters = 0;
            int runStart = start;
            for (; end < text.length(); end++) {
                char c = text.charAt(end);
                if (Alphabet.valueOfDigit(c) < 0) {
                    if (c >= 0x80 || !Character.isLetter(c)) {
                        break;
                    }
                    letters++;
                    runStart = end + 1;
                }
            }
            int length = end - start;
            // A few letters may be stuck to a puzzle, as in "q530070000...".
            if (end - runStart == CELLS_9 && length < SUSPECT_RUN + CELLS_9) {
                return new ListLine(line, runStart, end);
            }
            if (length == CELLS_16 || (length >= SUSPECT_FIELD || length >= SUSPECT_RUN && letters <= 2)
                    && !text.substring(start, end).matches("[-_*]+")) {
                return new ListLine(line, start, end);
            }
        }
        return null;
    }

    Puzzle puzzle() throws BadInputException {
        int length = end - start;
        if (length != CELLS_9 && length != CELLS_16) {
            String before = end < line.text.length() ? " before '" + line.text.charAt(end) + "'" : "";
            throw line.fault(length + " cells" + before, "81, or 256 for a 16x16 puzzle");
        }
        int[] givens = length == CELLS_9 ? Alphabet.valuesOfDigits(line.text.toCharArray(), start) : null;
        if (givens != null) {
            return new Puzzle(Alphabet.NINE, Alphabet.DIGITS, givens);
        }
        List<Line> cells = new ArrayList<>();
        for (int at = start; at < end; at++) {
            cells.add(line.part(at, at + 1));
        }
        return Alphabet.guess(cells);
    }
}
