package sudoku.console;

import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;

/** Standard input that says once what it is waiting for. In an IDE or Git Bash, the keyboard looks like any pipe. */
final class PasteReminder extends FilterInputStream {
    static final String HOW_TO_FINISH = "To finish, press "
            + (File.separatorChar == '\\' ? "Ctrl-Z and then Enter" : "Ctrl-D") + ". A file can be named instead.";
    private static final int SILENCE_MILLIS = 1000;

    private final Terminal terminal;
    private volatile boolean reminded;

    PasteReminder(Terminal terminal) {
        super(terminal.in);
        this.terminal = terminal;
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        if (reminded || Terminal.bytesWaiting(in) > 0) {
            return super.read(bytes, start, length);
        }
        Thread countdown = new Thread(this::remindAfterSilence);
        countdown.start();
        try {
            return super.read(bytes, start, length);
        } finally {
            countdown.interrupt();
        }
    }

    /** Prints the reminder after a silence, unless input comes first and interrupts this thread. */
    private void remindAfterSilence() {
        try {
            Thread.sleep(SILENCE_MILLIS);
        } catch (InterruptedException inputCame) {
            return;
        }
        reminded = true;
        terminal.note("Waiting for standard input: paste a puzzle, and end it with an empty line.");
        terminal.note(HOW_TO_FINISH);
    }
}
