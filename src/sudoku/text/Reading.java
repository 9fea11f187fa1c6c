package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One reading of the lines so far: its drafts, of which the last may still be open. It is immutable. */
final class Reading {
    static final Reading START = new Reading(0, Collections.emptyList(), false);

    final int cost;
    final List<Draft> drafts;
    final boolean isOpen;

    private Reading(int cost, List<Draft> drafts, boolean isOpen) {
        this.cost = cost;
        this.drafts = drafts;
        this.isOpen = isOpen;
    }

    /** Readings in the same state have the same future, so only the cheapest need be kept. */
    List<Object> state() {
        return isOpen ? latest().state() : Collections.singletonList(drafts.isEmpty());
    }

    Draft latest() {
        return drafts.get(drafts.size() - 1);
    }

    /** The reading that has the given draft for its open one. */
    Reading with(Draft draft) {
        List<Draft> changed = new ArrayList<>(drafts);
        int replacedCost = isOpen ? changed.remove(changed.size() - 1).cost : 0;
        changed.add(draft);
        return new Reading(cost - replacedCost + draft.cost, changed, true);
    }

    /** Whether the reading can end here. An open draft of half a grid or less is not even a faulty one. */
    boolean canEnd() {
        return !isOpen || !latest().afterGap && latest().rows.size() > latest().missingRows();
    }

    /**
     * The reading without an open draft that is too short to end, if that could be the first rows of a grid whose
     * others are lost. Such rows are passed over together, for the cost of one slip.
     */
    Reading withoutBrokenOffRows() {
        if (canEnd() || !latest().couldBeFirstRows()) {
            return this;
        }
        return new Reading(cost + Costs.BROKEN_OFF, drafts.subList(0, drafts.size() - 1), false);
    }

    boolean couldGoOnWith(JudgedLine line) {
        return isOpen && latest().couldGoOnWith(line);
    }

    /** The reading with no open draft. */
    Reading closed(int extraCost) {
        return new Reading(cost + extraCost + (isOpen ? latest().costOfMissingRows() : 0), drafts, false);
    }

    /** The lines that are rows of the chosen drafts. A top row that was typed twice is there twice. */
    Set<Line> linesOf(Predicate<Draft> isChosen) {
        return drafts.stream().filter(isChosen)
                .flatMap(draft -> Stream.concat(Stream.of(draft.top), draft.rows.stream()))
                .map(row -> row.line).collect(Collectors.toSet());
    }

    /** The cheaper of two readings in one state. If the other is a close rival, the grids where they differ say so. */
    static Reading cheaper(Reading one, Reading other) {
        Reading winner = other.cost < one.cost ? other : one;
        int lead = Math.abs(one.cost - other.cost);
        if (lead > Costs.CLOSE_CALL + Costs.CLASH) {
            return winner;
        }
        // A clash picks the winner, but not the grid where the two part: its author may have mistyped a given.
        int parting = one.draftsInCommon(other);
        int leadAtParting = Math.abs(one.costWithoutClashAt(parting) - other.costWithoutClashAt(parting));
        List<Draft> drafts = new ArrayList<>(winner.drafts);
        Reading loser = winner == one ? other : one;
        for (int at = 0; at < drafts.size(); at++) {
            boolean isDisputed = !one.agreesAt(at, other) || loser.drafts.get(at).hasRival;
            if ((at == parting ? leadAtParting : lead) <= Costs.CLOSE_CALL && isDisputed) {
                drafts.set(at, drafts.get(at).withRival());
            }
        }
        return new Reading(winner.cost, drafts, winner.isOpen);
    }

    private int costWithoutClashAt(int index) {
        return index < drafts.size() && drafts.get(index).clashes ? cost - Costs.CLASH : cost;
    }

    /** How many drafts the two read alike before they part. */
    int draftsInCommon(Reading other) {
        int count = 0;
        while (agreesAt(count, other)) {
            count++;
        }
        return count;
    }

    private boolean agreesAt(int at, Reading other) {
        return at < Math.min(drafts.size(), other.drafts.size()) && drafts.get(at).readsLike(other.drafts.get(at));
    }
}
