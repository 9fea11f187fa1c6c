package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The rows that a reading has taken for one grid, and their cost. Drafts are shared, so each step makes a copy. */
final class Draft {
    static final String MAY_BE_NO_ROW = "took this line for a row, though it may be none";

    final Row top;
    final Spacing spacing;
    final List<Row> rows = new ArrayList<>();
    int cost;
    /** As in Row. */
    int marks;
    /** The warning about its first doubtful step. */
    Optional<Supplier<String>> doubt = Optional.empty();
    boolean isUneven;
    /** Whether it is a whole grid that has a given twice in a row, a column or a box. */
    boolean clashes;
    /** The second of a row that was typed twice. It makes the grid faulty. */
    Optional<Line> doubled = Optional.empty();
    private final boolean touchesPrevious;
    private boolean afterGap;

    Draft(Row top, Spacing spacing, boolean touchesPrevious) {
        this.top = top;
        this.spacing = spacing;
        this.touchesPrevious = touchesPrevious;
        cost = top.styleCost + spacing.cost;
        keep(top);
    }

    private Draft(Draft earlier, int extraCost) {
        top = earlier.top;
        spacing = earlier.spacing;
        touchesPrevious = earlier.touchesPrevious;
        rows.addAll(earlier.rows);
        cost = earlier.cost + extraCost;
        marks = earlier.marks;
        doubt = earlier.doubt;
        isUneven = earlier.isUneven;
        clashes = earlier.clashes;
        doubled = earlier.doubled;
        afterGap = earlier.afterGap;
    }

    /** Drafts that are alike in these have the same future. */
    List<Object> state() {
        return Arrays.asList(top.style, spacing, marks, Math.max(missingRows(), 0), afterGap);
    }

    int missingRows() {
        return top.alphabet.size - rows.size();
    }

    Row last() {
        return rows.get(rows.size() - 1);
    }

    boolean hasMixedMarks() {
        return Integer.bitCount(marks) > 1;
    }

    /** Half a grid or less is not even a faulty one. */
    boolean canEnd() {
        return !afterGap && rows.size() > missingRows() && last().kind != Row.Kind.GARBLED;
    }

    /** Two drafts that have the same values, or that are both faulty, are no rivals. */
    boolean readsLike(Draft other) {
        boolean isAlike = rows.size() == other.rows.size();
        for (int i = 0; isAlike && this != other && i < rows.size(); i++) {
            isAlike = Arrays.equals(rows.get(i).values, other.rows.get(i).values);
        }
        return isAlike || isFaulty() && other.isFaulty();
    }

    private boolean isFaulty() {
        return missingRows() < 0 || doubled.isPresent() || rows.stream().anyMatch(row -> row.kind.isFaulty());
    }

