package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A line of a list: all the cells of a grid run together, perhaps beside an id, a rating or a solution. */
final class ListLine {
    /** Text between separators that is as long as a third of a puzzle. */
    private static final Pattern FIELD = Pattern.compile("[^ \t\u001A,;:|/=&\"'`()\\[\\]{}<>#]{27,}+");
    /** A puzzle with a few letters stuck to it, as in "q53..7". Where x is the blank, one more x is a cell. */
    private static final Pattern STUCK = Pattern.compile(
            "^\\p{L}{0,40}?([-\\d._*?]{81}|(?<![Xx])[\\dXx]{81}(?![Xx]))\\p{L}{0,40}$");
    /** What a spreadsheet makes of 81 digits, as in 3.07006E+74. */
    private static final Pattern ROUNDED = Pattern.compile("\\d[.,]?\\d*E\\+[4-8]\\d\\b");
    private static final int MOST_SLIPS = 2;
    private static final String USUAL = "81, or 256 for a 16x16 puzzle";

    private final Line line;
    private final List<Grid> puzzles = new ArrayList<>();
    private final List<Grid> fullGrids = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private Alphabet alphabet;

    ListLine(Line line, List<Alphabet> alphabets) {
        this.line = line;
        alphabet = alphabets.get(0);
        if (!Comments.hideListLine(line.text)) {
            Cells.findAll(FIELD, line.text).forEach(field -> read(field, alphabets));
        }
        if (puzzles.isEmpty() && line.text.contains("E+") && ROUNDED.matcher(line.text).find()) {
            faults.add(line.fault(line.quote() + ", which a spreadsheet has rounded", "81 cells, saved as text"));
        }
    }

    boolean exists() {
        return !puzzles.isEmpty() || !fullGrids.isEmpty() || !faults.isEmpty();
    }

    /** A full grid is the puzzle only if nothing else could be, as it may be the solution of a damaged one. */
    void addTo(Findings findings) {
        findings.beginListLine(puzzles.stream().map(puzzle -> puzzle.mark).collect(Collectors.toList()));
        puzzles.forEach(puzzle -> findings.add(alphabet, line, line, () -> puzzle));
        if (!faults.isEmpty()) {
            findings.refuse(faults.get(0));
        } else if (puzzles.isEmpty()) {
            Line rest = line.with(line.text.replaceAll("\\w{81,}", ""));
            if (findings.isTruncated(rest)) {
                findings.refuse(TruncatedLine.fault(rest));
                return;
            }
            findings.unread().add(rest);
            findings.add(alphabet, line, line, () -> fullGrids.get(0));
        }
    }

    private void read(String field, List<Alphabet> alphabets) {
        Optional<Grid> plain = Grid.plain(line.with(field));
        if (plain.isPresent() && alphabet == Alphabet.NINE) {
            add(plain.get());
            return;
        }
        String cells = STUCK.matcher(field).replaceFirst("$1");
        // With no header, a line holds a 9x9 or a 16x16.
        int size = alphabets.stream().filter(any -> any.isDeclared || any.size >= 9).map(any -> any.size)
                .min(Comparator.comparingInt(any -> Math.abs(any * any - cells.length()))).get();
        alphabet = alphabets.stream().filter(any -> any.size == size)
                .min(Comparator.comparingLong(any -> strangers(cells, any))).get();
        try {
            // A hash, a link or a ruler is further from a puzzle than these.
            if (cells.length() == size * size && strangers(cells, alphabet) < cells.length() * 3 / 4) {
                add(alphabet.read(Arrays.asList(cells.split("")), line));
            } else if (strangers(cells, alphabet) <= MOST_SLIPS && line.with(cells).isNote()) {
                throw line.fault(cells.length() + " cells together", alphabet.isDeclared ? "" + size * size : USUAL);
            }
        } catch (Fault fault) {
            faults.add(fault);
        }
    }

    /** A grid that only adds to the first puzzle's givens is a player's progress. */
    private void add(Grid grid) {
        int[] first = puzzles.isEmpty() ? new int[0] : puzzles.get(0).values;
        if (grid.isFull()) {
            fullGrids.add(grid);
        } else if (first.length != grid.values.length
                || IntStream.range(0, first.length).anyMatch(at -> first[at] > 0 && first[at] != grid.values[at])) {
            puzzles.add(grid);
        }
    }

    private static long strangers(String cells, Alphabet alphabet) {
        return cells.chars().filter(c -> !alphabet.fits(String.valueOf((char) c))).count();
    }
}
