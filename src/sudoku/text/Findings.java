package sudoku.text;

import java.util.ArrayDeque;
import java.util.BitSet;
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

    private final Queue<Finding> waiting = new ArrayDeque<>();
    /** The latest header, until its grid has come. */
    private Optional<Header> awaitingRows = Optional.empty();
    private boolean hasAny;
    /** Whether the latest grid, sound or not, was on one line. */
    private boolean isAfterListLine;
    /** A bit for each character that the puzzles on one line have for a blank. A HashSet would slow a long list. */
    private final BitSet listMarks = new BitSet();
    /** How the rows of the grids so far are written. */
    private final Set<String> forms = new HashSet<>();
    private Unread unread = new Unread();

    boolean hasAny() {
        return hasAny;
    }

    boolean hasWaiting() {
        return !waiting.isEmpty();
    }

    Grid takeNext() throws Fault {
        return waiting.remove().get();
    }

    boolean isUnderHeader() {
        return awaitingRows.isPresent();
    }

    /** The text passed over since the latest finding. */
    Unread unread() {
        return unread;
    }

    void beginHeader(Header header, long lastLineNumber) {
        refuseUnread();
        awaitingRows = Optional.of(header);
        unread.extendTo(lastLineNumber);
    }

    /** Notes a grid of several lines, whose rows are written in these forms. */
    void beginRows(List<String> rowForms) {
        isAfterListLine = false;
        forms.addAll(rowForms);
    }

    /** Notes a puzzle on one line. Only now can it be told that the lines just passed over were in a list. */
    void beginListLine(List<Character> marks) {
        isAfterListLine = true;
        marks.forEach(listMarks::set);
        if (!unread.couldHoldAPuzzle) {
            unread.rows.stream().filter(this::isTruncated).forEach(line -> refuse(TruncatedLine.fault(line)));
        }
    }

    /** A puzzle in a handout's format is read by another reader, and only recorded here. */
    void sawHandoutPuzzle(String rowForm) {
        hasAny = true;
        forms.add(rowForm);
    }

    /** For speed, a plain line's grid goes straight to the caller, and is only recorded here. */
    void sawPlainLine(Grid grid) {
        hasAny = true;
        isAfterListLine = true;
        if (!grid.isFull()) {
            listMarks.set(grid.mark);
        }
    }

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

    /** The alphabet that a grid must be written in: its header's if it is the first under one, or else its own. */
    Alphabet dueInPlaceOf(Alphabet alphabet) {
        return awaitingRows.flatMap(header -> header.alphabet)
                .filter(declared -> declared.size == alphabet.size && !unread.couldHoldAPuzzle).orElse(alphabet);
    }

    /** In a list, each truncated line gets its own refusal, so that the answers keep in step with the lines. */
    void passOver(JudgedLine judged) {
        if (isAfterListLine && isTruncated(judged.line)) {
            refuse(TruncatedLine.fault(judged.line));
        } else {
            unread.add(judged.line);
            unread.keepForms(judged);
        }
    }

    boolean isTruncated(Line line) {
        return TruncatedLine.isLikely(line, listMarks);
    }

    void refuse(Fault fault) {
        add(() -> {
            throw fault;
        });
    }

    /** Refuses a header that has got no grid, or else any text since the last finding that could hold a puzzle. */
    void refuseUnread() {
        awaitingRows.ifPresent(header -> refuse(header.fault(takeUnread())));
        refuseText(takeUnread());
    }

    /** Gives the unread text to a caller that will refuse it, and begins afresh. */
    Unread takeUnread() {
        Unread taken = unread;
        unread = new Unread();
        return taken;
    }

    private void refuseUnreadThrough(Line last) {
        unread.extendTo(last.number);
        refuseUnread();
    }

    private void add(Finding finding) {
        refuseText(takeUnread());
        waiting.add(finding);
        awaitingRows = Optional.empty();
        hasAny = true;
    }

    private void refuseText(Unread text) {
        if (text.couldHoldAPuzzle) {
            refuse(text.fault());
        } else {
            text.brokenOff(forms).ifPresent(this::refuse);
        }
    }
}
