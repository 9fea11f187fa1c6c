package sudoku.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.regex.Pattern;

/**
 * Reads the grids of one file, one at a time, by one rule: a grid is n neighboring lines of n cells, and what stands
 * around it is passed over unless it could be part of a puzzle, in which case it is refused with its line.
 *
 * <p>LineReader gives lines. Header and ListLine take theirs; Splitter and Row make rows of the rest. BlockReader
 * gathers neighboring rows, Block cuts them into grids, and Cells and Alphabet give each grid its values.
 */
public final class GridReader {
    /** So many notes of one width that, like rows, repeat no symbol, are a grid in some unknown style. */
    private static final int SUSPECT_NOTES = 4;
    /** Words before a whole puzzle whose cells are spaced out. */
    private static final Pattern SPACED_PUZZLE = Pattern.compile("(?<![-.\\d ,;])(?=[-.\\d ,;]{60})([-. ,;]*+\\d){17}");
    private static final String ONE_CELL = "\\s*(\"[^\"]{0,2}\"|\\d\\d?),?\\s*";

    /** A grid, or the fault that stands in its place. */
    private interface Finding {
        Grid get() throws Fault;
    }

    private final LineReader lines;
    private final Queue<Finding> findings = new ArrayDeque<>();
    private final Splitter plain = new Splitter(Collections.emptyList());
    /** Splits by the symbols of the latest header. */
    private Splitter declared = plain;
    /** The latest header's first line until its rows have come, and END otherwise. */
    private Line due = Line.END;
    private BlockReader block = new BlockReader(sizes());
    private int notesAlike;
    private int noteWidth;
    private boolean hasSections;
    private boolean anyFinding;
    private boolean ended;

    public GridReader(InputStream in, boolean typed) throws IOException {
        lines = new LineReader(in, typed);
    }

    public Preview preview() {
        return new Preview(lines);
    }

    /** Goes on after the lines shown, in which another reader has found a puzzle with these symbols. */
    public void resumeAfter(Preview preview, List<String> symbols) throws IOException {
        for (int i = 0; i < preview.linesShown(); i++) {
            lines.next();
        }
        boolean hadHeader = preview.linesShown() > symbols.size();
        declared = hadHeader ? new Splitter(symbols) : plain;
        block = new BlockReader(sizes());
        anyFinding = true;
    }

    /** The next grid, or nothing at the end. Reading can go on after a fault. */
    public Optional<Grid> next() throws IOException, Fault {
        while (findings.isEmpty() && !ended) {
            Optional<Grid> listed = declared.symbols.isEmpty() && due == Line.END && block.lines.isEmpty()
                    ? ListLine.plain(lines.peek(0)) : Optional.empty();
            if (listed.isPresent()) {
                lines.next();
                found();
                return listed;
            }
            try {
                readLine(lines.peek(0));
            } catch (Fault fault) {
                refuse(fault);
            }
        }
        return findings.isEmpty() ? Optional.empty() : Optional.of(findings.remove().get());
    }

    public String lineEnding() {
        return lines.ending;
    }

    private void readLine(Line line) throws IOException, Fault {
        List<Line> listed = ListLine.puzzles(line);
        if (line == Line.END) {
            endPuzzle();
            ended = true;
            if (!anyFinding) {
                throw new Fault("found no puzzle" + (lines.lineCount == 0 ? " (it is empty)" : "")
                        + "; expected a header and its rows, a grid, or one puzzle a line");
            }
        } else if (line.text.indexOf('\0') >= 0) {
            endPuzzle();
            ended = !anyFinding;
            throw lines.next().fault("binary data", "text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark");
        } else if (line.text.length() > Line.MAX_LENGTH) {
            endPuzzle();
            throw lines.next().fault("over " + Line.MAX_LENGTH + " characters", "a shorter line");
        } else if (Header.isNext(lines, !block.lines.isEmpty())) {
            endPuzzle();
            declared = new Splitter(Header.read(lines));
            due = line;
            block = new BlockReader(sizes());
        } else if (!listed.isEmpty() && !isOwnRow(line)) {
            endBlock();
            due = Line.END;
            lines.next();
            List<String> earlier = declared.symbols;
            listed.forEach(puzzle -> add(() -> ListLine.read(line, puzzle, earlier)));
        } else if (!anyFinding && block.lines.isEmpty() && line.text.matches("\\d{7} *")) {
            // The count of a very long list, which is nearly as long as a row.
            lines.next();
        } else {
            readRows(joinCells(lines.next()));
        }
    }

