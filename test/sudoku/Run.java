package sudoku;

import static org.junit.Assert.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import sudoku.console.EncodedStream;
import sudoku.console.Terminal;

/** One run of the real command line inside this JVM, and what it printed. */
public final class Run {
    public final int status;
    public final String rawOut;
    /** With "\n" line endings on every system. */
    public final String out;
    public final String err;

    /** At a console, a person types the input and sees the output. */
    public Run(InputStream in, Charset charset, boolean atConsole, String... args) {
        ByteArrayOutputStream outBytes = new ByteArrayOutputStream();
        ByteArrayOutputStream errBytes = new ByteArrayOutputStream();
        status = status(new Terminal(in, new EncodedStream(outBytes, charset), new EncodedStream(errBytes, charset),
                atConsole), args);
        rawOut = new String(outBytes.toByteArray(), charset);
        out = rawOut.replace("\r\n", "\n");
        err = new String(errBytes.toByteArray(), charset).replace("\r\n", "\n");
    }

    /** The arguments are separated by spaces. */
    public static Run of(String input, String args) {
        return new Run(stream(input), StandardCharsets.UTF_8, false, args.isEmpty() ? new String[0] : args.split(" "));
    }

    public static int status(Terminal terminal, String... args) {
        return Main.run(args, terminal).code;
    }

    public static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    public static void assertHas(String text, String... parts) {
        int from = 0;
        for (String part : parts) {
            from = text.indexOf(part, from);
            assertTrue("'" + part + "', in order, in:\n" + text, from >= 0);
        }
    }

    /** A report without its times, which differ from run to run. */
    public static String withoutTimes(String report) {
        return report.replaceAll("(?m), [\\d,]+ ms$", "").replaceAll("(?m)^([a-z]+( +[\\d,]+){2}) +[\\d,]+", "$1");
    }

    public List<String> lines() {
        return Arrays.asList(out.split("\n"));
    }

    /** A column of one row of CSV output; row 0 is the header. */
    public String csv(int row, String column) {
        return lines().get(row).split(",", -1)[Arrays.asList(lines().get(0).split(",")).indexOf(column)];
    }
}
