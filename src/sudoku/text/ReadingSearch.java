package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the cheapest way to share out lines among grids, in one pass: Viterbi's algorithm, with a beam. */
final class ReadingSearch {
    /** When so many lines are undecided, the leader is taken at its word for all but the latest. */
    private static final int MOST_HELD = 1000;
    private static final int LATEST = 100;
    /** More spare rows than these cannot change a reading, and a sheet may have a million. */
    private static final int LONGEST_RUN = 50;
    /** "|-|-|-|-|", the one kind of Markdown ruler that looks like a row of blanks. */
    private static final String SHORT_RULER = "\\|?( *+--? *+\\|){3,25}+[- ]*+";

    private final Findings findings;
    /** The lines that are still undecided, and the live readings of them, the cheapest first. */
    private final List<JudgedLine> held = new ArrayList<>();
    private List<Reading> readings = Collections.singletonList(Reading.START);
    private Line previous = Line.END;
    private int repeats;
    /** How many lines in succession have had a bar. */
    private int tableLines;

    ReadingSearch(Findings findings) {
        this.findings = findings;
    }

    void take(Line line, List<Alphabet> alphabets) {
        repeats = line.text.equals(previous.text) ? repeats + 1 : 0;
        if (repeats > LONGEST_RUN && !line.isNote()) {
            return;
        }
        tableLines = line.text.contains("|") ? tableLines + 1 : 0;
        JudgedLine judged = new JudgedLine(isTableRuler(line) ? line.with("|") : line, alphabets, previous);
        previous = line;
        held.add(judged);
        advance(judged);
        boolean isTitle = judged.isNote && judged.rows.isEmpty();
        if ((line.text.isEmpty() || isTitle) && hasClearLeader()) {
            // The lines under its last grid may yet begin another.
            long end = readings.get(0).latest().last().line.number;
            settle(readings.get(0), held.stream().filter(any -> any.line.number > end).count());
        } else if (held.size() > MOST_HELD) {
            settle(readings.get(0), LATEST);
        }
    }

    private boolean isTableRuler(Line line) {
        return (tableLines == 2 || tableLines > 2 && Titles.areHeadings(previous.text))
                && line.text.matches(SHORT_RULER);
    }

    /** A typist who pauses after a whole grid wants it solved, unless it needs a heading for a row. */
    void pause() {
        int limit = readings.get(0).cost + Costs.KEEP_HEADING;
        if (readings.stream().anyMatch(any -> any.isOpen && any.latest().missingRows() == 0 && any.cost < limit)) {
            finish(false);
        }
    }

    /** Decides all the lines held. Where a grid is due, a doubtful one is likelier than none. */
    void finish(boolean isGridDue) {
        if (!held.isEmpty()) {
            settle(readings.stream().map(Reading::withoutBrokenOffRows).filter(Reading::canEnd)
                    .map(reading -> reading.closed(isGridDue && reading.drafts.isEmpty() ? Costs.NO_GRID : 0))
                    .reduce(Reading::cheaper).get(), 0);
        }
    }

    /** Makes each reading one line longer in every way, and keeps the cheapest that reaches each state. */
    private void advance(JudgedLine line) {
        List<Reading> longer = new ArrayList<>();
        List<Reading> starts = new ArrayList<>();
        for (Reading reading : readings) {
            if (reading.isOpen) {
                reading.latest().successors(line).forEach(draft -> longer.add(reading.with(draft)));
            }
            Reading ending = reading.couldGoOnWith(line) ? reading : reading.withoutBrokenOffRows();
            if (ending.canEnd()) {
                boolean endsOnSpare = ending.isOpen && line.isNote && ending.latest().last().isSpare();
                longer.add(ending.closed(line.skipCost + (endsOnSpare ? Costs.SPARE_ABOVE_NOTE : 0)));
                starts.add(ending.isOpen ? ending.with(ending.latest().adjoined()).closed(0) : ending);
            }
        }
        begin(starts.stream().reduce(Reading::cheaper).get(), line, longer);
        Map<List<Object>, Reading> best = new LinkedHashMap<>();
        int limit = longer.stream().mapToInt(reading -> reading.cost).min().getAsInt() + Costs.BEAM;
        for (Reading reading : longer) {
            if (reading.cost <= limit || !reading.isOpen) {
                best.merge(reading.state(), reading, Reading::cheaper);
            }
        }
        readings = new ArrayList<>(best.values());
        readings.sort(Comparator.comparingInt(reading -> reading.cost));
    }

    /** Adds the readings on which a grid begins with this line. */
    private void begin(Reading start, JudgedLine line, List<Reading> longer) {
        boolean touches = !start.drafts.isEmpty() && start.latest().last().line.number == line.line.number - 1;
        for (Row row : line.rows.values()) {
            for (Spacing spacing : Spacing.values()) {
                if (row.label.suits(0) && (spacing != Spacing.UNDER_TOP_ROW || line.line.text.contains("|"))) {
                    longer.add(start.with(new Draft(row, spacing, touches)));
                }
            }
        }
    }

    private boolean hasClearLeader() {
        Reading leader = readings.get(0);
        if (leader.isOpen || leader.drafts.isEmpty()) {
            return false;
        }
        return leader.drafts.stream().noneMatch(Draft::mayEndElsewhere)
                && readings.stream().noneMatch(any -> isRival(any, leader));
    }

    /** A pipe is not kept waiting for the chance that a whole, even grid is part of an uneven one. */
    private static boolean isRival(Reading reading, Reading leader) {
        boolean isLongShot = reading.isOpen && reading.latest().isUneven && leader.cost < Costs.CLEAR_LEAD;
        // After a slip it is less sure where the next grid begins.
        boolean hasSlip = leader.cost > Costs.BROKEN_OFF || leader.latest().isUneven;
        int clearLead = hasSlip ? 2 * Costs.CLEAR_LEAD : Costs.CLEAR_LEAD;
        return reading.cost < leader.cost + clearLead && !isLongShot
                && leader.draftsInCommon(reading) < leader.drafts.size();
    }

    /** Hands out what the reading makes of the lines held, but for about so many, which are searched afresh. */
    private void settle(Reading reading, long linesLeft) {
        Set<Line> drafted = reading.linesOf(draft -> true);
        Set<Line> sound = reading.linesOf(Draft::isSound);
        List<JudgedLine> leftOver = held.stream().filter(any -> !sound.contains(any.line)).collect(Collectors.toList());
        long limit = held.size() - linesLeft;
        int next = 0;
        for (Draft draft : reading.drafts) {
            Extent extent = new Extent(draft, held, drafted);
            if (extent.first >= limit) {
                break;
            }
            while (next < extent.first) {
                findings.passOver(held.get(next++));
            }
            judge(draft, extent, leftOver.stream().anyMatch(draft::couldGoOnWith));
            next = extent.last + 1;
        }
        while (next < limit) {
            findings.passOver(held.get(next++));
        }
        held.subList(0, next).clear();
        readings = Collections.singletonList(Reading.START);
        held.forEach(this::advance);
    }

    private void judge(Draft draft, Extent extent, boolean isNearDamage) {
        Proofreader proofreader = new Proofreader(draft, extent, findings);
        if (proofreader.isSureOfSize()) {
            proofreader.judge(isNearDamage);
        } else {
            findings.beginRows(Collections.emptyList());
            draft.rows.forEach(row -> findings.unread().addRow(row.line));
            held.subList(extent.first, extent.last + 1).forEach(findings.unread()::keepForms);
        }
    }
}
