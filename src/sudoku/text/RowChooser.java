package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Chooses which of some rows to keep so that they make whole grids. Everything unusual has a cost, and dynamic
 * programming finds the cheapest choice.
 */
final class RowChooser {
    private static final int NEVER = Integer.MAX_VALUE / 4;
    private static final int KEEPING_A_DOUBTFUL_ROW = 2;
    private static final int DROPPING_WHAT_MAY_BE_A_ROW = 1;
    private static final int SPACING_BETWEEN_BANDS = 1;
    private static final int GAP_INSIDE_A_BAND = 3;
    private static final int ANYTHING_ELSE_INSIDE = 10;
    private static final int NOTHING_BETWEEN_GRIDS = 3;

    private final List<Row> rows;
    private final boolean[] gapAbove;
    private final Alphabet alphabet;
    private final int size;
    private final int bandHeight;
    /**
     * cost[i][kept] = the least cost of the rows from i on, if the current grid has so many rows already. With size,
     * a grid has just ended; with 0, a dropped row has followed it.
     */
    private final int[][] cost;

    RowChooser(List<Row> rows, boolean[] gapAbove, Alphabet alphabet) {
        this.rows = rows;
        this.gapAbove = gapAbove;
        this.alphabet = alphabet;
        size = alphabet.size;
        int height = (int) Math.sqrt(size);
        while (size % height != 0) {
            height--;
        }
        bandHeight = height;
        cost = new int[rows.size() + 1][size + 1];
        Arrays.fill(cost[rows.size()], 1, size, NEVER);
        for (int i = rows.size() - 1; i >= 0; i--) {
            for (int kept = 0; kept <= size; kept++) {
                cost[i][kept] = Math.min(NEVER, Math.min(costIfKept(i, kept), costIfDropped(i, kept)));
            }
        }
    }

    /**
     * The positions of the rows to keep, or none if they cannot make whole grids. Of equally cheap choices, this
     * takes the one that drops rows earliest, or else latest.
     */
    List<Integer> choice(boolean dropEarly) {
        List<Integer> chosen = new ArrayList<>();
        int kept = 0;
        for (int i = 0; i < rows.size() && cost[0][0] < NEVER; i++) {
            int ifKept = costIfKept(i, kept);
            int ifDropped = costIfDropped(i, kept);
            if (ifDropped < ifKept || ifDropped == ifKept && dropEarly) {
                kept %= size;
            } else {
                chosen.add(i);
                kept = kept % size + 1;
            }
        }
        return chosen;
    }

    private int costIfKept(int i, int kept) {
        Role role = rows.get(i).role;
        int ofRow = role.isCertain() || role.isUnreadable() ? 0 : KEEPING_A_DOUBTFUL_ROW;
        int ofPlace = kept == size && !gapAbove[i] ? NOTHING_BETWEEN_GRIDS : ofGap(i, kept);
        return ofRow + ofPlace + cost[i + 1][kept % size + 1];
    }

    private int costIfDropped(int i, int kept) {
        Row row = rows.get(i);
        if (row.role.isCertain()) {
            return NEVER;
        }
        if (kept % size == 0) {
            return (row.role.isWorthAWarning() ? DROPPING_WHAT_MAY_BE_A_ROW : 0) + cost[i + 1][0];
        }
        if (row.role == Role.NOTE) {
            return ANYTHING_ELSE_INSIDE + cost[i + 1][kept];
        }
        if (!row.couldBeARow() || !row.isBlank(alphabet)) {
            return NEVER;
        }
        if (kept % bandHeight == 0) {
            return SPACING_BETWEEN_BANDS + cost[i + 1][kept];
        }
        // Nobody types a row of marks inside a band by accident.
        return Row.hasStroke(row.line) ? NEVER : ANYTHING_ELSE_INSIDE + cost[i + 1][kept];
    }

    private int ofGap(int i, int kept) {
        if (!gapAbove[i] || kept % size == 0) {
            return 0;
        }
        return kept % bandHeight == 0 ? SPACING_BETWEEN_BANDS : GAP_INSIDE_A_BAND;
    }
}
