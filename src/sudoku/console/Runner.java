package sudoku.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Takes every puzzle of the input through the chosen solvers, one at a time, telling the views as it goes. */
public final class Runner implements InputReader.Listener {
    private final Options options;
    private final Terminal terminal;
    private final Progress progress;
    private final List<View> views;
    private ExitStatus status = ExitStatus.SOLVED;

    private Runner(Options options, Terminal terminal, Progress progress, List<View> views) {
        this.options = options;
        this.terminal = terminal;
        this.progress = progress;
        this.views = views;
    }

    /** Solves the input and prints the results, which any windows show too. Interrupting the thread stops the run. */
    public static ExitStatus solveAndPrint(List<String> paths, Options options, Terminal terminal, View... windows) {
        List<View> views = new ArrayList<>(Arrays.asList(windows));
        views.add(options.format.printer(terminal, options.solvers, options.values, options.reverse));
        try (Progress progress = new Progress(terminal, !options.trace)) {
            progress.start();
            ExitStatus status = options.format.isAnswerOnly && !options.trace && windows.length == 0
                    ? new ListRunner(options, terminal, progress, views.get(0)).run(paths)
                    : new Runner(options, terminal, progress, views).run(paths);
            return Thread.currentThread().isInterrupted() ? ExitStatus.STOPPED : status;
        }
    }

    private ExitStatus run(List<String> paths) {
        new InputReader(options, terminal, this).read(paths);
        views.forEach(View::allEnded);
        terminal.flush();
        return status;
    }

    @Override
    public void accept(NamedPuzzle input) {
        Comparison comparison = new Comparison(input, !options.format.isAnswerOnly || options.anyCountsAttempts());
        views.forEach(view -> view.began(comparison));
        for (Solver solver : options.solvers) {
            views.forEach(view -> view.solving(comparison, solver));
            terminal.flush();
            Result result = progress.watch(new Search(comparison, solver, options, terminal));
            comparison.results.add(result);
            views.forEach(view -> view.finished(comparison, result));
        }
        views.forEach(view -> view.ended(comparison));
        terminal.flush();
        status = status.and(comparison.exitStatus());
    }

    @Override
    public void skipEmpty(String name) {
        views.forEach(view -> view.skippedEmpty(name));
    }

    @Override
    public void refuse(String name, String reason) {
        views.forEach(view -> view.refused(name, reason));
        terminal.flush();
        status = status.and(ExitStatus.BAD_INPUT);
    }
}
