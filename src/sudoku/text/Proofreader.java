package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns a draft of the winning reading into a grid, with a warning if it is doubtful, or else into a fault. */
final class Proofreader {
    /** "3,,7". */
    private static final Pattern EMPTY_CELL = Pattern.compile("\\w([,;\t]) ?\\1 ?\\w");

    private final Draft draft;
    private final Alphabet alphabet;
    private final Line top;
    private final List<String> cells = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();

    Proofreader(Draft draft) {
        this.draft = draft;
        alphabet = draft.top.alphabet;
        top = draft.top.line;
        for (Row row : draft.rows) {
            cells.addAll(row.cut.cells);
            lines.add(row.line);
        }
    }

    void addTo(Findings findings) {
        findings.add(alphabet, () -> {
            Grid grid = grid(findings.lastWasFault);
            findings.warnOfPassedOver();
            warning().ifPresent(findings::warn);
            return grid;
        });
    }

    /** After a fault, a grid may have been begun on the wrong line. */
    private Grid grid(boolean followsFault) throws Fault {
        for (Row row : draft.rows) {
            requireSound(row);
        }
        if (draft.doubled.isPresent()) {
            throw draft.doubled.get().fault("the same row twice", "it once");
        }
        requireSquare();
        requireOneReading();
        Grid grid = alphabet.read(cells, lines.toArray(new Line[0]));
        Optional<String> doubt = followsFault ? warning() : doubt();
        if (draft.clashes && (doubt.isPresent() || draft.isUneven || skipsACell())) {
            throw new Fault(doubt.orElse(top.warning("took unevenly spaced rows for a grid"))
                    + ", and found givens that clash; expected plain rows" + Fault.SEE_README);
        }
        return grid;
    }

    /** In a grid with no other blank, an empty cell in a long row passes for spacing. */
    private boolean skipsACell() {
        return draft.marks == 0 && lines.stream().anyMatch(line -> EMPTY_CELL.matcher(line.text).find());
    }

    private Optional<String> warning() {
        for (Row row : Arrays.asList(draft.top, draft.last())) {
            boolean isGuess = alphabet.size != 9 || row.kind == Row.Kind.HEADING;
            if (isGuess && !alphabet.isDeclared && draft.clashes) {
                return Optional.of(row.line.warning("took this line for a row of a " + alphabet.size + "x"
                        + alphabet.size + " grid, but its givens clash; a header would declare what is meant"));
            }
        }
        return zeroCouldBeASymbol() ? Optional.of(top.warning("took 0 for a blank, though the grid has other blanks"))
                : doubt();
    }

    /** In a grid of irregular form, a row that could be something else may well be. */
    private Optional<String> doubt() {
        for (Row row : draft.rows) {
            boolean isTableHeading = row == draft.top && draft.spacing == Spacing.UNDER_TOP_ROW;
            boolean couldBeOther = row == draft.top || row == draft.last() || row.kind == Row.Kind.HEADING;
            boolean isIrregular = draft.isUneven || isTableHeading || draft.hasMixedMarks() && couldBeOther;
            if (isIrregular && row.kind != Row.Kind.SURE && !draft.doubt.isPresent()) {
                return Optional.of(row.line.warning(Draft.MAY_BE_NO_ROW));
            }
        }
        return draft.doubt.map(warning -> warning.get());
    }

    private void requireSound(Row row) throws Fault {
        if (row.kind == Row.Kind.GARBLED) {
            throw row.line.fault(row.line.quote(), "a row like the others" + Fault.SEE_README);
        }
        if (row.cut.cells.contains(RunTogether.AMBIGUOUS)) {
            throw row.line.fault(RunTogether.AMBIGUOUS, "spaces between them");
        }
        if (!alphabet.isDeclared && draft.rows.stream().noneMatch(any -> any.values.length == alphabet.size)) {
            throw row.line.fault(row.values.length + " cells in " + row.line.quote(), Fault.HOW_TO_WRITE);
        }
        alphabet.requireFit(row.cut.cells, row.line);
        if (row.values.length != alphabet.size) {
            throw row.line.fault(row.values.length + " cells in " + row.line.quote(), String.valueOf(alphabet.size));
        }
    }

    private void requireSquare() throws Fault {
        int count = draft.rows.size();
        if (count != alphabet.size) {
            String rows = (count < alphabet.size ? "only " : "") + count + " rows of " + alphabet.size + " cells";
            throw draft.last().line.fault(rows + " from line " + top.number + " on",
                    "a square grid" + Fault.SEE_README);
        }
    }

    private void requireOneReading() throws Fault {
        Row[] trimmed = draft.rows.stream().filter(Row::hasLostTabs).toArray(Row[]::new);
        if (trimmed.length == 1) {
            throw trimmed[0].line.fault("a short row", "as many cells as the others have");
        }
        int boxWidth = alphabet.size / alphabet.boxHeight;
        long boxes = Arrays.stream(draft.top.label.rest.split("\\|")).filter(box -> box.trim().length() > 1).count();
        if (boxes == boxWidth && boxes != alphabet.boxHeight) {
            throw top.fault(boxes + " boxes across", alphabet.boxHeight + ", as boxes are wider than tall");
        }
        if (zeroCouldBeASymbol() && !cells.contains(String.valueOf(alphabet.size))) {
            throw top.fault("a grid with two readings, as its symbols could be 1-" + alphabet.size + " or 0-"
                    + (alphabet.size - 1), "a header that names them");
        }
        // Where all the other blanks have a mark, a lone empty cell has lost its text.
        if (draft.hasMixedMarks() && Collections.frequency(cells, "") == 1) {
            throw lines.get(cells.indexOf("") / alphabet.size).fault("an empty cell", "a symbol or a mark in it");
        }
    }

    private boolean zeroCouldBeASymbol() {
        return !alphabet.isDeclared && (draft.marks & Row.bit("0")) != 0 && draft.hasMixedMarks()
                && draft.rows.stream().allMatch(row -> Collections.frequency(row.cut.cells, "0") < 2);
    }
}
