package sudoku.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads the grids of one file. It takes headers and one-line puzzles itself, and gives ReadingSearch the rest. */
public final class GridReader {
    /** A line with more words than this is not worth cutting in every way, as the largest grid has fewer cells. */
    private static final int MOST_WORDS = 700;
    /** In a .sdk file, these sections hold a player's progress, which looks like a grid but is none. */
    private static final String PROGRESS = "(?i)\\[(state|colou?rs|pencil ?marks)]";
    /** What ends such a section: an empty line, "[Puzzle]" or a title. */
    private static final String AFTER_PROGRESS = "\\s*|\\[.*|.*\\p{Lu}\\p{Ll}{2}.*";
    private static final String SAVE_AS_UTF_8 = ". Some characters could not be read: save the file as UTF-8";

    final LineReader lines;
    private final Findings findings = new Findings();
    private final ReadingSearch search = new ReadingSearch(findings);
    private final OpenList openList = new OpenList();
    private Optional<Alphabet> declared = Optional.empty();
    /** Whether nothing is undecided or declared. A plain list stays so, and never pays for compiling a pattern. */
    private boolean isInList = true;
    private boolean isSdkFile;
    private boolean ended;

    public GridReader(InputStream in, boolean typed) throws IOException {
        lines = new LineReader(in, typed);
    }

    boolean hasSeenAHeader() {
        return declared.isPresent();
    }

    /** Records a puzzle that another reader has taken through a Lookahead, as it bears on the text after it. */
    void resumeAfterHandoutPuzzle(boolean hasHeader, List<String> symbols) {
        if (hasHeader) {
            isInList = false;
            declared = Optional.of(new Alphabet(symbols.size(), symbols, true));
        }
        findings.sawHandoutPuzzle(Row.HANDOUT_FORM + (hasHeader ? "-" : "."));
    }

    /** The next grid, or nothing at the end. Reading can go on after a fault. */
    public Optional<Grid> next() throws IOException, Fault {
        if (isInList && !findings.hasWaiting()) {
            Optional<Grid> plain = lines.nextIfPlain();
            if (plain.isPresent()) {
                findings.sawPlainLine(plain.get());
            }
            if (plain.isPresent() || findings.hasAny() && lines.peek(0) == Line.END) {
                return plain;
            }
        }
        while (!findings.hasWaiting() && !ended) {
            step(lines.peek(0));
        }
        try {
            return findings.hasWaiting() ? Optional.of(findings.takeNext()) : Optional.empty();
        } catch (Fault fault) {
            throw lines.anyUndecoded ? new Fault(fault.getMessage() + SAVE_AS_UTF_8) : fault;
        }
    }

    public String lineEnding() {
        return lines.ending;
    }

    private void step(Line line) throws IOException {
        ListLine listed = new ListLine(line, alphabets());
        isInList = false;
        if (line == Line.END) {
            endFile();
        } else if (line.text.indexOf('\0') >= 0) {
            search.finish(false);
            ended = !findings.hasAny();
            findings.refuse(lines.next().fault("binary data",
                    "text in UTF-8, or in UTF-16 with its mark" + (ended ? ". Not read: the whole file" : "")));
        } else if (line.text.equals(Line.TOO_LONG)) {
            search.finish(false);
            findings.refuse(lines.next().fault("over " + Line.MAX_LENGTH + " characters", "a shorter line"));
        } else if (listed.exists() && !Header.isOnOneLine(line.text)) {
            search.finish(false);
            listed.addTo(findings);
            isInList = !declared.isPresent() && !openList.isOpen();
            lines.next();
        } else if (Header.isNext(lines, alphabets())) {
            readHeader();
        } else {
            readLine(NestedLists.nextJoined(lines));
        }
    }

    private void readHeader() throws IOException {
        search.finish(findings.isUnderHeader());
        Header header = new Header(lines);
        findings.beginHeader(header, lines.lastUsed());
        header.alphabet.ifPresent(alphabet -> declared = Optional.of(alphabet));
    }

    /** The latest header's alphabet holds for the later grids that fit it, so it comes first. */
    private List<Alphabet> alphabets() {
        List<Alphabet> alphabets = new ArrayList<>(Alphabet.USUAL);
        Alphabet first = declared.orElse(Alphabet.NINE);
        alphabets.removeIf(usual -> usual.symbols.equals(first.symbols));
        alphabets.add(0, first);
        return alphabets;
    }

    private void readLine(Line line) throws IOException {
        if (declared.filter(Alphabet::hasBrackets).isPresent()) {
            readPart(line);
        } else {
            followBrackets(line);
            NestedLists.split(line).forEach(this::readPart);
        }
        skipProgress(line.text.trim());
        if (lines.pausesAt(0)) {
            search.pause();
        }
    }

    private void followBrackets(Line line) {
        if (openList.isEndedBy(line)) {
            search.finish(false);
            openList.refuse(findings);
        }
        openList.add(line);
    }

    private void readPart(Line line) {
        if (line.text.length() > MOST_WORDS && Alphabet.NINE.cells.words(line.text).size() > MOST_WORDS) {
            search.finish(false);
            findings.unread().add(line);
            return;
        }
        for (Alphabet alphabet : alphabets()) {
            List<String> cells = OneLine.cells(line, alphabet);
            if (!cells.isEmpty()) {
                search.finish(false);
                findings.beginListLine(
                        cells.stream().filter(alphabet::isBlank).map(Grid::markOf).collect(Collectors.toList()));
                findings.add(alphabet, line, line, () -> alphabet.read(cells, line));
                return;
            }
        }
        search.take(line, alphabets());
    }

    private void skipProgress(String section) throws IOException {
        isSdkFile |= section.equalsIgnoreCase("[Puzzle]");
        while (isSdkFile && section.matches(PROGRESS) && !lines.peek(0).text.matches(AFTER_PROGRESS)) {
            lines.next();
        }
    }

    private void endFile() {
        followBrackets(Line.END);
        search.finish(!findings.hasAny() || findings.isUnderHeader());
        findings.refuseUnread();
        ended = true;
        if (!findings.hasAny()) {
            String where = lines.lineCount == 0 ? " (it is empty)" : " from here on";
            Fault noPuzzle = new Line(1, "").fault("no puzzle" + where, Fault.HOW_TO_WRITE);
            findings.refuse(noPuzzle.covering(1, lines.lineCount));
        }
    }
}
