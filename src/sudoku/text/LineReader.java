package sudoku.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Cuts a stream of bytes into numbered lines, in constant memory. A failed read is thrown unchecked. */
final class LineReader {
    static final int MAX_LENGTH = 20_000;
    /** Stands for the text of a longer line. No real one has a byte-order mark left in it. */
    static final String TOO_LONG = "Too long\uFEFF";
    /** What the decoder gives for a byte that is not UTF-8. Most often it is a web page's no-break space. */
    static final String UNDECODED = "\uFFFD";

    /** The first line ending seen, or this system's. */
    String ending = System.lineSeparator();
    long lineCount;
    boolean anyUndecoded;
    /** Whether the latest line is too long. Such a line may never end, so it is refused before the rest is skipped. */
    boolean isInLongLine;
    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private int position;
    /** How many characters the buffer holds, or -1 at the end of the stream. */
    private int filled;

    LineReader(InputStream in) throws IOException {
        BufferedInputStream bytes = new BufferedInputStream(in);
        bytes.mark(2);
        int first = bytes.read();
        filled = Math.min(first, 0);
        // The byte-order mark is FF FE or FE FF.
        boolean isUtf16 = first >= 0xFE && bytes.read() == (first ^ 1);
        bytes.reset();
        reader = new InputStreamReader(bytes, isUtf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    }

    /** The next line, or Line.END. */
    Line next() {
        while (isInLongLine) {
            readLine();
        }
        if (!hasMore()) {
            return Line.END;
        }
        String text = readLine();
        if (isInLongLine) {
            return new Line(lineCount + 1, text.contains("\0") ? "\0" : TOO_LONG);
        }
        anyUndecoded |= text.contains(UNDECODED);
        return new Line(lineCount, tidied(text));
    }

    /** Takes the next line if it is a plain puzzle and is in the buffer already. */
    Optional<Grid> nextIfPlain() {
        int end = position + Grid.PLAIN_LENGTH;
        boolean isBuffered = !isInLongLine && end < filled && isLineEnd(buffer[end]);
        Optional<Grid> grid = isBuffered ? Grid.plain(buffer, position, lineCount + 1) : Optional.empty();
        if (grid.isPresent()) {
            position = end;
            endLine();
        }
        return grid;
    }

    /** Whether more text can be read without waiting. */
    boolean isReady() {
        try {
            return position < filled || reader.ready();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String readLine() {
        StringBuilder line = new StringBuilder();
        while (line.length() <= MAX_LENGTH && hasMore() && !isLineEnd(buffer[position])) {
            int start = position;
            while (position < filled && !isLineEnd(buffer[position])) {
                position++;
            }
            line.append(buffer, start, position - start);
        }
        isInLongLine = line.length() > MAX_LENGTH;
        if (!isInLongLine) {
            endLine();
        }
        return line.toString();
    }

    private static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    private void endLine() {
        boolean hasReturn = take('\r');
        boolean hasFeed = take('\n');
        if (++lineCount == 1 && (hasReturn || hasFeed)) {
            ending = (hasReturn ? "\r" : "") + (hasFeed ? "\n" : "");
        }
    }

    private boolean take(char character) {
        boolean isNext = hasMore() && buffer[position] == character;
        position += isNext ? 1 : 0;
        return isNext;
    }

    private boolean hasMore() {
        if (position == filled) {
            try {
                filled = reader.read(buffer);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            position = 0;
        }
        return position < filled;
    }

    /** Drops what is invisible, and the spaces at both ends. Tabs stay, as they may part empty cells. */
    private static String tidied(String raw) {
        boolean isAscii = raw.getBytes(StandardCharsets.UTF_8).length == raw.length();
        String text = isAscii ? raw : raw.replaceAll("[\uFEFF\u200B]", "").replaceAll("\\p{Z}", " ");
        return text.startsWith(" ") || text.endsWith(" ") ? text.replaceAll("^ ++|(?<! ) ++$", "") : text;
    }
}