    /** A row of words run together can be as long as a list line, so a header's rows come first. */
    private boolean isOwnRow(Line line) {
        return due != Line.END && block.lines.size() < declared.symbols.size()
                || !declared.symbols.isEmpty() && declared.cells(line).size() == declared.symbols.size();
    }

    /** Pretty-printed JSON has a line for each cell, so a row's lines are joined again. */
    private Line joinCells(Line line) throws IOException {
        StringBuilder row = new StringBuilder();
        while (line.text.trim().equals("[") && row.length() < Line.MAX_LENGTH && lines.peek(0).text.matches(ONE_CELL)) {
            row.append(lines.next().text.trim());
        }
        return row.length() == 0 ? line : new Line(line.number, row.toString(), 0);
    }

    private void readRows(Line line) throws IOException, Fault {
        List<Row> rows = Row.allOn(line, declared);
        Row first = rows.get(0);
        // A later grid need not be of the header's kind.
        if (due == Line.END && declared != plain
                && (rows.size() > 1 || first.kind == Row.Kind.NOTE || !declared.isSize(first.cells.size()))) {
            List<Row> undeclared = Row.allOn(line, plain);
            rows = undeclared.get(0).kind == Row.Kind.NOTE && first.looksLikeARow() ? rows : undeclared;
        }
        if (rows.size() > 1) {
            rows.add(new Row(line.part(0, 0), plain));
        }
        for (Row row : rows) {
            boolean ends = block.endsAt(row);
            if (ends) {
                endBlock();
            } else if (row.kind != Row.Kind.GAP) {
                block.add(row);
            }
            if (row.kind == Row.Kind.NOTE) {
                readNote(row);
            }
        }
        if (!block.lines.isEmpty() && lines.pausesAt(0) && block.isOneGrid()) {
            endBlock();
        }
    }

    private void readNote(Row note) throws IOException, Fault {
        String text = note.line.text.trim();
        // In a .sdk file, the sections after [Puzzle] hold a player's progress and colors.
        hasSections |= text.equalsIgnoreCase("[Puzzle]");
        boolean skipping = hasSections && text.matches("(?i)\\[(?!Puzzle)[a-z ]+]");
        while (skipping && !lines.peek(0).text.matches("\\s*|\\[.*|.*\\p{Lu}\\p{Ll}{2}.*")) {
            lines.next();
        }
        boolean alike = note.repeats() <= 1 && (note.cells.size() > note.texts.size() || note.cells.size() == noteWidth
                && (noteWidth == 9 || noteWidth > 11 || note.marks.stream().anyMatch(mark -> !mark.equals("0"))));
        notesAlike = alike ? notesAlike + 1 : 1;
        noteWidth = note.cells.size();
        if (notesAlike == SUSPECT_NOTES || SPACED_PUZZLE.matcher(text).find() && !text.matches(".*\\d,\\d{3}\\b.*")) {
            throw note.line.unexpected("a puzzle's cells alone, and a header for symbols that are not the usual ones");
        }
    }

    private List<Integer> sizes() {
        List<Integer> sizes = new ArrayList<>(Arrays.asList(9, 4, 6, 16));
        if (!declared.symbols.isEmpty()) {
            sizes.add(0, declared.symbols.size());
        }
        return due == Line.END || declared.symbols.isEmpty() ? sizes : sizes.subList(0, 1);
    }

    private void endPuzzle() {
        endBlock();
        if (due != Line.END) {
            refuse(due.fault("a header with no rows", "its rows"));
            due = Line.END;
        }
    }

    private void endBlock() {
        if (block.hasOverflowed()) {
            refuse(block.lines.get(0).line.fault("too many rows together", "empty lines between grids"));
            due = Line.END;
        } else if (!block.lines.isEmpty()) {
            cut(block.lines);
        }
        block = new BlockReader(sizes());
    }

    private void cut(List<Row> rows) {
        Block judged = new Block(rows, sizes());
        if (judged.isSlight()) {
            return;
        }
        Line header = due;
        List<String> symbols = declared.symbols;
        try {
            for (List<Row> grid : judged.grids()) {
                add(due != Line.END && !symbols.isEmpty() ? () -> Alphabet.read(header.number, Cells.of(grid), symbols)
                        : () -> Alphabet.guess(Cells.of(grid), symbols));
                due = Line.END;
            }
        } catch (Fault fault) {
            judged.parts().forEach(this::cut);
            if (judged.parts().isEmpty()) {
                refuse(fault);
            }
        }
        due = Line.END;
    }

    private void add(Finding finding) {
        findings.add(finding);
        found();
    }

    private void found() {
        anyFinding = true;
        notesAlike = 0;
    }

    private void refuse(Fault fault) {
        findings.add(() -> {
            throw fault;
        });
        anyFinding = true;
    }
}
