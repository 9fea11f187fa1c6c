package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** The rows that a reading has taken for one grid, and their cost. Drafts are shared, so each step makes a copy. */
final class Draft {
    final Row top;
    final Spacing spacing;
    final boolean touchesPrevious;
    final List<Row> rows = new ArrayList<>();
    int cost;
    /** A bit for each way in which its rows write a blank. */
    int marks;
    /** Whether another reading of its lines is about as likely. */
    boolean hasRival;
    boolean isUneven;
    boolean afterGap;
    /** The empty lines in each of its gaps so far. */
    final List<Integer> gaps = new ArrayList<>();
    /** Whether the draft is a whole grid that has a given twice in a row, a column or a box. */
    boolean clashes;
    /** The first line among its rows that is neither a row nor a gap. It makes the grid faulty. */
    Optional<Line> stray = Optional.empty();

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
        gaps.addAll(earlier.gaps);
        marks = earlier.marks;
        hasRival = earlier.hasRival;
        isUneven = earlier.isUneven;
        clashes = earlier.clashes;
        stray = earlier.stray;
        afterGap = earlier.afterGap;
    }

    /** What decides how a draft can go on. Of two drafts that are alike in this, only the cheaper need be kept. */
    List<Object> state() {
        return Arrays.asList(top.style, spacing, marks, Math.max(missingRows(), 0), afterGap);
    }

    int missingRows() {
        return top.alphabet.size - rows.size();
    }

    /** What a short grid costs. Its gaps may be out of step, or its stray line two joined rows: it is all one slip. */
    int costOfMissingRows() {
        if (missingRows() <= 0) {
            return 0;
        }
        int gapsOutOfStep = spacing == Spacing.NONE ? Math.min(gaps.size(), top.alphabet.boxHeight) : 0;
        int paid = gapsOutOfStep * Costs.UNEVEN + (stray.isPresent() ? Costs.JOINED : 0);
        return Costs.MISCOUNTED + (missingRows() - 1) * Costs.ANOTHER_LOST - paid;
    }

    Row last() {
        return rows.get(rows.size() - 1);
    }

    boolean hasMixedMarks() {
        return Integer.bitCount(marks) > 1;
    }

    /** Two drafts that have the same values, or that are both faulty, are no rivals. */
    boolean readsLike(Draft other) {
        boolean isAlike = rows.size() == other.rows.size();
        for (int i = 0; isAlike && this != other && i < rows.size(); i++) {
            isAlike = Arrays.equals(rows.get(i).values, other.rows.get(i).values);
        }
        return isAlike || isFaulty() && other.isFaulty();
    }

    boolean isSound() {
        return missingRows() == 0 && !isFaulty();
    }

    boolean isFaulty() {
        return missingRows() < 0 || stray.isPresent() || rows.stream().anyMatch(row -> row.kind.isFaulty());
    }

    /** Names the first clash of a whole grid that has no faulty row. */
    Optional<String> findClash() {
        int[] values = rows.stream().flatMapToInt(row -> Arrays.stream(row.values)).toArray();
        return Clash.find(values, top.alphabet.symbols, top.alphabet.size, top.alphabet.boxHeight);
    }

    /** Each way to go on past the line: it is a row typed twice, the next row, a gap or a note. */
    List<Draft> successors(JudgedLine line) {
        List<Draft> successors = new ArrayList<>();
        Optional<Row> row = Optional.ofNullable(line.rows.get(top.style));
        if (!afterGap && row.isPresent() && row.get().isCopyOf(last())) {
            Draft doubled = withStray(line.line, 0);
            doubled.rows.set(rows.size() - 1, row.get());
            successors.add(doubled);
        }
        if (missingRows() <= 0) {
            // A whole grid grows too long, and so is refused, rather than let a sure row be lost.
            row.filter(Row::isTooSureToSkip)
                    .ifPresent(extra -> successors.add(new Draft(this, Costs.MISCOUNTED).keep(extra)));
            return successors;
        }
        boolean isGapDue = expectsGap() && !afterGap;
        if (row.isPresent() && row.get().label.suits(rows.size()) && !isGapDue) {
            successors.add(new Draft(this, 0).keep(row.get()));
        }
        if (line.isNote) {
            int noteCost = continuesANote(line) ? 0 : Costs.SKIP_NOTE;
            successors.add(withStray(line.line, line.skipCost + noteCost));
        } else if (!lacksItsRuler(line)) {
            successors.add(pastGap(line, row.filter(this::couldBeOwnEmptyRow)));
        }
        return successors;
    }

    /**
     * Whether more lines may change where this grid ends. The empty line under it may lie between two bands, and damage
     * may have given it another grid's band.
     */
    boolean mayEndElsewhere() {
        boolean hasEmptyLines = gaps.stream().anyMatch(emptyLines -> emptyLines > 0);
        return last().hasLostAllTabs || hasEmptyLines && (clashes || isFaulty());
    }

    /** Whether these rows could begin a grid that breaks off: they stand apart, and none is like an id or title. */
    boolean couldBeFirstRows() {
        boolean mayHoldATitle = hasMixedMarks() || rows.stream().anyMatch(row -> row.repeatsAGiven);
        return !afterGap && !touchesPrevious && top.isTooSureToSkip() && !mayHoldATitle;
    }

    boolean couldGoOnWith(JudgedLine line) {
        return line.rows.containsKey(top.style) && line.rows.get(top.style).isTooSureToSkip();
    }

    /** Whether the line is a sound row that is written just as these are. */
    boolean hasRowsLike(JudgedLine line) {
        Row row = line.rows.get(top.style);
        return couldGoOnWith(line) && !row.repeatsAGiven && hasMarksOf(row) && row.isSpacedLike(top);
    }

    /** Whether the line could be a row of this grid, however doubtful, or one of its rulers. */
    boolean couldHaveInside(JudgedLine line) {
        boolean isRow = line.rows.containsKey(top.style) && hasMarksOf(line.rows.get(top.style));
        boolean hasGapWithNoEmptyLine = gaps.contains(0);
        boolean mayHaveRulers = hasGapWithNoEmptyLine || top.line.text.contains("|");
        boolean isRuler = !line.line.isNote() && !line.line.text.isEmpty();
        return isRow || isRuler && mayHaveRulers;
    }

    private boolean hasMarksOf(Row row) {
        return (row.marks & ~marks) == 0;
    }

    /** An empty line does not make the top row a table's heading. */
    private boolean lacksItsRuler(JudgedLine line) {
        return spacing == Spacing.UNDER_TOP_ROW && gaps.isEmpty() && line.line.text.isEmpty();
    }

    private boolean continuesANote(JudgedLine line) {
        boolean isUnderANote = stray.isPresent() && line.above.isNote() && line.above != last().line;
        boolean isLikelyARow = line.skipCost > 0;
        return isUnderANote && !isLikelyARow;
    }

    /** Dashes could be a row of a grid that has dashes for blanks, or no blank yet, but hardly of one with dots. */
    private boolean couldBeOwnEmptyRow(Row row) {
        boolean isRightUnderFullRows = marks == 0 && !afterGap;
        return row.kind == Row.Kind.EMPTY && (hasMarksOf(row) || isRightUnderFullRows);
    }

    /** The draft as it ends if another grid follows at once. A spare row at its foot may be there just to part them. */
    Draft adjoined() {
        Draft ended = last().isSpare() ? withRival() : this;
        return new Draft(ended, isUneven && missingRows() == 0 ? Costs.SPLICED : Costs.ADJOINING);
    }

    private Draft keep(Row row) {
        if (!rows.isEmpty() && row.isCopyOf(last())) {
            cost += Costs.KEEP_COPY;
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
        clashes = !isFaulty() && findClash().isPresent();
        cost += (clashes ? Costs.CLASH : 0) + (isUneven && touchesPrevious ? Costs.SPLICED : 0);
        boolean gapsDiffer = new HashSet<>(gaps).size() > 1;
        cost += gapsDiffer ? Costs.ODD_GAP : 0;
        return this;
    }

    /** An empty row of the grid's own form is a sound gap only where one is due, and is no table's ruler. */
    private Draft pastGap(JudgedLine line, Optional<Row> ownRow) {
        Draft next = new Draft(this, line.skipCost);
        boolean isGapDue = expectsGap() && !afterGap;
        boolean isTable = spacing == Spacing.UNDER_TOP_ROW;
        if (ownRow.isPresent() && (!isGapDue || isTable)) {
            boolean isSpare = ownRow.get().isSpare();
            next = isSpare ? new Draft(next, Costs.SKIP_SPARE_ROW) : next.withStray(line.line, Costs.SKIP_OWN_MARKS);
        }
        if (!afterGap && !expectsGap()) {
            next.isUneven = true;
            next.cost += Costs.UNEVEN;
        }
        int emptyLines = afterGap ? next.gaps.remove(gaps.size() - 1) : 0;
        next.gaps.add(emptyLines + (line.line.text.isEmpty() ? 1 : 0));
        next.afterGap = true;
        return next;
    }

    private Draft withStray(Line line, int extraCost) {
        Draft next = new Draft(this, extraCost);
        next.stray = Optional.of(stray.orElse(line));
        return next;
    }

    Draft withRival() {
        Draft next = new Draft(this, 0);
        next.hasRival = true;
        return next;
    }

    private boolean expectsGap() {
        return spacing.hasGapAfter(rows.size(), top.alphabet);
    }
}
