package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lines that are not yet used up, with nested lists unfolded. The first of them has the index 0. */
final class Lines {
    private final LineReader reader;
    private final boolean typed;
    private final NestedLists nestedLists = new NestedLists();
    /** The lines that have been read. Those before start are used up. */
    private final List<Line> held = new ArrayList<>();
    private int start;
    private Line lastUsed = Line.END;

    Lines(LineReader reader, boolean typed) {
        this.reader = reader;
        this.typed = typed;
    }

    /** The line of that index, or Line.END. A negative index gives the last line that was used up. */
    Line get(int index) {
        // Nothing is read past a line that is too long until that line is used up.
        while (index >= heldCount() && (heldCount() == 0 || !reader.isInLongLine)) {
            Line line = reader.next();
            held.addAll(nestedLists.unfold(line));
            if (line == Line.END) {
                break;
            }
        }
        return index < 0 ? lastUsed : index < heldCount() ? held.get(start + index) : Line.END;
    }

    void useUp(int count) {
        lastUsed = get(count - 1);
        start += count;
        if (start >= heldCount()) {
            held.subList(0, Math.min(start, held.size())).clear();
            start = 0;
        }
    }

    /** Uses up the first line if it is a plain puzzle. */
    Optional<Grid> nextIfPlain() {
        Optional<Grid> grid = heldCount() == 0 && !nestedLists.isOpen() ? reader.nextIfPlain() : Optional.empty();
        if (!grid.isPresent()) {
            grid = Grid.plain(get(0).text, get(0).number);
            useUp(grid.isPresent() ? 1 : 0);
        }
        return grid;
    }

    /** Replaces one line by its parts. */
    void split(int index, List<Line> parts) {
        held.remove(start + index);
        held.addAll(start + index, parts);
    }

    /** Whether the line has begun to arrive. To ask for one that has not may mean waiting for a typist or a pipe. */
    boolean hasArrived(int index) {
        return index < heldCount() || reader.isReady();
    }

    /** Whether a person types the input, and has not yet begun this line. */
    boolean pausesAt(int index) {
        return typed && !hasArrived(index);
    }

    private int heldCount() {
        return held.size() - start;
    }
}
