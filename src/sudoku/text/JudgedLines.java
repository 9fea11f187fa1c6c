package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The coming lines as one style sees them. A line is not read or judged until it is asked for. */
final class JudgedLines {
    private final Lines lines;
    private final RowJudge judge;
    private final Alphabet alphabet;
    private final List<Row> rows = new ArrayList<>();
    /** The ways in which the sure rows so far write a blank. */
    private final Set<String> blanks = new HashSet<>();
    private boolean anySure;
    /** Whether the first sure row has any. */
    private boolean hasBars;

    JudgedLines(Lines lines, RowJudge judge, Alphabet alphabet) {
        this.lines = lines;
        this.judge = judge;
        this.alphabet = alphabet;
    }

    /** The end of the file counts as a note. */
    Row row(int at) throws IOException {
        while (rows.size() <= at) {
            Line line = lines.peek(rows.size());
            Row row = line == Line.END ? Row.noCells(line).as(Role.NOTE) : judge.rowBeforeComment(line, alphabet);
            rows.add(row);
            if (row.role == Role.SURE) {
                noteHabits(row);
            }
        }
        Row row = rows.get(at);
        return row.role == Role.STROKES ? row.as(roleOfStrokes(row)) : row;
    }

    /** The number in the file of the line after so many. Never waits for that line. */
    long numberAfter(int count) {
        // A rewritten line may stand for several lines of the file, or for a part of one.
        long next = rows.size() > count ? rows.get(count).line.number : 0;
        return Math.max(next, rows.get(count - 1).line.number + 1);
    }

    boolean isBreak(int at) throws IOException {
        Role role = row(at).role;
        return role.isSpacing() || role == Role.NOTE;
    }

    int count(int from, int to, Role role) throws IOException {
        int count = 0;
        for (int i = from; i < to; i++) {
            count += row(i).role == role ? 1 : 0;
        }
        return count;
    }

    /** How many of these lines are more than spacing. */
    int rowCount(int from, int to) throws IOException {
        return to - from - count(from, to, Role.RULER) - count(from, to, Role.GAP);
    }

    private void noteHabits(Row row) {
        if (!anySure) {
            hasBars = Bars.split(row.line).size() > 1;
            anySure = true;
        }
        for (Line cell : row.cells) {
            if (alphabet.isBlank(cell.text)) {
                blanks.add(cell.text);
            }
        }
    }

    /**
     * Among rows with bars, a line without any is a RULER. Otherwise, where blanks are dashes, nine of them are a
     * SURE row. With bars they may still be a ruler, and so too while no blank has been seen: EMPTY leaves that to
     * Cutter. Where blanks are something else, "--- --- ---" is a RULER, and nine bare dashes are SUSPECT.
     */
    private Role roleOfStrokes(Row row) {
        if (hasBars && Bars.split(row.line).size() == 1) {
            return Role.RULER;
        }
        if (blanks.containsAll(Line.texts(row.cells))) {
            return hasBars && row.line.text.contains("-") ? Role.EMPTY : Role.SURE;
        }
        if (blanks.isEmpty()) {
            return Role.EMPTY;
        }
        return row.line.text.trim().length() == alphabet.size ? Role.SUSPECT : Role.RULER;
    }
}
