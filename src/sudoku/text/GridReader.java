package sudoku.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Reads the grids of one file. Each line is a puzzle on one line, the start of a header, a row, or a leftover. */
public final class GridReader {
    /** So many lines wait before they become leftovers, as a sure row under them may show that they are rows too. */
    private static final int MOST_UNDECIDED = 50;
    /** A puzzle in either handout's format has no more lines than this, and no longer ones. */
    private static final int HANDOUT_LINES = 12;
    private static final int HANDOUT_LINE_LENGTH = 26;
    /** The sections of a .sdk file. All but the first hold a player's progress, which looks like a grid but is none. */
    private static final String SDK_SECTION = "(?i)\\[(puzzle|state|colou?rs|pencil ?marks)]";

    private final LineReader reader;
    private final Lines lines;
    private final Findings findings;
    private final BlockReader blocks;
    /** The index of the line to look at next. No puzzle has begun on the lines before it. */
    private int at;
    private boolean isSdkFile;
    private boolean hasEnded;

    /** A failed read is thrown as an UncheckedIOException by the other methods. */
    public GridReader(InputStream in, boolean typed) throws IOException {
        reader = new LineReader(in);
        lines = new Lines(reader, typed);
        findings = new Findings(lines);
        blocks = new BlockReader(lines, findings);
    }

    /** The lines before the first empty one, or none if they cannot be just a puzzle in a handout's format. */
    public List<String> firstParagraph() {
        List<String> paragraph = new ArrayList<>();
        for (int index = 0; (index == 0 || !lines.pausesAt(index)) && !lines.get(index).text.isEmpty(); index++) {
            if (index == HANDOUT_LINES || lines.get(index).text.length() > HANDOUT_LINE_LENGTH) {
                return Collections.emptyList();
            }
            paragraph.add(lines.get(index).text);
        }
        boolean hasBlanks = paragraph.stream().anyMatch(row -> row.contains(".") || row.contains("0"));
        return hasBlanks && paragraph.stream().anyMatch(Titles::isId) ? Collections.emptyList() : paragraph;
    }

    /** Uses up the first paragraph, in which the caller has found a puzzle with these symbols. */
    public void skip(List<String> paragraph, List<String> symbols) {
        lines.useUp(paragraph.size());
        Alphabet alphabet = new Alphabet(symbols.size(), symbols, true);
        boolean hasHeader = paragraph.size() > symbols.size();
        findings.declared = hasHeader ? Optional.of(alphabet) : Optional.empty();
        findings.saw(alphabet.markOf(alphabet.cells.pieces(String.join("", paragraph))));
    }

    /** The next grid, or nothing at the end. Reading can go on after a fault. */
    public Optional<Grid> next() throws Fault {
        if (at == 0 && findings.waiting.isEmpty() && !findings.declared.isPresent() && !findings.isUnderHeader()) {
            Optional<Grid> plain = lines.nextIfPlain();
            if (plain.isPresent()) {
                findings.saw(plain.get().mark);
                findings.isLatestOnOneLine = true;
                return plain;
            }
        }
        while (findings.waiting.isEmpty() && !hasEnded) {
            decide(lines.get(at));
            moveOn();
        }
        try {
            return findings.waiting.isEmpty() ? Optional.empty() : Optional.of(findings.waiting.remove().get());
        } catch (Fault fault) {
            throw withAdvice(fault);
        }
    }

    public String lineEnding() {
        return reader.ending;
    }

    /** Moves past at least one line. The decided lines are used up, and the indexes then count from the next. */
    private void moveOn() {
        at = Math.max(at + 1, findings.firstUndecided);
        if (at > MOST_UNDECIDED) {
            findings.passOver(at - MOST_UNDECIDED);
        }
        lines.useUp(findings.firstUndecided);
        at -= findings.firstUndecided;
        findings.firstUndecided = 0;
    }

    private void decide(Line line) {
        if (line == Line.END) {
            endFile();
        } else if (line.text.contains("\0")) {
            refuseBinary(line);
        } else if (line.text.equals(LineReader.TOO_LONG)) {
            findings.refuse(at, at + 1, line.fault("over " + LineReader.MAX_LENGTH + " characters", "a shorter line"));
        } else if (line.text.startsWith("[") && line.text.matches(SDK_SECTION)) {
            readSdkSection(line.text.equalsIgnoreCase("[Puzzle]"));
        } else if (!isNeedlessGap(line)) {
            readPuzzleOrHeader();
        }
    }

    /** An empty line or a spare row begins no grid, unless it is the first row of an empty sheet that is due. */
    private boolean isNeedlessGap(Line line) {
        boolean isDue = findings.count == 0 || findings.isUnderHeader();
        return Titles.isEmpty(line.text) && (!isDue || at > 0 && line.text.equals(lines.get(at - 1).text));
    }

    private void readPuzzleOrHeader() {
        Header.splitIfOneLine(lines, at);
        if (new OneLine(lines.get(at), findings).read(at)) {
            return;
        }
        Optional<Header> header = Header.find(lines, at);
        if (header.isPresent()) {
            findings.begin(at, header.get());
            return;
        }
        blocks.read(at, isRowOfTheHeader() ? findings.alphabets().subList(0, 1) : findings.alphabets());
    }

    /** A row that fits the header above it is tried in no other alphabet, so a slip is named in the header's terms. */
    private boolean isRowOfTheHeader() {
        Line line = lines.get(at);
        return findings.isUnderHeader() && findings.declared.isPresent()
                && Style.allFor(line, findings.alphabets().subList(0, 1)).stream().anyMatch(s -> s.read(line).isWhole);
    }

    private void readSdkSection(boolean isThePuzzle) {
        isSdkFile |= isThePuzzle;
        if (isSdkFile && !isThePuzzle) {
            findings.passOver(at + 1);
            int end = at + 1 + Alphabet.NINE.size;
            while (findings.firstUndecided < end && !lines.get(findings.firstUndecided).text.matches("|\\[.*")) {
                findings.firstUndecided++;
            }
        }
    }

    /** Nothing else is said of a file that is binary from its start. */
    private void refuseBinary(Line line) {
        hasEnded = findings.count == 0;
        findings.firstUndecided = hasEnded ? at : 0;
        reader.anyUndecoded = false;
        findings.refuse(at, at + 1,
                line.fault("binary data", "text, so save a workbook as CSV, and any other file as UTF-8"));
    }

    private void endFile() {
        findings.finish(at);
        hasEnded = true;
        if (findings.count == 0) {
            String found = reader.lineCount == 0 ? "no puzzle (it is empty)" : "no puzzle in the text";
            findings.queue(new Line(1, "").fault(found, Fault.HOW_TO_WRITE));
        }
    }

    /** Names the lines that a refusal stands for, unless they are the whole file: a sound puzzle may be among them. */
    private Fault withAdvice(Fault fault) {
        int next = 0;
        while (next < MOST_UNDECIDED && lines.hasArrived(next) && !Titles.saysSomething(lines.get(next).text)) {
            next++;
        }
        boolean isWholeFile = findings.count == 1 && !lines.hasArrived(next);
        String message = fault.getMessage();
        if (fault.last > fault.first && !isWholeFile) {
            message += ". Not read: line " + fault.first + " through line " + fault.last;
        }
        if (reader.anyUndecoded) {
            message += ". Some characters could not be read: save the file as UTF-8";
        }
        return new Fault(message, fault.first, fault.last);
    }
}