    private boolean hasClash() {
        int size = top.alphabet.size;
        int height = top.alphabet.boxHeight;
        // valuesIn[unit] has a bit for each value seen. The rows come first, then the columns, then the boxes.
        long[] valuesIn = new long[3 * size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int value = rows.get(row).values[column];
                int box = row / height * height + column * height / size;
                for (int unit : new int[] {row, size + column, 2 * size + box}) {
                    if (value != Alphabet.BLANK && (valuesIn[unit] & (1L << value)) != 0) {
                        return true;
                    }
                    valuesIn[unit] |= 1L << value;
                }
            }
        }
        return false;
    }

    /** Each way to go on past the line: it is a row typed twice, the next row, a gap, a note or a garbled row. */
    List<Draft> successors(JudgedLine line) {
        List<Draft> successors = new ArrayList<>();
        Optional<Row> row = line.rowIn(top.style);
        if (!afterGap && row.isPresent() && row.get().isCopyOf(last())) {
            successors.add(withRowDoubled(row.get()));
        }
        if (missingRows() <= 0) {
            // A whole grid grows too long, and so is refused, rather than let a sure row be lost.
            row.filter(Row::isTooSureToSkip)
                    .ifPresent(extra -> successors.add(new Draft(this, Costs.MISCOUNTED).keep(extra)));
            return successors;
        }
        if (row.isPresent() && row.get().label.suits(rows.size())) {
            successors.add(new Draft(this, 0).keep(row.get()));
        }
        boolean isSurelyARow = !successors.isEmpty() && row.get().kind == Row.Kind.SURE;
        if (!line.isNote) {
            successors.add(pastGap(line, row.filter(this::couldBeOwnEmptyRow)));
        } else if (!isSurelyARow) {
            successors.add(skipping(line, line.continuesNote ? 0 : Costs.SKIP_NOTE));
            successors.add(new Draft(this, line.skipCost).keep(top.garbled(line.line)));
        }
        return successors;
    }

    /** Dashes could be a row of a grid that has dashes for blanks, but hardly of one that has dots. */
    private boolean couldBeOwnEmptyRow(Row row) {
        return row.kind == Row.Kind.EMPTY && (row.marks & ~marks) == 0;
    }

    /** The copy may have been typed in place of another row, so it is a fault, unless labels show that none is lost. */
    private Draft withRowDoubled(Row copy) {
        Draft next = doubting(() -> PassedOver.warning(copy.line));
        next.rows.set(rows.size() - 1, copy);
        next.doubled = copy.label.exists() ? doubled : Optional.of(copy.line);
        return next;
    }

    /** As it ends if another grid follows at once. A spare row at its foot may be there just to part them. */
    Draft adjoined() {
        Line foot = last().line;
        Draft ended = last().isSpare() ? doubting(() -> foot.warning(MAY_BE_NO_ROW)) : this;
        return new Draft(ended, isUneven && missingRows() == 0 ? Costs.SPLICED : Costs.ADJOINING);
    }

    private Draft keep(Row row) {
        if (!rows.isEmpty()) {
            cost += row.isCopyOf(last()) ? Costs.KEEP_COPY : 0;
            if (expectsGap() && !afterGap) {
                becomeUneven();
            }
        }
        cost += row.keepCost();
        if (!row.kind.isFaulty() && missingRows() > 0) {
            cost += !hasMixedMarks() && Integer.bitCount(marks | row.marks) > 1 ? Costs.MIXED_MARKS : 0;
            marks |= row.marks;
        }
        rows.add(row);
        afterGap = false;
        return missingRows() == 0 ? complete() : this;
    }

    private Draft complete() {
        clashes = !isFaulty() && hasClash();
        cost += (clashes ? Costs.CLASH : 0) + (isUneven && touchesPrevious ? Costs.SPLICED : 0);
        return this;
    }

    /** An empty row of the grid's own form is a sound gap only where one is due. */
    private Draft pastGap(JudgedLine line, Optional<Row> ownRow) {
        Draft next = new Draft(this, line.skipCost);
        if (ownRow.isPresent() && (afterGap || !expectsGap())) {
            next = skipping(line, ownRow.get().isSpare() ? Costs.SKIP_SPARE_ROW : Costs.SKIP_OWN_MARKS);
        }
        if (!afterGap && !expectsGap()) {
            next.becomeUneven();
        }
        next.afterGap = true;
        return next;
    }

    private Draft skipping(JudgedLine judged, int extraCost) {
        Line line = judged.line;
        Draft next = doubting(() -> line.warning("passed over " + line.quote() + " inside a grid"));
        next.cost += judged.skipCost + extraCost;
        return next;
    }

    Draft doubting(Supplier<String> warning) {
        Draft next = new Draft(this, 0);
        next.doubt = doubt.isPresent() ? doubt : Optional.of(warning);
        return next;
    }

    private void becomeUneven() {
        isUneven = true;
        cost += Costs.UNEVEN;
    }

    private boolean expectsGap() {
        return spacing.hasGapAfter(rows.size(), top.alphabet);
    }
}
