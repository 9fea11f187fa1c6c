package sudoku.console;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;

/** An output and its encoding. On Windows a console is OEM; a file or pipe is ANSI, which PowerShell takes for OEM. */
public final class EncodedStream {
    /** A Windows 7 console can fail on a larger write. */
    private static final int MAX_WRITE = 8192;

    final Charset charset;
    private final OutputStream stream;

    public EncodedStream(OutputStream stream, Charset charset) {
        this.stream = new BufferedOutputStream(stream, MAX_WRITE);
        this.charset = charset;
    }

    /** The encoding of "stdout" or "stderr". JDK 8 does not know Windows's name for UTF-8. */
    static Charset systemCharset(String stream) {
        String name = System.getProperty(stream + ".encoding", System.getProperty("sun." + stream + ".encoding"));
        try {
            return Charset.forName("cp65001".equalsIgnoreCase(name) ? "UTF-8" : name);
        } catch (IllegalArgumentException e) {
            return Charset.defaultCharset();
        }
    }

    /** The user's text, with whatever would control the terminal or turn into "?" written as its code. */
    String printable(String text) {
        StringBuilder safe = new StringBuilder();
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int c = text.codePointAt(at);
            String character = new String(Character.toChars(c));
            boolean controls = Character.isISOControl(c) || c >= 0x2028 && c <= 0x202E || c >= 0x2066 && c <= 0x2069;
            boolean encodes = c < 0x80 || charset.newEncoder().canEncode(character);
            safe.append(controls || !encodes ? String.format("<U+%04X>", c) : character);
        }
        return safe.toString();
    }

    void write(byte[] bytes) throws IOException {
        for (int start = 0; start < bytes.length; start += MAX_WRITE) {
            stream.write(bytes, start, Math.min(MAX_WRITE, bytes.length - start));
        }
    }

    void flush() throws IOException {
        stream.flush();
    }
}
