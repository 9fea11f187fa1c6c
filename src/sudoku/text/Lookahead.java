package sudoku.text;

import java.io.IOException;
import java.util.List;

/** Shows another reader the coming lines. They are left for the GridReader, unless the other reader uses them up. */
public final class Lookahead {
    private final GridReader grids;
    private final LineReader lines;
    private final Line first;
    /** How far ahead the first line is, and the next that has not been shown. */
    private final int start;
    private int end;

    /** Begins after the empty line that may part a puzzle from the one before. */
    public Lookahead(GridReader grids) throws IOException {
        this.grids = grids;
        lines = grids.lines;
        start = lines.peek(0).text.isEmpty() ? 1 : 0;
        end = start;
        first = lines.peek(start);
    }

    /** Past the end of the file, every line is empty. */
    public String nextLine() throws IOException {
        return lines.peek(end++).text;
    }

    public long firstLineNumber() {
        return first.number;
    }

    /**
     * Uses up the lines shown, in which the other reader has found a puzzle with these symbols. Returns false and
     * leaves them if more rows may follow, or if the puzzle is under an earlier header, which may name other symbols.
     */
    public boolean useUp(List<String> symbols) throws IOException {
        boolean hasHeader = end - start > symbols.size();
        boolean isAtABreak = lines.pausesAt(end) || lines.peek(end).text.isEmpty();
        boolean nextHeaderFollows = !isAtABreak && hasHeader && lines.peek(end).text.equals(first.text);
        boolean isUnderEarlierHeader = !hasHeader && grids.hasSeenAHeader();
        if (!isAtABreak && !nextHeaderFollows || isUnderEarlierHeader) {
            return false;
        }
        lines.skip(end);
        grids.resumeAfterHandoutPuzzle(hasHeader, symbols);
        return true;
    }
}
