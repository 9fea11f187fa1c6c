package sudoku.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Cuts a stream into lines, in constant memory, and lets its caller look a few lines ahead. */
final class LineReader implements Lines {
    /** The first line ending seen, or this system's. */
    String ending = System.lineSeparator();
    long lineCount;
    private final Reader reader;
    private final boolean utf16;
    private final boolean typed;
    private final char[] buffer = new char[4 * Line.MAX_LENGTH];
    private final List<Line> ahead = new ArrayList<>();
    private int position;
    private int filled;
    private boolean ended;

    LineReader(InputStream in, boolean typed) throws IOException {
        this.typed = typed;
        InputStream bytes = new BufferedInputStream(in);
        bytes.mark(2);
        int first = bytes.read();
        ended = first < 0;
        // The byte-order mark is FF FE or FE FF.
        utf16 = first >= 0xFE && bytes.read() == (first ^ 1);
        bytes.reset();
        // Other files are read byte for character, since only a whole line can tell UTF-8 from Windows-1252.
        reader = new InputStreamReader(bytes, utf16 ? StandardCharsets.UTF_16 : StandardCharsets.ISO_8859_1);
    }

    /** Of a line that is too long, only the start. */
    @Override
    public Line peek(int distance) throws IOException {
        while (ahead.size() <= distance && has(0)) {
            ahead.add(readLine());
        }
        return distance < ahead.size() ? ahead.get(distance) : Line.END;
    }

    Line next() throws IOException {
        return peek(0) == Line.END ? Line.END : ahead.remove(0);
    }

    void unread(Line line) {
        ahead.add(0, line);
    }

    /** Uses up the lines before that one, all of which have been looked at. */
    void skipTo(long lineNumber) {
        int count = 0;
        while (count < ahead.size() && ahead.get(count).number < lineNumber) {
            count++;
        }
        ahead.subList(0, count).clear();
    }

    @Override
    public boolean pausesAt(int distance) throws IOException {
        return typed && distance >= ahead.size() && position == filled && !reader.ready();
    }

    private Line readLine() throws IOException {
        int length = 0;
        int allBits = 0;
        while (length <= Line.MAX_LENGTH && !endsAt(length)) {
            // What is in the buffer needs only the quick test that a character is past '\r'.
            int at = position + length;
            do {
                allBits |= buffer[at++];
            } while (at < filled && buffer[at] > '\r');
            length = Math.min(at - position, Line.MAX_LENGTH + 1);
        }
        String text = new String(buffer, position, length);
        position += length;
        while (!endsAt(0)) {
            position++;
        }
        int endLength = !has(0) ? 0 : buffer[position] == '\r' && has(1) && buffer[position + 1] == '\n' ? 2 : 1;
        if (++lineCount == 1 && endLength > 0) {
            ending = new String(buffer, position, endLength);
        }
        position += endLength;
        return length > Line.MAX_LENGTH ? new Line(lineCount, text, 0)
                : new Line(lineCount, allBits < 0x80 ? text : decode(text), 0).unindented();
    }

    private boolean endsAt(int distance) throws IOException {
        return !has(distance) || buffer[position + distance] == '\n' || buffer[position + distance] == '\r';
    }

    /** Whether there is a character that far past the position. Reads more if need be. */
    private boolean has(int distance) throws IOException {
        if (position + distance >= filled && !ended) {
            filled -= position;
            System.arraycopy(buffer, position, buffer, 0, filled);
            position = 0;
            int count = reader.read(buffer, filled, buffer.length - filled);
            ended = count < 0;
            filled += Math.max(count, 0);
        }
        return position + distance < filled;
    }

    private String decode(String raw) {
        byte[] bytes = raw.getBytes(StandardCharsets.ISO_8859_1);
        String text;
        try {
            text = utf16 ? raw : StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            text = new String(bytes, Charset.forName("windows-1252"));
        }
        // Byte-order marks and zero-width spaces are invisible; no-break spaces look like spaces.
        return text.replaceAll("[\uFEFF\u200B]", "").replaceAll("\\p{Z}", " ");
    }
}
