package sudoku.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * Reads the grids of one file, one at a time. At each line it takes a header if there is one; or else what one of
 * the Styles can read from there on; or else it passes the line over, and warns if that could have lost a puzzle.
 */
public final class GridReader {
    private static final String HOW_TO_WRITE = "9 rows of 9 digits with a mark such as . for each blank, and for"
            + " other sizes or symbols three lines above the rows: width, height and domain" + Fault.SEE_README;

    public final Warnings warnings = new Warnings();
    private final LineReader lines;
    private final Queue<Finding> findings = new ArrayDeque<>();
    private final PassedOver passedOver = new PassedOver();
    private final SdkSections sections = new SdkSections();
    /** The latest header's alphabet holds for the later grids that fit it, so it comes first. */
    private List<Alphabet> alphabets = Alphabet.usual();
    /** The latest header, until its rows have come. */
    private Optional<Header> awaitingRows = Optional.empty();
    private Line firstText = Line.END;
    private boolean anyFinding;
    private boolean ended;

    public GridReader(InputStream in, boolean typed) throws IOException {
        lines = new LineReader(in, typed);
    }

    public Preview preview() {
        return new Preview(lines);
    }

    /** Goes on after the lines shown, in which another reader has found a puzzle with these symbols. */
    public void resumeAfter(Preview preview, List<String> symbols) {
        lines.skipTo(preview.linesShown() + 1);
        boolean hadHeader = preview.linesShown() > symbols.size();
        if (hadHeader) {
            declare(new Alphabet(symbols));
        }
        anyFinding = true;
    }

    /** The next grid, or nothing at the end. Reading can go on after a fault. */
    public Optional<Grid> next() throws IOException, Fault {
        while (findings.isEmpty() && !ended) {
            boolean isUndeclared = !alphabets.get(0).isDeclared() && !awaitingRows.isPresent();
            Optional<Grid> listed = isUndeclared ? DigitLine.read(lines.peek(0)) : Optional.empty();
            if (listed.isPresent()) {
                lines.next();
                warnOfPassedOver();
                anyFinding = true;
                return listed;
            }
            step(lines.peek(0));
        }
        return findings.isEmpty() ? Optional.empty() : Optional.of(findings.remove().get());
    }

    public String lineEnding() {
        return lines.ending;
    }

    private void step(Line line) throws IOException {
        if (line == Line.END) {
            endFile();
        } else if (line.text.indexOf('\0') >= 0) {
            ended = !anyFinding;
            refuse(lines.next().fault("binary data", "text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark"));
        } else if (line.text.length() > Line.MAX_LENGTH) {
            refuse(lines.next().fault("over " + Line.MAX_LENGTH + " characters", "a shorter line"));
        } else if (Header.isAt(lines, 0)) {
            readHeader();
        } else {
            readRows();
        }
    }

    private void readHeader() throws IOException {
        giveUpOnRows();
        try {
            Header header = Header.read(lines);
            if (header.domainCouldBeARow() && isFirstRow(header)) {
                header = header.withoutDomain();
            }
            warnOfPassedOver();
            declare(header.alphabet);
            awaitingRows = Optional.of(header);
        } catch (Fault fault) {
            refuse(fault);
            // Its rows would be read by a guess, against what the file tried to declare.
            skipRows(Header.MAX_SIZE + 1);
        }
    }

    /** What is declared wins: the domain is a row only if the grid needs it, and is flawless with it. */
    private boolean isFirstRow(Header header) throws IOException, Fault {
        while (lines.peek(0) != Line.END && lines.peek(0).withoutComment().text.isEmpty()) {
            lines.next();
        }
        Optional<Reading> asDeclared = Styles.UNDER_HEADER.read(lines, header.alphabet);
        if (asDeclared.isPresent() && !asDeclared.get().hasFault()) {
            return false;
        }
        lines.unread(header.domain);
        Optional<Reading> asRow = Styles.ALL.read(lines, header.withoutDomain().alphabet);
        if (asRow.isPresent() && asRow.get().isClean()) {
            return true;
        }
        lines.next();
        return false;
    }

