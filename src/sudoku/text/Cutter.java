package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Cuts a stretch of rows into grids in the likeliest way, and warns where that was a guess. */
final class Cutter {
    private final List<Row> lines;
    private final Alphabet alphabet;
    private final int size;
    /** The lines that are not mere spacing, and for each, whether spacing stands above it. */
    private final List<Row> rows = new ArrayList<>();
    private final boolean[] gapAbove;

    Cutter(List<Row> lines, Alphabet alphabet) {
        this.lines = lines;
        this.alphabet = alphabet;
        size = alphabet.size;
        gapAbove = new boolean[lines.size() + 1];
        for (Row line : lines) {
            if (!line.role.isSpacing()) {
                rows.add(line);
            } else if (!rows.isEmpty()) {
                gapAbove[rows.size()] = true;
            }
        }
    }

    /** A fault is only worth reporting if over half of a grid is surely there. Otherwise this is no grid at all. */
    Optional<Reading> read(long end) {
        int sure = 0;
        for (Row row : rows) {
            sure += row.role.isCertain() ? 1 : 0;
        }
        boolean isMostlyAGrid = 2 * sure > size;
        Reading reading = new Reading(end);
        List<Integer> kept = choose(reading.warnings);
        if (kept.isEmpty() || sure == 0 && rows.size() != size) {
            return isMostlyAGrid ? Optional.of(refusal(end)) : Optional.empty();
        }
        for (int start = 0; start < kept.size(); start += size) {
            addGrid(kept.subList(start, start + size), reading);
        }
        new Doubts(rows, gapAbove, kept, alphabet).addTo(reading.warnings);
        return isMostlyAGrid || !reading.hasFault() ? Optional.of(reading) : Optional.empty();
    }

    private Reading refusal(long end) {
        Reading reading = new Reading(end);
        reading.refuse(RowCount.fault(lines, alphabet));
        return reading;
    }

    /** The positions of the rows that belong to grids, or none if they make no whole grids. */
    private List<Integer> choose(List<String> warnings) {
        List<Integer> kept = new ArrayList<>();
        if (rows.size() == size) {
            while (kept.size() < size) {
                kept.add(kept.size());
            }
            return kept;
        }
        RowChooser chooser = new RowChooser(rows, gapAbove, alphabet);
        kept = settleTie(chooser.choice(true), chooser.choice(false), warnings);
        return isSpliced(kept) ? new ArrayList<>() : kept;
    }

    /** Of two equally cheap choices, takes the first unless the other is more even. Warns if their grids differ. */
    private List<Integer> settleTie(List<Integer> early, List<Integer> late, List<String> warnings) {
        for (int top = 0; top < early.size(); top += size) {
            List<Integer> grid = early.subList(top, top + size);
            List<Integer> rival = top < late.size() ? late.subList(top, top + size) : Collections.emptyList();
            if (!textsOf(grid).equals(textsOf(rival))) {
                boolean rivalWins = Doubts.dropsUnevenly(grid) && !rival.isEmpty() && !Doubts.dropsUnevenly(rival);
                warnings.add(twoReadings(rivalWins ? rival : grid));
                return rivalWins ? late : early;
            }
        }
        return early;
    }

    private String twoReadings(List<Integer> grid) {
        return rows.get(grid.get(0)).line.warning("took the lines from here to line "
                + rows.get(grid.get(size - 1)).line.number + " for a grid, but it has two possible readings;"
                + " a mark in each blank cell would settle it");
    }

    private List<String> textsOf(List<Integer> grid) {
        List<String> texts = new ArrayList<>();
        for (int position : grid) {
            texts.addAll(Line.texts(rows.get(position).cells));
        }
        return texts;
    }

    /** A grid with uneven gaps that runs straight into the next has most likely lost a row, and borrowed one. */
    private boolean isSpliced(List<Integer> kept) {
        for (int next = size; next < kept.size(); next += size) {
            boolean adjoins = kept.get(next) == kept.get(next - 1) + 1 && !gapAbove[kept.get(next)];
            if (adjoins && Doubts.isLopsided(kept.subList(next - size, next), gapAbove)) {
                return true;
            }
        }
        return false;
    }

    private void addGrid(List<Integer> positions, Reading reading) {
        List<Line> cells = new ArrayList<>();
        for (int position : positions) {
            Row row = rows.get(position);
            if (row.role.isUnreadable() || row.role == Role.AMBIGUOUS) {
                reading.refuse(row.fault(alphabet));
                return;
            }
            cells.addAll(row.cells);
        }
        Line top = rows.get(positions.get(0)).line;
        int boxes = Bars.boxesAcross(top);
        // Solving with other boxes than those drawn would solve another puzzle.
        if (size == 6 && boxes == 3 || size == 8 && boxes == 4) {
            reading.refuse(top.fault(boxes + " boxes across", "boxes wider than tall; swap the rows and columns"));
        } else {
            reading.add(cells, alphabet);
        }
    }
}
