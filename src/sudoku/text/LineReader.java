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
final class LineReader {
    /** The first line ending seen, or this system's. */
    String ending = System.lineSeparator();
    long lineCount;
    private final Reader reader;
    private final boolean utf16;
    private final boolean typed;
    private final char[] buffer = new char[1 << 16];
    private final char[] line = new char[Line.MAX_LENGTH + 1];
    private final List<Line> ahead = new ArrayList<>();
    private int position;
    /** -1 at the end of the stream. */
    private int filled;

    LineReader(InputStream in, boolean typed) throws IOException {
        this.typed = typed;
        InputStream bytes = new BufferedInputStream(in);
        bytes.mark(2);
        int first = bytes.read();
        filled = Math.min(first, 0);
        // The byte-order mark is FF FE or FE FF.
        utf16 = first >= 0xFE && bytes.read() == (first ^ 1);
        bytes.reset();
        // Other files are read byte for character, since only a whole line can tell UTF-8 from Windows-1252.
        reader = new InputStreamReader(bytes, utf16 ? StandardCharsets.UTF_16 : StandardCharsets.ISO_8859_1);
    }

    /** The line that many lines ahead without its indentation, or Line.END. Of one that is too long, the start. */
    Line peek(int distance) throws IOException {
        while (ahead.size() <= distance && hasMore()) {
            ahead.add(readLine());
        }
        return distance < ahead.size() ? ahead.get(distance) : Line.END;
    }

    Line next() throws IOException {
        return peek(0) == Line.END ? Line.END : ahead.remove(0);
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
        while (hasMore() && buffer[position] != '\n' && buffer[position] != '\r') {
            char c = buffer[position++];
            allBits |= c;
            if (length < line.length && (length > 0 || c != ' ')) {
                line[length++] = c;
            }
        }
        String end = take("\r").concat(take("\n"));
        if (++lineCount == 1 && !end.isEmpty()) {
            ending = end;
        }
        String text = new String(line, 0, length);
        return new Line(lineCount, allBits < 0x80 || length == line.length ? text : decode(text));
    }

    /** The character if it comes next, or else nothing. */
    private String take(String character) throws IOException {
        String taken = hasMore() && buffer[position] == character.charAt(0) ? character : "";
        position += taken.length();
        return taken;
    }

    private boolean hasMore() throws IOException {
        if (position == filled) {
            position = 0;
            filled = reader.read(buffer);
        }
        return position < filled;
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
        return text.replaceAll("[\uFEFF\u200B]", "").replaceAll("\\p{Z}", " ").replaceFirst("^ +", "");
    }
}
