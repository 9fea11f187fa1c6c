package sudoku.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/** What has been decided: grids and faults in the file's order, and warnings. */
final class Findings {
    /** The first few warnings tell a file's author enough. */
    private static final int MOST_WARNINGS = 4;

    /** A grid, or the fault that stands in its place. */
    interface Finding {
        Grid get() throws Fault;
    }

    final Queue<Finding> waiting = new ArrayDeque<>();
    final List<String> warnings = new ArrayList<>();
    final PassedOver passedOver = new PassedOver();
    /** The latest header, until its grid has come. */
    Optional<Header> awaitingRows = Optional.empty();
    boolean any;
    boolean lastWasFault;

    /** A grid that does not fit its header is refused with it, unless the header's own rows seem to have gone by. */
    void add(Alphabet alphabet, Finding finding) {
        if (awaitingRows.isPresent() && !awaitingRows.get().allows(alphabet)) {
            boolean isItsGrid = !passedOver.hasSuspect();
            giveUpOnRows();
            if (isItsGrid) {
                return;
            }
        }
        try {
            Grid grid = finding.get();
            awaitingRows.ifPresent(header -> grid.lineNumber = header.line.number);
            add(() -> grid);
            lastWasFault = false;
        } catch (Fault fault) {
            refuse(fault);
        }
    }

    void refuse(Fault fault) {
        add(() -> {
            throw fault;
        });
        lastWasFault = true;
    }

    private void add(Finding finding) {
        warnOfPassedOver();
        waiting.add(finding);
        awaitingRows = Optional.empty();
        any = true;
    }

    void giveUpOnRows() {
        awaitingRows.ifPresent(header -> refuse(header.fault(passedOver.takeSuspect().orElse(header.line))));
    }

    void warnOfPassedOver() {
        passedOver.takeSuspect().ifPresent(line -> warn(PassedOver.warning(line)));
    }

    /** It begins with "line N". */
    void warn(String warning) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(warning + (warnings.size() == MOST_WARNINGS - 1 ? " (any later warnings are left out)" : ""));
        }
    }
}
