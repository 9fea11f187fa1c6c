package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A line that may hold whole puzzles, perhaps beside an id, a rating or a solution. */
final class OneLine {
    /** Text between separators that is as long as a third of a puzzle. */
    private static final Pattern FIELD = Pattern.compile("[^ \t\u001A,;:|/=&\"'`()\\[\\]{}<>#\uFFFD]{27,}+");
    /** A puzzle with a few letters stuck to it, as in "q53..7". Where x is the blank, one more x is a cell. */
    private static final Pattern STUCK = Pattern.compile(
            "^\\p{L}{0,40}?([-\\d._*?]{81}|(?<![Xx])[\\dXx]{81}(?![Xx]))\\p{L}{0,40}$");
    /** What a spreadsheet makes of 81 digits, as in 3.07006E+74. */
    private static final Pattern ROUNDED = Pattern.compile("\\d[.,]?\\d*E\\+[4-8]\\d\\b");
    /** A damaged puzzle has at most so many wrong characters, or kinds of them. A hash or a link has more. */
    private static final int MOST_SLIPS = 2;
    /** The most words that a 4x4 has, unless each cell is one: an id and eight pairs of cells. */
    private static final int MOST_GROUPS = 9;

    private final Line line;
    private final Findings findings;
    /** With no header, a line holds a 9x9 or a 16x16, as a smaller grid on one line could be a row of a larger. */
    private final List<Alphabet> alphabets = new ArrayList<>();
    private Alphabet alphabet;
    private final List<Grid> puzzles = new ArrayList<>();
    private final List<Grid> fullGrids = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();

    OneLine(Line line, Findings findings) {
        this.line = line;
        this.findings = findings;
        findings.declared.ifPresent(alphabets::add);
        alphabets.addAll(Arrays.asList(Alphabet.NINE, Alphabet.SIXTEEN));
        alphabet = alphabets.get(0);
    }

    /** If the line, which has this index, is meant for a puzzle, decides it and returns true. */
    boolean read(int at) {
        if (!Comments.strip(line.text).trim().isEmpty()) {
            Cells.findAll(FIELD, line.text).forEach(this::readRunTogether);
        }
        if (puzzles.isEmpty() && line.text.contains("E+") && ROUNDED.matcher(line.text).find()) {
            faults.add(line.fault(line.quote() + ", which a spreadsheet has rounded", "81 cells, saved as text"));
        }
        for (int next = 0; next < alphabets.size() && !isMeantForAPuzzle(); next++) {
            alphabet = alphabets.get(next);
            separatedCells().ifPresent(this::readSeparated);
        }
        if (isMeantForAPuzzle() && puzzles.isEmpty() && faults.isEmpty()) {
            takeTheFullGrid();
        }
        puzzles.forEach(puzzle -> findings.add(at, at + 1, alphabet, () -> puzzle));
        if (!faults.isEmpty()) {
            findings.add(at, at + 1, alphabet, () -> {
                throw faults.get(0);
            });
        }
        return isMeantForAPuzzle();
    }

    private boolean isMeantForAPuzzle() {
        return !puzzles.isEmpty() || !fullGrids.isEmpty() || !faults.isEmpty();
    }

    /** A full grid is the puzzle only if nothing else could be, as it may be the solution of a damaged one. */
    private void takeTheFullGrid() {
        Suspect rest = new Suspect(line.with(line.text.replaceAll("\\w{81,}", "")), Collections.emptyList());
        if (rest.beginsAPuzzle(findings::isOwnMark) || rest.isLikeAPuzzle()) {
            faults.add(rest.brokenOff());
        } else {
            puzzles.add(fullGrids.get(0));
        }
    }

    private void keep(Findings.Finding finding) {
        try {
            Grid grid = finding.get();
            (grid.mark == Grid.NO_BLANK ? fullGrids : puzzles).add(grid);
        } catch (Fault fault) {
            faults.add(fault);
        }
    }

