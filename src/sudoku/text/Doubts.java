package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Looks over the rows that were kept for grids, and warns of each choice that could well be wrong. */
final class Doubts {
    private final List<Row> rows;
    private final boolean[] gapAbove;
    private final List<Integer> kept;
    private final Set<Integer> isKept;
    private final Alphabet alphabet;

    Doubts(List<Row> rows, boolean[] gapAbove, List<Integer> kept, Alphabet alphabet) {
        this.rows = rows;
        this.gapAbove = gapAbove;
        this.kept = kept;
        this.alphabet = alphabet;
        isKept = new HashSet<>(kept);
    }

    /** The gaps between a grid's bands look the same from below as from above. */
    static boolean isSymmetric(List<Boolean> gaps) {
        List<Boolean> reversed = new ArrayList<>(gaps);
        Collections.reverse(reversed);
        return reversed.equals(gaps);
    }

    static boolean isLopsided(List<Integer> grid, boolean[] gapAbove) {
        List<Boolean> gaps = new ArrayList<>();
        for (int position : grid.subList(1, grid.size())) {
            gaps.add(gapAbove[position]);
        }
        return !isSymmetric(gaps);
    }

    /** Whether the rows dropped inside a grid are not evenly placed, as those between its bands would be. */
    static boolean dropsUnevenly(List<Integer> grid) {
        List<Boolean> drops = new ArrayList<>();
        for (int i = 1; i < grid.size(); i++) {
            drops.add(grid.get(i) > grid.get(i - 1) + 1);
        }
        return !isSymmetric(drops);
    }

    void addTo(List<String> warnings) {
        warnOfDroppedRows(warnings);
        for (int start = 0; start < kept.size(); start += alphabet.size) {
            List<Integer> grid = kept.subList(start, start + alphabet.size);
            warnOfDropInside(grid, warnings);
            warnOfDoubtfulRow(grid, warnings);
        }
    }

    private void warnOfDroppedRows(List<String> warnings) {
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (!isKept.contains(i) && row.role.isWorthAWarning() && !isBareNumber(row)) {
                warnings.add(row.line.warning("passed over " + row.line.quote() + ", which could be a row"));
            }
        }
    }

    /** The plainest of titles. */
    private static boolean isBareNumber(Row row) {
        return row.role == Role.NUMBER && row.line.text.equals(row.cells.get(0).text);
    }

    private void warnOfDropInside(List<Integer> grid, List<String> warnings) {
        if (!dropsUnevenly(grid)) {
            return;
        }
        int firstDropped = grid.get(0);
        while (isKept.contains(firstDropped)) {
            firstDropped++;
        }
        if (rows.get(firstDropped).couldBeARow()) {
            warnings.add(rows.get(firstDropped).line.warning("passed over an empty row inside a grid"));
        }
    }

    private void warnOfDoubtfulRow(List<Integer> grid, List<String> warnings) {
        for (int position : grid) {
            Row row = rows.get(position);
            boolean isDoubtful = !row.role.isCertain() && row.couldBeARow();
            boolean isAtEdge = position == grid.get(0) || position == grid.get(grid.size() - 1);
            // If some lines of dashes were taken for rulers, this could be one too.
            boolean mayBeRuler = Row.hasStroke(row.line) && row.isBlank(alphabet) && anyDropped();
            if (isDoubtful && (mayBeRuler || hasSpareRows(grid) || isAtEdge && isDoubtfulEdge(position, grid))) {
                String what = row.isBlank(alphabet) ? "an empty row" : "a row";
                warnings.add(row.line.warning("took this line for " + what + ", though it may be none"));
                return;
            }
        }
    }

    private boolean anyDropped() {
        return kept.size() < rows.size();
    }

    /** Then any of its doubtful rows could be the spare one. */
    private boolean hasSpareRows(List<Integer> grid) {
        return grid.get(grid.size() - 1) - grid.get(0) >= grid.size();
    }

    /** Whether a grid's first or last row could be something else, standing in for a row that was lost. */
    private boolean isDoubtfulEdge(int position, List<Integer> grid) {
        boolean isTop = position == grid.get(0);
        boolean touchesAnotherGrid = isTop ? isKept.contains(position - 1) && !gapAbove[position]
                : isKept.contains(position + 1) && !gapAbove[position + 1];
        Role role = rows.get(position).role;
        // Where other lines were spare, this may be the spare one between two grids, or a puzzle's number.
        boolean mayBeSpare = anyDropped() && (touchesAnotherGrid || role == Role.NUMBER);
        return role == Role.SUSPECT || mayBeSpare || isLopsided(grid, gapAbove);
    }
}
