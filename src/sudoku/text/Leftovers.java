package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The lines that no puzzle has used since the last finding. They are passed over, unless they could hold a puzzle. */
final class Leftovers {
    /** So many lines like rows could be the smallest grid. */
    private static final int ENOUGH_ROWS = 4;
    /** The givens of three rows of a 4x4 that has spaces for blanks. */
    private static final String SMALL_GRID = "[1-4]{4,11}";

    /** The first few lines that look like a part of a puzzle. */
    private final List<Suspect> suspects = new ArrayList<>();
    private long lastSuspect;
    private boolean couldHoldAPuzzle;

    void add(Suspect suspect) {
        boolean isLikeAPuzzle = suspect.isLikeAPuzzle();
        if (isLikeAPuzzle || suspect.isLikeARow() || suspect.beginsAPuzzle(anyMark -> true)) {
            lastSuspect = suspect.line.number;
            if (!couldHoldAPuzzle) {
                suspects.add(suspect);
                couldHoldAPuzzle = isLikeAPuzzle || suspects.size() == ENOUGH_ROWS
                        || suspects.size() == ENOUGH_ROWS - 1 && arePartOfAGrid();
            }
        }
    }

    /** Three short lines are more often a puzzle's settings, such as its number, its size and its count of givens. */
    private boolean arePartOfAGrid() {
        long rows = suspects.stream().filter(Suspect::isASureRow).count();
        String givens = suspects.stream().map(any -> any.line.text.replace(" ", "")).collect(Collectors.joining());
        return rows > 1 || givens.matches(SMALL_GRID);
    }

    /** The refusal of these lines, if a puzzle may be lost in them. */
    Optional<Fault> fault(Predicate<String> isOwnMark) {
        Optional<Fault> fault = couldHoldAPuzzle ? Optional.of(unreadable(suspects.get(0)))
                : suspects.stream().filter(any -> any.beginsAPuzzle(isOwnMark)).findFirst().map(Suspect::brokenOff);
        return fault.map(found -> found.covering(lastSuspect, lastSuspect));
    }

    /** If the first line is one slip from a row of a 9x9, the message names the slip. */
    private static Fault unreadable(Suspect first) {
        Line line = first.line;
        for (Row row : first.rows) {
            try {
                if (row.label.isEmpty() && row.alphabet == Alphabet.NINE) {
                    row.requireWhole();
                }
            } catch (Fault slip) {
                return slip;
            }
        }
        // A spreadsheet leaves out an empty last column.
        int columns = line.text.split("[,;\t]", -1).length;
        String found = columns == Alphabet.NINE.size - 1 ? columns + " cells in " + line.quote()
                : "text that could hold a puzzle, from " + line.quote() + " on";
        return line.fault(found, Fault.HOW_TO_WRITE);
    }
}