    /** "53..7....6..195...". Its alphabet is the one of the nearest size in which the most cells fit. */
    private void readRunTogether(String field) {
        Optional<Grid> plain = Grid.plain(field, line.number);
        if (plain.isPresent() && alphabet == Alphabet.NINE) {
            keep(plain::get);
            return;
        }
        List<String> cells = Arrays.asList(STUCK.matcher(field).replaceFirst("$1").split(""));
        alphabet = Collections.min(alphabets,
                Comparator.comparingInt((Alphabet any) -> Math.abs(any.size * any.size - cells.size()))
                        .thenComparingInt(any -> strangers(cells, any).size()));
        List<String> strangers = strangers(cells, alphabet);
        boolean hasFewKindsOfSlip = strangers.stream().distinct().count() <= MOST_SLIPS;
        boolean isLikeCells = hasFewKindsOfSlip && cells.stream().anyMatch(alphabet::isSymbol)
                || 4 * strangers.size() < 3 * cells.size();
        if (cells.size() == alphabet.size * alphabet.size && isLikeCells) {
            keep(() -> alphabet.read(cells, line));
        } else if (strangers.size() <= MOST_SLIPS && Titles.saysSomething(field)) {
            String expected = alphabet.isDeclared ? "" + alphabet.size * alphabet.size : "81, or 256 for a 16x16";
            faults.add(line.fault(cells.size() + " cells together", expected + ", so mend the line"));
        }
    }

    private static List<String> strangers(List<String> cells, Alphabet alphabet) {
        return cells.stream().filter(cell -> !alphabet.fits(cell)).collect(Collectors.toList());
    }

    /** The cells of "5,3,0,0,7,0" or "53..7.... 6..195...", if they are those of a whole grid and at most one more. */
    private Optional<List<String>> separatedCells() {
        if (line.text.length() < alphabet.size * alphabet.size) {
            return Optional.empty();
        }
        String text = Comments.strip(line.text, alphabet);
        String marked = Cuts.withoutExclamationBars(text, alphabet);
        List<String> words = alphabet.cells.words(marked);
        // A name, a number or a rating may stand beside the rows.
        List<String> ofRows = words.stream().filter(word -> word.length() >= alphabet.size).map(alphabet.cells::pieces)
                .filter(row -> row.size() == alphabet.size && row.stream().allMatch(alphabet::fits))
                .flatMap(List::stream).collect(Collectors.toList());
        List<String> fields = alphabet.cells.fields(text, text.contains(",") ? "," : text.contains(";") ? ";" : "\t");
        boolean couldHaveTwoDigitCells = couldBeARowOfSixteen() && words.size() > MOST_GROUPS;
        return Stream.of(ofRows, words, fields, couldHaveTwoDigitCells ? words : alphabet.cells.pieces(marked))
                .filter(this::areAGrid).findFirst();
    }

    /** "4 4" with no domain may be the size of a 16x16's boxes. */
    private boolean couldBeARowOfSixteen() {
        return alphabet.size == 4 && !alphabet.isDeclared;
    }

    /** A sheet's row may be padded to any width, and a 16x16's may look like a 4x4. But a row repeats no symbol. */
    private boolean areAGrid(List<String> cells) {
        int extra = cells.size() - alphabet.size * alphabet.size;
        if (extra < 0 || extra > 1 || strangers(cells, alphabet).size() > extra) {
            return false;
        }
        List<String> afterId = cells.subList(extra, cells.size());
        return !cells.contains("") && !couldBeARowOfSixteen()
                || alphabet.symbols.stream().anyMatch(symbol -> Collections.frequency(afterId, symbol) > 1);
    }

    /** An extra first cell that cannot be a cell is an id. These cells fill the line, so a full grid is the puzzle. */
    private void readSeparated(List<String> cells) {
        int count = alphabet.size * alphabet.size;
        if (cells.size() > count && alphabet.fits(cells.get(0))) {
            faults.add(line.fault(cells.size() + " cells", count + ", so delete any id or rating beside them"));
        } else {
            keep(() -> alphabet.read(cells.subList(cells.size() - count, cells.size()), line));
            puzzles.addAll(fullGrids);
        }
    }
}
