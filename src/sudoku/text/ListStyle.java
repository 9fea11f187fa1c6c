package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of a list: 81 or 256 cells run together. An id, a rating, a solution or a player's progress may stand
 * beside it, in any order. The unfinished grid is the puzzle.
 *
 * <pre>
 *   17,53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79,easy
 * </pre>
 */
final class ListStyle implements Style {
    private static final String SEPARATORS = " \t\u001A,;:|/=&\"'`()[]{}<>";
    /** "#12 " is an id, not a comment. */
    private static final Pattern ID = Pattern.compile("\\s*#\\d{1,9}[.)]?[\\s,:;]");
    /** A puzzle with a few characters stuck to it, as in "q53..7". */
    private static final Pattern STUCK = Pattern.compile("(?<![\\d%s])[\\d%s]{81}(?![\\d%s])"
            .replace("%s", "\\" + Blanks.MARKS));
    /** What a spreadsheet makes of 81 digits, as in 3.07006E+74. */
    private static final Pattern ROUNDED = Pattern.compile("\\d[.,]?\\d*E\\+[4-8]\\d\\b");
    /** A third of a puzzle. */
    private static final int FEWEST_CELLS = 27;
    private static final int MOST_SLIPS = 2;

    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException {
        Line line = lines.peek(0);
        if (alphabet.size != 9 && alphabet.size != 16 || isComment(line)) {
            return Optional.empty();
        }
        List<Line> whole = new ArrayList<>();
        List<Line> damaged = new ArrayList<>();
        for (Line field : longFields(line)) {
            if (field.text.length() == alphabet.size * alphabet.size && strangers(field, alphabet) == 0) {
                whole.add(field);
            } else if (isDamaged(field, alphabet)) {
                damaged.add(field);
            }
        }
        Reading reading = new Reading(line.number + 1);
        for (Line puzzle : puzzlesAmong(whole, alphabet)) {
            add(puzzle, alphabet, reading);
        }
        if (!reading.findings.isEmpty()) {
            for (Line field : damaged) {
                reading.warnings.add(field.warning("passed over " + field.quote() + ", which could be a puzzle"));
            }
        } else if (!damaged.isEmpty()) {
            refuse(damaged.get(0), alphabet, reading);
        } else if (line.text.contains("E+") && ROUNDED.matcher(line.text).find()) {
            reading.refuse(line.fault(line.quote() + ", which a spreadsheet has rounded", "81 cells, saved as text"));
        } else if (!whole.isEmpty()) {
            addFullGrid(whole.get(0), line, alphabet, reading);
        }
        return reading.findings.isEmpty() ? Optional.empty() : Optional.of(reading);
    }

    private static boolean isComment(Line line) {
        return line.withoutComment().isEmpty() && !ID.matcher(line.text).lookingAt();
    }

    private static List<Line> longFields(Line line) {
        List<Line> fields = new ArrayList<>();
        for (Line field : line.split(SEPARATORS)) {
            int length = field.text.length();
            if (length > 81 && length < 81 + 81 / 2) {
                Matcher stuck = STUCK.matcher(field.text);
                fields.add(stuck.find() ? field.part(stuck.start(), stuck.end()) : field);
            } else if (length >= FEWEST_CELLS) {
                fields.add(field);
            }
        }
        return fields;
    }

    private static int strangers(Line field, Alphabet alphabet) {
        if (alphabet.size == 9 && !alphabet.isDeclared() && DigitLine.read(field).isPresent()) {
            return 0;
        }
        return (int) cells(field).stream().filter(cell -> !alphabet.fits(cell.text)).count();
    }

    /** Cells that are too few or too many, or have a slip among them. A hash or a link has more letters than that. */
    private static boolean isDamaged(Line field, Alphabet alphabet) {
        int length = field.text.length();
        int nearestSize = length < (81 + 256) / 2 ? 9 : 16;
        boolean isDrawn = Row.hasStroke(field) && !field.hasLetterOrDigit();
        if (alphabet.size != nearestSize || isDrawn) {
            return false;
        }
        int strangers = strangers(field, alphabet);
        return strangers <= MOST_SLIPS || length == nearestSize * nearestSize && strangers < length * 3 / 4;
    }

    /** The unfinished grids, but for those that only add to an earlier one's givens. */
    private static List<Line> puzzlesAmong(List<Line> grids, Alphabet alphabet) {
        List<Line> puzzles = new ArrayList<>();
        for (Line grid : grids) {
            if (!isFull(grid.text, alphabet) && (puzzles.isEmpty() || !keepsGivens(grid.text, puzzles.get(0).text))) {
                puzzles.add(grid);
            }
        }
        return puzzles;
    }

    private static boolean isFull(String cells, Alphabet alphabet) {
        // Sixteen zeros are no blanks if the rest are filled: they are hexadecimal.
        boolean zeroIsValue = alphabet.size == 16 && cells.length() - cells.replace("0", "").length() == 16;
        for (char mark : Blanks.MARKS.toCharArray()) {
            if (cells.indexOf(mark) >= 0 && alphabet.isBlank(String.valueOf(mark)) && !(mark == '0' && zeroIsValue)) {
                return false;
            }
        }
        return true;
    }

    private static boolean keepsGivens(String later, String first) {
        for (int i = 0; i < first.length(); i++) {
            if (!Blanks.isMark(first.charAt(i)) && later.charAt(i) != first.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** A full grid is checked like any puzzle. It may be the solution of one that is too damaged to be noticed. */
    private static void addFullGrid(Line grid, Line line, Alphabet alphabet, Reading reading) {
        add(grid, alphabet, reading);
        if (PassedOver.couldHoldPuzzle(new Line(line.number, line.text.replace(grid.text, ""), 0))) {
            reading.warnings.add(line.warning("took a full grid for the puzzle, but what is beside it could be one"));
        }
    }

    private static void add(Line puzzle, Alphabet alphabet, Reading reading) {
        Optional<Grid> digits = alphabet.isDeclared() ? Optional.empty() : DigitLine.read(puzzle);
        if (digits.isPresent()) {
            reading.add(digits.get());
        } else {
            reading.add(cells(puzzle), alphabet);
        }
    }

    private static void refuse(Line field, Alphabet alphabet, Reading reading) {
        if (field.text.length() == alphabet.size * alphabet.size) {
            reading.add(cells(field), alphabet);
        } else {
            reading.refuse(field.fault(field.text.length() + " cells together", "81, or 256 for a 16x16 puzzle"));
        }
    }

    private static List<Line> cells(Line field) {
        List<Line> cells = new ArrayList<>();
        for (int at = 0; at < field.text.length(); at++) {
            cells.add(field.part(at, at + 1));
        }
        return cells;
    }
}
