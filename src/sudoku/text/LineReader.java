package sudoku.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Cuts a stream into lines, in constant memory, and lets its caller look a few lines ahead. */
final class LineReader {
    /** What the decoder gives for a byte that is not UTF-8. */
    static final String UNDECODED = "\uFFFD";
    // Such a byte, written ~ here, is a web page's no-break space, but for where it may be a cell or a part of one.
    private static final String FILLS_A_FIELD = "~ *+[,;\t]|[,;\t] *+~++ *+$";  // 5,~,7 or 5,7,~
    private static final String IN_A_FRAME = "~[^~|]*+\\|";                     // | 5 ~   |
    private static final String IN_A_WORD = "\\p{L}~(?!~)|(?<!~)~\\p{L}";       // caf~ or ~toile
    private static final String MAY_BE_A_CELL = "(?s).*(" + FILLS_A_FIELD + "|" + IN_A_FRAME + "|" + IN_A_WORD + ").*";

    /** The first line ending seen, or this system's. */
    String ending = System.lineSeparator();
    long lineCount;
    boolean anyUndecoded;
    private final Reader reader;
    private final boolean typed;
    private final char[] buffer = new char[1 << 16];
    private final char[] line = new char[Line.MAX_LENGTH + 1];
    private final List<Line> ahead = new ArrayList<>();
    private int position;
    /** How many characters the buffer holds, or -1 at the end of the stream. */
    private int filled;
    /** Whether the latest line is too long. Such a line may never end, so it is refused before the rest is skipped. */
    private boolean isInLongLine;

    LineReader(InputStream in, boolean typed) throws IOException {
        this.typed = typed;
        BufferedInputStream bytes = new BufferedInputStream(in);
        bytes.mark(2);
        int first = bytes.read();
        filled = Math.min(first, 0);
        // The byte-order mark is FF FE or FE FF.
        boolean isUtf16 = first >= 0xFE && bytes.read() == (first ^ 1);
        bytes.reset();
        reader = new InputStreamReader(bytes, isUtf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    }

    /** The line that many lines ahead without its indentation, or Line.END. None is seen past one that is too long. */
    Line peek(int distance) throws IOException {
        if (isInLongLine && ahead.isEmpty()) {
            skipRestOfLine();
        }
        while (ahead.size() <= distance && !isInLongLine && hasMore()) {
            ahead.add(readLine());
        }
        return distance < ahead.size() ? ahead.get(distance) : Line.END;
    }

    Line next() throws IOException {
        return peek(0) == Line.END ? Line.END : ahead.remove(0);
    }

    /** Takes the next line if it is a plain puzzle, straight from the buffer where it can. */
    Optional<Grid> nextIfPlain() throws IOException {
        int end = position + Grid.PLAIN_LENGTH;
        boolean isBuffered = ahead.isEmpty() && !isInLongLine && end < filled && isLineEnd(buffer[end]);
        Optional<Grid> grid = isBuffered ? Grid.plain(buffer, position, lineCount + 1) : Grid.plain(peek(0));
        if (grid.isPresent() && isBuffered) {
            position = end;
            endLine();
        } else if (grid.isPresent()) {
            next();
        }
        return grid;
    }

    /** The number of the last line that has been used up. */
    long lastUsed() {
        return ahead.isEmpty() ? lineCount : ahead.get(0).number - 1;
    }

    void unread(Line text) {
        ahead.add(0, text);
    }

    /** Uses up lines that have been looked at. */
    void skip(int count) {
        ahead.subList(0, Math.min(count, ahead.size())).clear();
    }

    /** Whether a person types the input and has not yet begun the line that many lines ahead. */
    boolean pausesAt(int distance) throws IOException {
        return typed && distance >= ahead.size() && position == filled && !reader.ready();
    }

    private Line readLine() throws IOException {
        int length = 0;
        int allBits = 0;
        int indent = 0;
        while (length < line.length && hasMore() && !isLineEnd(buffer[position])) {
            char c = buffer[position++];
            allBits |= c;
            indent += c == ' ' && indent == length ? 1 : 0;
            line[length++] = c;
        }
        String text = new String(line, indent, length - indent);
        isInLongLine = length > Line.MAX_LENGTH;
        if (isInLongLine) {
            return new Line(lineCount + 1, text.contains("\0") ? "\0" : Line.TOO_LONG);
        }
        endLine();
        return new Line(lineCount, allBits < 0x80 ? text : withPlainSpaces(text));
    }

    private void skipRestOfLine() throws IOException {
        while (hasMore() && !isLineEnd(buffer[position])) {
            position++;
        }
        endLine();
        isInLongLine = false;
    }

    private static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    private void endLine() throws IOException {
        boolean hasReturn = take('\r');
        boolean hasFeed = take('\n');
        if (++lineCount == 1 && (hasReturn || hasFeed)) {
            ending = (hasReturn ? "\r" : "") + (hasFeed ? "\n" : "");
        }
    }

    private boolean take(char character) throws IOException {
        boolean isNext = hasMore() && buffer[position] == character;
        position += isNext ? 1 : 0;
        return isNext;
    }

    private boolean hasMore() throws IOException {
        if (position == filled) {
            position = 0;
            filled = reader.read(buffer);
        }
        return position < filled;
    }

    /** Byte-order marks and zero-width spaces are invisible; no-break spaces look like spaces. */
    private String withPlainSpaces(String raw) {
        String text = raw.replaceAll("[\uFEFF\u200B]", "").replaceAll("\\p{Z}", " ");
        anyUndecoded |= text.contains(UNDECODED);
        boolean keepsUndecoded = anyUndecoded
                && Comments.strip(text).matches(MAY_BE_A_CELL.replace("~", UNDECODED));
        return (keepsUndecoded ? text : text.replace(UNDECODED, " ")).replaceFirst("^ +", "");
    }
}
