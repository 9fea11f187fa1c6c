package sudoku;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One run of the real command line, and what it printed. */
final class Run {
    final int status;
    final String rawOut;
    /** With "\n" line endings on every system. */
    final String out;
    final String err;

    Run(InputStream in, Charset charset, String... args) {
        ByteArrayOutputStream outBytes = new ByteArrayOutputStream();
        ByteArrayOutputStream errBytes = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(outBytes, errBytes, charset);
        status = Main.run(args, in, terminal, new Progress(terminal));
        rawOut = new String(outBytes.toByteArray(), charset);
        out = rawOut.replace("\r\n", "\n");
        err = new String(errBytes.toByteArray(), charset).replace("\r\n", "\n");
    }

    /** The arguments are separated by spaces. */
    static Run of(String input, String args) {
        return new Run(stream(input), StandardCharsets.UTF_8, args.isEmpty() ? new String[0] : args.split(" "));
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    /** This JDK's java command, for what only a process of its own can show. */
    static ProcessBuilder java(String... args) {
        List<String> command = new ArrayList<>(Arrays.asList(args));
        command.add(0, new File(System.getProperty("java.home"), "bin/java").getPath());
        return new ProcessBuilder(command);
    }

    List<String> lines() {
        return Arrays.asList(out.split("\n"));
    }

    /** A column of one row of CSV output; row 0 is the header. */
    String csv(int row, String column) {
        return lines().get(row).split(",", -1)[Arrays.asList(lines().get(0).split(",")).indexOf(column)];
    }
}
