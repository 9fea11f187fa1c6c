package sudoku.console;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Watches the running searches from a thread of its own, for the progress line and for Ctrl-C. It reads their
 * tallies without locking, so its counts may lag a little; a lock would slow every attempt.
 */
final class Progress extends Thread implements AutoCloseable {
    private static final int QUIET_MILLIS = 1000;
    private static final int TICK_MILLIS = 250;
    private static final int EXIT_MILLIS = 250;

    private final Terminal terminal;
    private final Queue<Search> searches = new LinkedBlockingQueue<>();

    Progress(Terminal terminal, boolean showLine) {
        this.terminal = terminal;
        setDaemon(true);
        Runtime.getRuntime().addShutdownHook(new Thread(this::onExit));
        if (showLine && terminal.isInteractive()) {
            start();
        }
    }

    void begin(Search search) {
        searches.add(search);
    }

    void end(Search search) {
        searches.remove(search);
    }

    @Override
    public void run() {
        try {
            for (Thread.sleep(QUIET_MILLIS); true; Thread.sleep(TICK_MILLIS)) {
                Search oldest = searches.peek();
                boolean isSlow = oldest != null && oldest.millis() >= QUIET_MILLIS;
                terminal.showProgress(isSlow ? Layout.tail(oldest.countsSoFar(), Terminal.COLUMNS - 1) : "");
            }
        } catch (InterruptedException e) {
            terminal.showProgress("");
        }
    }

    /** Forgets any search that ended by throwing, so that the exit does not report it as stopped by Ctrl-C. */
    @Override
    public void close() {
        searches.clear();
        interrupt();
    }

    /** The JVM waits for this, so the writing is left to another thread: standard error may be a full pipe. */
    private void onExit() {
        interrupt();
        Thread writer = new Thread(this::printUnfinished);
        writer.start();
        try {
            writer.join(EXIT_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The exit finds work under way only after Ctrl-C. */
    private void printUnfinished() {
        terminal.showProgress("");
        for (Search search : searches) {
            terminal.note("sudoku: " + search.input.name() + ": stopped: " + search.countsSoFar());
        }
    }
}