    private void declare(Alphabet alphabet) {
        alphabets = Alphabet.usual();
        if (alphabet.isDeclared()) {
            alphabets.add(0, alphabet);
        }
    }

    private void readRows() throws IOException {
        try {
            Optional<Reading> reading = awaitingRows.isPresent()
                    ? Styles.UNDER_HEADER.read(lines, awaitingRows.get().alphabet) : readInAnyAlphabet();
            if (reading.isPresent()) {
                accept(reading.get());
            } else {
                passOver();
            }
        } catch (Fault fault) {
            refuse(fault);
            skipRows(Long.MAX_VALUE);
        }
    }

    /** The likeliest alphabet that reads at all, unless a later one reads with no fault or warning. */
    private Optional<Reading> readInAnyAlphabet() throws IOException, Fault {
        Optional<Reading> first = Optional.empty();
        for (Alphabet alphabet : alphabets) {
            Optional<Reading> reading = Styles.ALL.read(lines, alphabet);
            if (reading.isPresent() && reading.get().isClean()) {
                return reading;
            }
            first = first.isPresent() ? first : reading;
        }
        return first;
    }

    private void accept(Reading reading) {
        warnOfPassedOver();
        if (awaitingRows.isPresent()) {
            Header header = awaitingRows.get();
            Finding first = reading.findings.remove(0);
            findings.add(() -> header.above(first.get()));
            awaitingRows = Optional.empty();
        }
        findings.addAll(reading.findings);
        reading.warnings.forEach(warnings::add);
        lines.skipTo(reading.end);
        anyFinding = true;
    }

    private void passOver() throws IOException {
        Line line = lines.next();
        if (firstText == Line.END && !line.withoutComment().isEmpty()) {
            firstText = line;
        }
        passedOver.add(line);
        sections.skipIfBegunBy(line, lines);
        // Or else the last nine of a sheet's many spare rows would be read as an empty grid.
        while (isFiller(line) && lines.peek(0).text.equals(line.text)) {
            lines.next();
        }
        if (line.isEmpty() && passedOver.hasSuspect()) {
            giveUpOnRows();
        }
    }

    private static boolean isFiller(Line line) {
        return line.text.length() > 1 && !line.hasLetterOrDigit();
    }

    /** Skips to the end of a paragraph or the next header, but no more than so many lines. */
    private void skipRows(long most) throws IOException {
        long skipped = 0;
        while (skipped < most && lines.peek(0) != Line.END && !Header.isAt(lines, 0)) {
            boolean isEmpty = lines.next().text.isEmpty();
            // A single line may be the rest of a header, with the rows still to come.
            if (isEmpty && skipped > 1) {
                return;
            }
            skipped += isEmpty ? 0 : 1;
        }
    }

    private void giveUpOnRows() {
        if (awaitingRows.isPresent()) {
            Header header = awaitingRows.get();
            Optional<Line> suspect = passedOver.takeSuspect();
            refuse(suspect.isPresent() ? header.notItsRow(suspect.get())
                    : header.line.fault("a header with no rows that fit it", "its rows" + Fault.SEE_README));
        }
    }

    private void endFile() {
        giveUpOnRows();
        ended = true;
        if (anyFinding) {
            warnOfPassedOver();
            return;
        }
        Line shown = passedOver.takeSuspect().orElse(firstText);
        refuse(shown != Line.END ? shown.fault("no puzzle in the text that begins " + shown.quote(), HOW_TO_WRITE)
                : new Fault("found no puzzle" + (lines.lineCount == 0 ? " (it is empty)" : "") + "; expected "
                        + HOW_TO_WRITE));
    }

    private void warnOfPassedOver() {
        Optional<Line> suspect = passedOver.takeSuspect();
        if (suspect.isPresent()) {
            warnings.add(suspect.get().warning("passed over " + suspect.get().quote()
                    + ", which could be part of a puzzle" + Fault.SEE_README));
        }
    }

    private void refuse(Fault fault) {
        warnOfPassedOver();
        findings.add(Finding.refusing(fault));
        awaitingRows = Optional.empty();
        anyFinding = true;
    }
}
