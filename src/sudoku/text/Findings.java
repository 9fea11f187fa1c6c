package sudoku.text;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** What has been decided, in the file's order: grids, and faults for damaged grids and for unread text. */
final class Findings {
    /** A grid, or the fault that stands in its place. */
    interface Finding {
        Grid get() throws Fault;
    }

    final Queue<Finding> waiting = new ArrayDeque<>();
    /** The latest header, until its grid has come. */
    Optional<Header> awaitingRows = Optional.empty();
    boolean any;
    /** Whether the latest grid, sound or not, was on one line. */
    boolean isAfterListLine;
    /** How the puzzles on one line have written a blank. */
    final Set<String> listMarks = new HashSet<>();
    /** How the rows of the grids so far are written. */
    final Set<String> forms = new HashSet<>();
    Unread unread = new Unread();

    /** A grid that does not fit its header is refused with it, unless the header's own rows seem to have gone by. */
    void add(Alphabet alphabet, Line first, Line last, Finding finding) {
        if (awaitingRows.isPresent() && !awaitingRows.get().allows(alphabet)) {
            if (!unread.couldHoldAPuzzle) {
                refuseUnreadThrough(last);
                return;
            }
            refuseUnread();
        }
        try {
            Grid grid = finding.get();
            awaitingRows.ifPresent(header -> grid.lineNumber = header.line.number);
            // A full grid may be the solution of the puzzle that could not be read.
            if (unread.couldHoldAPuzzle && grid.isFull()) {
                refuseUnreadThrough(last);
            } else {
                add(() -> grid);
            }
        } catch (Fault fault) {
            refuse(fault.covering(first.number, last.number));
        }
    }

    /** What a grid of that alphabet's size must be written in: its header's symbols, if it is the first under one. */
    Alphabet dueInPlaceOf(Alphabet alphabet) {
        return awaitingRows.flatMap(header -> header.alphabet)
                .filter(declared -> declared.size == alphabet.size && !unread.couldHoldAPuzzle).orElse(alphabet);
    }

    void refuse(Fault fault) {
        add(() -> {
            throw fault;
        });
    }

    /** In a list, each line that is cut off gets its own refusal, so that the answers keep in step with the lines. */
    void passOver(JudgedLine judged) {
        Line line = judged.line;
        if (isAfterListLine && TruncatedLine.isLikely(line, listMarks)) {
            refuse(TruncatedLine.fault(line));
        } else {
            unread.add(line);
            unread.keepForms(judged);
        }
    }

    /** For speed, a plain line's grid goes straight to the caller, and is only recorded here. */
    void sawPlainLine(Grid grid) {
        any = true;
        isAfterListLine = true;
        if (!grid.isFull()) {
            listMarks.add(grid.mark.get());
        }
    }

    /** Only now can it be told that the lines just passed over were in a list. */
    void beginListLine(List<String> marks) {
        isAfterListLine = true;
        listMarks.addAll(marks);
        if (!unread.couldHoldAPuzzle) {
            unread.rows.stream().filter(line -> TruncatedLine.isLikely(line, listMarks))
                    .forEach(line -> refuse(TruncatedLine.fault(line)));
        }
    }

    /** Refuses a header that has got no grid, or else any text since the last finding that could hold a puzzle. */
    void refuseUnread() {
        awaitingRows.ifPresent(header -> refuse(header.fault(takeUnread())));
        refuseText(takeUnread());
    }

    private void refuseUnreadThrough(Line last) {
        unread.extendTo(last.number);
        refuseUnread();
    }

    private void add(Finding finding) {
        refuseText(takeUnread());
        waiting.add(finding);
        awaitingRows = Optional.empty();
        any = true;
    }

    private void refuseText(Unread text) {
        if (text.couldHoldAPuzzle) {
            refuse(text.fault());
        } else {
            text.brokenOff(forms).ifPresent(this::refuse);
        }
    }

    private Unread takeUnread() {
        Unread taken = unread;
        unread = new Unread();
        return taken;
    }
}
