package sudoku.console;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.locks.LockSupport;

/** The three standard streams. */
public final class Terminal {
    /** Ends the run when results or a trace cannot be written, as to a closed pipe. It is no crash. */
    public static final class OutputFailed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    static final int COLUMNS = 80;
    private static final int INPUT_LOOKS = 20;
    private static final int NANOS_PER_LOOK = 10_000_000;

    /** Whether a person both types the input and sees the output. */
    public final boolean interactive;
    final InputStream in;
    private final EncodedStream out;
    private final EncodedStream err;
    private boolean outputOptional;
    /** The length of the progress line that is showing. */
    private int progressLength;

    public Terminal(InputStream in, EncodedStream out, EncodedStream err, boolean interactive) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.interactive = interactive;
    }

    /** The process's own streams, but not System.out and System.err, which hide a closed pipe. */
    public static Terminal ofThisProcess() {
        // JDK 22 to 24 would start JLine, which gives a Console even when redirected and stops a background job.
        System.setProperty("jdk.console", "java.base");
        return new Terminal(System.in,
                new EncodedStream(new FileOutputStream(FileDescriptor.out), EncodedStream.systemCharset("stdout")),
                new EncodedStream(new FileOutputStream(FileDescriptor.err), EncodedStream.systemCharset("stderr")),
                System.console() != null);
    }

    /** Looks briefly for bytes on standard input. */
    public boolean hasInputWaiting() {
        for (int look = 0; look < INPUT_LOOKS && bytesWaiting(in) == 0; look++) {
            LockSupport.parkNanos(NANOS_PER_LOOK);
        }
        return bytesWaiting(in) > 0;
    }

    /** How many bytes can be read at once. A device such as Windows's NUL cannot tell, and throws. */
    static int bytesWaiting(InputStream stream) {
        try {
            return stream.available();
        } catch (IOException e) {
            return 0;
        }
    }

    /** From now on a failed write is ignored. A double-clicked jar, for one, has no output to write to. */
    public void makeOutputOptional() {
        outputOptional = true;
    }

    String printable(String text) {
        return out.printable(text);
    }

    /** Writes to standard output. */
    void print(String text) {
        printEncoded(text.getBytes(out.charset));
    }

    void println(String line) {
        print(line + System.lineSeparator());
    }

    void flush() {
        showProgress("");
        try {
            out.flush();
        } catch (IOException e) {
            lostOutput(e);
        }
    }

    /** Writes a message to standard error, under the program's name and after all output so far. */
    public void error(String message) {
        flush();
        note("sudoku: " + message);
    }

    /** Writes a line to standard error, even if the output is stuck behind a full pipe. False if it was lost. */
    synchronized boolean note(String line) {
        showProgress("");
        return writeError(err.printable(line) + System.lineSeparator());
    }

    /** Replaces the progress line. Any other output wipes it first. */
    synchronized void showProgress(String text) {
        if (progressLength > 0 || !text.isEmpty()) {
            writeError("\r" + Layout.repeat(" ", progressLength) + "\r" + text);
            progressLength = text.length();
        }
    }

    /** Ends the run if a line of results or of a trace was not written. A lost error message does not end it. */
    void requireWritten(boolean isWritten) {
        if (!isWritten && !outputOptional) {
            throw new OutputFailed();
        }
    }

    private boolean writeError(String text) {
        try {
            err.write(text.getBytes(err.charset));
            err.flush();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Writes bytes to standard output. Encoding a list's answers from text would add a twentieth to its time. */
    void printEncoded(byte[] bytes) {
        showProgress("");
        try {
            out.write(bytes);
        } catch (IOException e) {
            lostOutput(e);
        }
    }

    /** Reports a failed write, unless a pipe was closed: whoever closes one has seen enough, and wants no message. */
    private void lostOutput(IOException cause) {
        String reason = String.valueOf(cause.getMessage());
        if (!outputOptional && !reason.matches("(?is).*pipe.*")) {
            note("sudoku: cannot write the output: " + reason);
        }
        requireWritten(false);
    }
}
