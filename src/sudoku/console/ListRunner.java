package sudoku.console;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** Answers puzzles on all cores with one solver, and prints them in input order. Only a few are held at a time. */
final class ListRunner implements InputReader.Listener {
    /** Puzzles go to other threads in batches, as handing one over costs more than solving an easy one. */
    private static final int BATCH_SIZE = 256;
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int MAX_BATCHES = Math.min(4 * CORES, 32);
    /** How long a run waits before it starts workers. Until then, the JVM's compiler needs the other cores. */
    private static final long WARM_UP_NANOS = 350_000_000;

    private final Options options;
    private final boolean fast;
    private final Terminal terminal;
    private final Progress progress;
    private final View printer;
    private final long startNanos = System.nanoTime();
    private final ExecutorService workers = Executors.newFixedThreadPool(CORES);
    private final Queue<FutureTask<Batch>> submitted = new ArrayDeque<>();
    private Batch filling = new Batch();
    private ExitStatus status = ExitStatus.SOLVED;

    /** Puzzles that one thread solves in a row. It yields either the plain lines or the comparisons. */
    private final class Batch implements Runnable {
        private final List<NamedPuzzle> inputs = new ArrayList<>();
        private final List<Comparison> comparisons = new ArrayList<>();
        private Optional<byte[]> plainLines = Optional.empty();

        @Override
        public void run() {
            if (fast && options.format == Format.LINE && !options.limit.isPresent()) {
                plainLines = PlainLines.answer(inputs);
            }
            if (plainLines.isPresent()) {
                return;
            }
            for (NamedPuzzle input : inputs) {
                Comparison comparison = new Comparison(input, !fast);
                Search search = new Search(comparison, options.solvers.get(0), options, terminal);
                comparison.results.add(progress.watch(search));
                comparisons.add(comparison);
            }
        }
    }

    ListRunner(Options options, Terminal terminal, Progress progress, View printer) {
        this.options = options;
        this.terminal = terminal;
        this.progress = progress;
        this.printer = printer;
        fast = !options.anyCountsAttempts();
    }

    ExitStatus run(List<String> paths) {
        try {
            new InputReader(options, terminal, this).read(paths);
            return status;
        } finally {
            workers.shutdownNow();
        }
    }

    @Override
    public void accept(NamedPuzzle input) {
        filling.inputs.add(input);
        // A puzzle that may take long ends its batch, so that the next one goes to another core.
        if (filling.inputs.size() == BATCH_SIZE || !fast || Limits.isLarge(input.puzzle)) {
            submitAndPrintUntil(MAX_BATCHES);
        }
    }

    @Override
    public void refuse(String name, String reason) {
        catchUp();
        printer.refused(name, reason);
        terminal.flush();
        status = status.and(ExitStatus.BAD_INPUT);
    }

    @Override
    public void catchUp() {
        submitAndPrintUntil(0);
        terminal.flush();
    }

    private void submitAndPrintUntil(int pending) {
        if (!filling.inputs.isEmpty()) {
            FutureTask<Batch> task = new FutureTask<>(filling, filling);
            submitted.add(task);
            if (fast && System.nanoTime() - startNanos < WARM_UP_NANOS) {
                task.run();
            } else {
                workers.execute(task);
            }
            filling = new Batch();
        }
        try {
            while (submitted.size() > pending) {
                print(submitted.remove().get());
            }
        } catch (ExecutionException e) {
            throw Crash.of(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void print(Batch batch) {
        for (Comparison comparison : batch.comparisons) {
            printer.began(comparison);
            printer.finished(comparison, comparison.results.get(0));
            status = status.and(comparison.exitStatus());
        }
        if (batch.plainLines.isPresent()) {
            terminal.printEncoded(batch.plainLines.get());
        }
        terminal.flush();
    }
}
