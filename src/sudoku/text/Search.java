package sudoku.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Finds the cheapest way to share out lines among grids, in one pass: Viterbi's algorithm, with a beam. */
final class Search {
    /** When so many lines are undecided, the leader is taken at its word for all but the latest. */
    private static final int MOST_HELD = 1000;
    private static final int LATEST = 100;
    /** More spare rows than these cannot change a reading, and a sheet may have a million. */
    private static final int LONGEST_RUN = 50;
    private static final Comparator<Path> BY_COST = Comparator.comparingInt(path -> path.cost);

    private final Findings findings;
    /** The lines that are still undecided, and the live readings of them, the cheapest first. */
    private final Queue<JudgedLine> held = new ArrayDeque<>();
    private List<Path> paths = Collections.singletonList(Path.START);
    private Line previous = Line.END;
    private int repeats;

    Search(Findings findings) {
        this.findings = findings;
    }

    void take(Line line, List<Alphabet> alphabets) {
        repeats = line.text.equals(previous.text) ? repeats + 1 : 0;
        if (repeats > LONGEST_RUN && !line.isNote()) {
            return;
        }
        JudgedLine judged = new JudgedLine(line, alphabets, previous);
        previous = line;
        held.add(judged);
        advance(judged);
        boolean isTitle = judged.isNote && judged.rows.isEmpty();
        if ((line.text.isEmpty() || isTitle) && hasClearLeader()) {
            settle(paths.get(0), 1);
        } else if (held.size() > MOST_HELD) {
            settle(paths.get(0), LATEST);
        }
    }

    /** A typist who pauses after a whole grid wants it solved, unless it needs a heading for a row. */
    void pause() {
        int limit = paths.get(0).cost + Costs.KEEP_HEADING;
        if (paths.stream().anyMatch(path -> path.isOpen && path.latest().missingRows() == 0 && path.cost < limit)) {
            finish(false);
        }
    }

    /** Decides all the lines held. Where a grid is due, a doubtful one is likelier than none. */
    void finish(boolean isGridDue) {
        if (!held.isEmpty()) {
            settle(paths.stream().filter(Search::canEnd)
                    .map(path -> path.closed(isGridDue && path.drafts.isEmpty() ? Costs.NO_GRID : 0))
                    .reduce(Path::cheaper).get(), 0);
        }
    }

    /** Makes each path one line longer in every way, and keeps the cheapest that reaches each state. */
    private void advance(JudgedLine line) {
        List<Path> longer = new ArrayList<>();
        List<Path> starts = new ArrayList<>();
        for (Path path : paths) {
            if (path.isOpen) {
                path.latest().successors(line).forEach(draft -> longer.add(path.with(draft)));
            }
            if (canEnd(path)) {
                boolean endsOnSpare = path.isOpen && line.isNote && path.latest().last().isSpare();
                longer.add(path.closed(line.skipCost + (endsOnSpare ? Costs.SPARE_ABOVE_NOTE : 0)));
                starts.add(path.isOpen ? path.with(path.latest().adjoined()).closed(0) : path);
            }
        }
        begin(starts.stream().reduce(Path::cheaper).get(), line, longer);
        Map<List<Object>, Path> best = new LinkedHashMap<>();
        int limit = Collections.min(longer, BY_COST).cost + Costs.BEAM;
        for (Path path : longer) {
            if (path.cost <= limit || !path.isOpen) {
                best.merge(path.state(), path, Path::cheaper);
            }
        }
        paths = new ArrayList<>(best.values());
        paths.sort(BY_COST);
    }

    /** Adds the paths on which a grid begins with this line. */
    private void begin(Path start, JudgedLine line, List<Path> longer) {
        boolean touches = !start.drafts.isEmpty() && start.latest().last().line.number == line.line.number - 1;
        for (Row row : line.rows.values()) {
            for (Spacing spacing : Spacing.values()) {
                if (row.label.suits(0) && (spacing != Spacing.UNDER_TOP_ROW || line.line.text.contains("|"))) {
                    longer.add(start.with(new Draft(row, spacing, touches)));
                }
            }
        }
    }

    private static boolean canEnd(Path path) {
        return !path.isOpen || path.latest().canEnd();
    }

    private boolean hasClearLeader() {
        Path leader = paths.get(0);
        return !leader.isOpen && !leader.drafts.isEmpty() && paths.stream().noneMatch(path -> isRival(path, leader));
    }

    /** A pipe is not kept waiting for the chance that a whole, even grid is part of an uneven one. */
    private static boolean isRival(Path path, Path leader) {
        boolean isLongShot = path.isOpen && path.latest().isUneven && leader.cost < Costs.CLEAR_LEAD;
        return path.cost < leader.cost + Costs.CLEAR_LEAD && !isLongShot
                && leader.draftsInCommon(path) < leader.drafts.size();
    }

    /** Hands out what the path makes of the lines held, but for about so many, which are searched afresh. */
    private void settle(Path path, int linesLeft) {
        Queue<Draft> drafts = new ArrayDeque<>(path.drafts);
        while (held.size() > linesLeft) {
            JudgedLine line = held.remove();
            if (drafts.isEmpty() || drafts.element().top.line != line.line) {
                findings.passedOver.add(line.line, line.skipCost > 0);
                continue;
            }
            while (line.line != drafts.element().last().line) {
                line = held.remove();
            }
            new Verdict(drafts.remove()).addTo(findings);
        }
        paths = Collections.singletonList(Path.START);
        held.forEach(this::advance);
    }
}
