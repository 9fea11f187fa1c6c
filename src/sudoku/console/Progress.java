package sudoku.console;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Watches the running searches from a thread of its own, for the progress line and for Ctrl-C. It reads their
 * tallies without locking, so its counts may lag a little; a lock would slow every attempt.
 */
final class Progress implements AutoCloseable {
    private static final int QUIET_MILLIS = 1000;
    private static final int TICK_MILLIS = 250;

    private final Terminal terminal;
    private final boolean showsLine;
    private final Queue<Search> searches = new LinkedBlockingQueue<>();
    private final Thread watcher = new Thread(this::showUntilInterrupted);
    private final Thread shutdownHook = new Thread(this::stopWatching);

    Progress(Terminal terminal, boolean showsLine) {
        this.terminal = terminal;
        this.showsLine = showsLine && terminal.interactive;
    }

    /** Starts the watching thread, which runs until close is called. */
    void start() {
        Runtime.getRuntime().addShutdownHook(shutdownHook);
        watcher.setDaemon(true);
        watcher.start();
    }

    Result watch(Search search) {
        searches.add(search);
        Result result = search.run();
        searches.remove(search);
        return result;
    }

    private void showUntilInterrupted() {
        try {
            Thread.sleep(QUIET_MILLIS);
            while (true) {
                Search oldest = searches.peek();
                boolean isSlow = showsLine && oldest != null && oldest.millis() >= QUIET_MILLIS;
                terminal.showProgress(isSlow ? Layout.tail(oldest.countsSoFar(), Terminal.COLUMNS - 1) : "");
                Thread.sleep(TICK_MILLIS);
            }
        } catch (InterruptedException e) {
            terminal.showProgress("");
            // Only after Ctrl-C is there work under way.
            for (Search search : searches) {
                terminal.note("sudoku: " + search.input.name() + ": stopped: " + search.countsSoFar());
            }
        }
    }

    /** Forgets any search that ended by throwing, so that it is not reported as stopped by Ctrl-C. */
    @Override
    public void close() {
        searches.clear();
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException shuttingDown) {
            return;
        }
        stopWatching();
    }

    /** Ends the watching thread. The JVM's exit waits for that, but briefly, as standard error may be a full pipe. */
    private void stopWatching() {
        watcher.interrupt();
        try {
            watcher.join(TICK_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
