package sudoku.text;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A line, the cells into which a style has cut it, and what it seems to be. */
final class Row {
    /** What lines are drawn with. The first three are also marks for a blank. */
    private static final String STROKES = "-_*=+~\u2014\u2500\u2501\u2550";

    final Line line;
    final List<Line> cells;
    final Role role;

    Row(Line line, List<Line> cells, Role role) {
        this.line = line;
        this.cells = cells;
        this.role = role;
    }

    /** Judges the line by how well these cells fit. */
    static Row of(Line line, List<Line> cells, Alphabet alphabet) {
        int symbols = 0;
        int marks = 0;
        Set<String> strangers = new HashSet<>();
        for (Line cell : cells) {
            if (alphabet.isSymbol(cell.text)) {
                symbols++;
            } else if (!alphabet.isBlank(cell.text)) {
                strangers.add(cell.text);
            } else if (!cell.text.isEmpty()) {
                marks++;
            }
        }
        boolean isDrawn = symbols == 0 && !line.hasLetterOrDigit() && hasStroke(line);
        if (cells.size() == alphabet.size && strangers.isEmpty()) {
            Role role = symbols + marks == 0 ? Role.EMPTY : isDrawn ? Role.STROKES : Role.SURE;
            return new Row(line, cells, Headings.countUp(Line.texts(cells)) ? Role.CAPTION : role);
        }
        boolean isAboutAsLong = Math.abs(cells.size() - alphabet.size) <= alphabet.size / 4;
        if (isAboutAsLong && !isDrawn && isOneSlip(strangers, symbols + marks)
                && !Headings.areOn(line, alphabet.size)) {
            return new Row(line, cells, Role.DAMAGED);
        }
        return new Row(line, cells, symbols == 0 ? noCells(line).role : Role.NOTE);
    }

    /** For a line in which a style finds no cells. */
    static Row noCells(Line line) {
        Role role = line.isEmpty() ? Role.GAP : line.hasLetterOrDigit() ? Role.NOTE : Role.RULER;
        return new Row(line, Collections.emptyList(), role);
    }

    /** The same wrong text may fill several cells, as O does for 0. A word with little beside it is a title. */
    private static boolean isOneSlip(Set<String> strangers, int rightCells) {
        return strangers.isEmpty()
                || strangers.size() == 1 && (rightCells > 1 || strangers.iterator().next().length() == 1);
    }

    static boolean hasStroke(Line line) {
        for (int at = 0; at < line.text.length(); at++) {
            if (STROKES.indexOf(line.text.charAt(at)) >= 0) {
                return true;
            }
        }
        return false;
    }

    Row as(Role other) {
        return new Row(line, cells, other);
    }

    /** True if it has the right number of cells and all of them fit, though it may still be a title or spacing. */
    boolean couldBeARow() {
        return !role.isUnreadable() && !role.isSpacing();
    }

    boolean isBlank(Alphabet alphabet) {
        for (Line cell : cells) {
            if (!alphabet.isBlank(cell.text)) {
                return false;
            }
        }
        return true;
    }

    /** Eight or ten dashes look like a ruler, but explain why a 9x9 grid is a row short. */
    boolean isMiscountedEmptyRow(Alphabet alphabet) {
        return role == Role.RULER && isBlank(alphabet) && Math.abs(cells.size() - alphabet.size) == 1;
    }

    /** Why this cannot be one of a grid's rows. */
    Fault fault(Alphabet alphabet) {
        if (role == Role.AMBIGUOUS) {
            return line.fault("symbols run together with two possible readings", "spaces between them");
        }
        if (role == Role.NOTE || cells.isEmpty()) {
            return line.unexpected("a row like the others");
        }
        for (Line cell : cells) {
            if (!alphabet.fits(cell.text)) {
                return alphabet.notASymbol(cell);
            }
        }
        return line.fault(Line.plural(cells.size(), "cell") + " in " + line.quote(), String.valueOf(alphabet.size));
    }
}
