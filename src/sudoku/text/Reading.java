package sudoku.text;

import java.util.ArrayList;
import java.util.List;

/** What a style made of some lines: grids and faults in their order, and warnings where it had to guess. */
final class Reading {
    final List<Finding> findings = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    /** The number of the first line that was not used. */
    final long end;
    private boolean hasFault;

    Reading(long end) {
        this.end = end;
    }

    void add(Grid grid) {
        findings.add(() -> grid);
    }

    /** The cells are in reading order. */
    void add(List<Line> cells, Alphabet alphabet) {
        try {
            add(alphabet.read(cells, warnings));
        } catch (Fault fault) {
            refuse(fault);
        }
    }

    void refuse(Fault fault) {
        findings.add(Finding.refusing(fault));
        hasFault = true;
    }

    boolean hasFault() {
        return hasFault;
    }

    boolean isClean() {
        return !hasFault && warnings.isEmpty();
    }
}
