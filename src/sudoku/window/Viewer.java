package sudoku.window;

import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.Timer;
import sudoku.console.Comparison;
import sudoku.console.Crash;
import sudoku.console.ExitStatus;
import sudoku.console.Layout;
import sudoku.console.Options;
import sudoku.console.Result;
import sudoku.console.Runner;
import sudoku.console.Terminal;
import sudoku.console.View;

/** The window: a list of the puzzles opened so far, a Page for the selected one, and a button for more. */
public final class Viewer implements View {
    /** A list may be of any length, so only its latest puzzles stay. */
    private static final int MAX_PAGES = 500;

    private final Options options;
    private final Terminal terminal;
    private final ExecutorService searcher = Executors.newSingleThreadExecutor();
    private final CompletableFuture<ExitStatus> closed = new CompletableFuture<>();
    private final JFrame frame = new JFrame("Sudoku");
    private final JComboBox<Page> pages = new JComboBox<>();
    private final JPanel pageHolder = new JPanel(new BorderLayout());
    private final ProblemStrip problems = new ProblemStrip();
    /** The status belongs to the searcher's thread; the fields after it belong to the event thread. */
    private ExitStatus status = ExitStatus.SOLVED;
    private Future<?> running;
    private Page latest;
    private long pageCount;

    private Viewer(List<String> paths, Options options, Terminal terminal) {
        this.options = options;
        this.terminal = terminal;
        JButton open = new JButton("Open another puzzle...");
        open.setMnemonic('O');
        open.addActionListener(event -> solve(Chooser.choose()));
        pages.addActionListener(event -> turnPage());
        JPanel bar = new JPanel(new BorderLayout(12, 0));
        bar.setBorder(BorderFactory.createEmptyBorder(8, 12, 8, 12));
        bar.add(pages, BorderLayout.CENTER);
        bar.add(open, BorderLayout.EAST);
        pageHolder.setPreferredSize(Page.sizeFor(options.solvers));
        frame.add(bar, BorderLayout.NORTH);
        frame.add(pageHolder, BorderLayout.CENTER);
        frame.add(problems, BorderLayout.SOUTH);
        frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                running.cancel(true);
                searcher.execute(() -> closed.complete(status));
                searcher.shutdown();
                // A search stops at once, but a read from standard input cannot be interrupted.
                Timer patience = new Timer(1000, tick -> closed.complete(ExitStatus.STOPPED));
                patience.setRepeats(false);
                patience.start();
            }
        });
        frame.pack();
        Rectangle usable = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setSize(Math.min(frame.getWidth(), usable.width), Math.min(frame.getHeight(), usable.height));
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        solve(paths);
    }

    /** Prints as usual, and shows the window until it is closed. */
    public static ExitStatus solveAndShow(List<String> paths, Options options, Terminal terminal) {
        terminal.makeOutputOptional();
        return CompletableFuture.supplyAsync(() -> new Viewer(paths, options, terminal), EventQueue::invokeLater)
                .join().closed.join();
    }

    private void solve(List<String> paths) {
        if (paths.isEmpty()) {
            return;
        }
        if (running != null) {
            running.cancel(true);
            pages.setSelectedItem(latest);
        }
        // The old problems go once the run that was just cancelled can add no more.
        searcher.execute(() -> EventQueue.invokeLater(problems::clear));
        running = searcher.submit(() -> status = status.and(run(paths)));
    }

    private ExitStatus run(List<String> paths) {
        try {
            return Runner.solveAndPrint(paths, options, terminal, this);
        } catch (RuntimeException | Error e) {
            Crash crash = Crash.of(e);
            EventQueue.invokeLater(() -> show(crash));
            return crash.report(terminal);
        }
    }

    private void show(Crash crash) {
        problems.append(crash.getMessage());
        if (latest != null) {
            latest.markCrashed();
        }
    }

    @Override
    public void refused(String name, String reason) {
        EventQueue.invokeLater(() -> problems.append(new File(name).getName() + ": " + reason));
    }

    @Override
    public void skippedEmpty(String name) {
        refused(name, "skipped, as it is empty");
    }

    @Override
    public void began(Comparison comparison) {
        EventQueue.invokeLater(() -> add(new Page(label(comparison.input.name()), comparison, options.solvers)));
    }

    @Override
    public void finished(Comparison comparison, Result result) {
        EventQueue.invokeLater(() -> latest.addResult(result));
    }

    /** The extension may take a while, so it is asked here and not on the event thread. */
    @Override
    public void ended(Comparison comparison) {
        String summary = comparison.summary();
        boolean isUnsolvable = comparison.verdict().isUnsolvable();
        Optional<int[]> extensionsSolution = comparison.extensionsSolution();
        EventQueue.invokeLater(() -> latest.conclude(summary, isUnsolvable, extensionsSolution));
    }

    /** The number comes first, so that Swing never takes a file name for HTML. */
    private String label(String name) {
        return ++pageCount + ".  " + Layout.tail(new File(name).getName(), 60);
    }

    private void add(Page page) {
        boolean following = pages.getSelectedItem() == latest;
        latest = page;
        pages.addItem(latest);
        if (following) {
            pages.setSelectedItem(latest);
        }
        if (pages.getItemCount() > MAX_PAGES) {
            pages.removeItemAt(0);
        }
    }

    private void turnPage() {
        pageHolder.removeAll();
        if (pages.getSelectedIndex() >= 0) {
            pageHolder.add(pages.getItemAt(pages.getSelectedIndex()));
        }
        pageHolder.revalidate();
        pageHolder.repaint();
    }
}
