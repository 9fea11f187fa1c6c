package sudoku.console;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static sudoku.Run.assertHas;

import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.lang.ref.WeakReference;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.Timeout;
import sudoku.Run;
import sudoku.Samples;

/** What a person at a console sees, and what a Windows console needs. */
public class TerminalTest {
    /** Not a test of speed: it turns a hang into a failure. */
    @Rule
    public final Timeout hang = Timeout.seconds(60);

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final PipedOutputStream keyboard = new PipedOutputStream();

    private Terminal terminal(OutputStream stdout, Charset errorCharset, boolean atConsole) throws IOException {
        return new Terminal(new PipedInputStream(keyboard), new EncodedStream(stdout, StandardCharsets.UTF_8),
                new EncodedStream(err, errorCharset), atConsole);
    }

    private static void await(ByteArrayOutputStream stream, String text) throws InterruptedException {
        while (!stream.toString().contains(text)) {
            Thread.sleep(10);
        }
    }

    @Test
    public void typedRowsAreAskedForAndAnsweredAtOnceWithNoProgressLine() throws Exception {
        Terminal terminal = terminal(out, StandardCharsets.UTF_8, true);
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(() -> Run.status(terminal, "--color"),
            job -> new Thread(job).start());
        await(err, "To finish, press Ctrl-");
        keyboard.write(Samples.rows(Samples.WIKIPEDIA, "\n").getBytes(StandardCharsets.US_ASCII));
        keyboard.flush();
        await(out, Samples.rows(Samples.SOLUTION, "\n"));
        // Long enough for the progress line to appear if it were going to.
        Thread.sleep(1400);
        keyboard.close();
        assertEquals(0, (int) status.join());
        assertFalse(err.toString().contains("so far") || err.toString().contains("Waiting"));
    }

    @Test
    public void aKeyboardThatIsAPipeIsToldOnceToEndWithAnEmptyLine() throws Exception {
        Terminal terminal = terminal(out, StandardCharsets.UTF_8, false);
        keyboard.write(Samples.rows(Samples.WIKIPEDIA, "\n").getBytes(StandardCharsets.US_ASCII));
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(() -> Run.status(terminal, "--color"),
            job -> new Thread(job).start());
        await(err, "paste a puzzle, and end it with an empty line");
        await(err, "A file can be named instead.");
        keyboard.write('\n');
        keyboard.flush();
        await(out, Samples.rows(Samples.SOLUTION, "\n"));
        // Long enough for a second reminder to appear if it were going to.
        Thread.sleep(1400);
        keyboard.close();
        assertEquals(0, (int) status.join());
        assertEquals(err.toString(), 2, err.toString().split("\n").length);
        assertHas(err.toString(), "Waiting for standard input", "To finish, press Ctrl-");
    }

    @Test
    public void aLongSearchShowsItsProgressUntilItIsInterrupted() throws Exception {
        Terminal terminal = terminal(out, StandardCharsets.UTF_8, true);
        Thread search = new Thread(() -> Run.status(terminal, "--solver", "brute", "--limit", "999999999999999",
                "puzzles/unsolvable/norvig.txt"));
        search.start();
        await(err, "placed so far");
        search.interrupt();
        search.join();
        assertTrue(err.toString(), err.toString().matches("(?s).*\rBrute-force agent, [\\d,]+ attempts and .*"));
        assertHas(out.toString(), "Stopped");
    }

    /** A shutdown hook that is left behind keeps its run, and with it the terminal, in memory. */
    @Test
    public void aFinishedRunLeavesNothingBehind() throws Exception {
        WeakReference<Terminal> finished = terminalOfAFinishedRun();
        while (finished.get() != null) {
            System.gc();
            Thread.sleep(10);
        }
        assertHas(out.toString(), "175 assignments");
    }

    private WeakReference<Terminal> terminalOfAFinishedRun() throws IOException {
        Terminal terminal = terminal(out, StandardCharsets.UTF_8, false);
        Run.status(terminal, "puzzles/01-warm-up.txt");
        return new WeakReference<>(terminal);
    }

    @Test
    public void noWriteIsLargerThanAWindows7ConsoleTakes() throws IOException {
        Terminal terminal = terminal(new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int start, int length) {
                assertTrue(length + " bytes", length <= 8192);
                out.write(bytes, start, length);
            }
        }, StandardCharsets.UTF_8, false);
        terminal.print(Layout.repeat("1", 100_000));
        Run.status(terminal, "--trace", "puzzles/02-wikipedia.txt");
        assertTrue(out.size() > 1_000_000);
    }

    @Test
    public void aFailedWriteStopsTheRunInAnyLanguage() throws IOException {
        Terminal terminal = terminal(new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("Datenuebergabe unterbrochen");
            }
        }, StandardCharsets.UTF_8, false);
        assertEquals(3, Run.status(terminal, "puzzles/02-wikipedia.txt"));
        assertHas(err.toString(), "cannot write the output: Datenuebergabe unterbrochen");
    }

    @Test
    public void aDeviceThatCannotSayWhatIsWaitingIsStillRead() {
        for (String text : new String[] {"", Samples.WIKIPEDIA}) {
            Run run = new Run(new FilterInputStream(Run.stream(text)) {
                @Override
                public int available() throws IOException {
                    throw new IOException("Access denied");
                }
            }, StandardCharsets.UTF_8, false, "--format", "line", "-");
            assertHas(run.out + run.err, text.isEmpty() ? "it is empty" : Samples.SOLUTION);
        }
    }

    @Test
    public void standardErrorHasItsOwnEncoding() throws IOException {
        Run.status(terminal(out, Charset.forName("IBM437"), false), "caf\u00E9\u732B");
        assertHas(err.toString("IBM437"), "caf\u00E9<U+732B>");
    }

    @Test
    public void aUtf8ConsoleIsKnownByItsWindowsName() {
        System.setProperty("sun.console1.encoding", "cp65001");
        System.setProperty("sun.console2.encoding", "cp437");
        assertEquals(StandardCharsets.UTF_8, EncodedStream.systemCharset("console1"));
        assertEquals("IBM437", EncodedStream.systemCharset("console2").name());
    }
}
