package sudoku;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The entry point: solves the named files, standard input, or whatever the user picks in a JFileChooser. */
public final class Main {
    static final int SOLVED = 0;
    static final int NO_SOLUTION = 1;
    static final int BAD_INPUT = 2;
    static final int STOPPED = 3;

    private static final int INPUT_LOOKS = 20;
    private static final int MILLIS_PER_LOOK = 10;

    private Main() { }

    public static void main(String[] args) {
        // Not System.out, which hides a closed pipe.
        Terminal terminal = new Terminal(new FileOutputStream(FileDescriptor.out), System.err,
                Terminal.systemCharset());
        Progress progress = new Progress(terminal);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                progress.printUnfinished();
            }
        });
        System.exit(run(args, System.in, terminal, progress));
    }

    /** Returns the exit status. */
    static int run(String[] args, InputStream in, Terminal terminal, Progress progress) {
        try {
            return run(new Options(args), in, terminal, progress);
        } catch (BadInputException e) {
            terminal.errorAtOnce(e.getMessage() + " (see --help)");
            return BAD_INPUT;
        } catch (UncheckedIOException e) {
            // Whoever closes a pipe has seen enough, and wants no message.
            if (!String.valueOf(e.getCause().getMessage()).contains("pipe")) {
                terminal.errorAtOnce("cannot write the output: " + e.getCause().getMessage());
            }
            return STOPPED;
        } catch (IllegalStateException | OutOfMemoryError e) {
            terminal.errorAtOnce("cannot go on: " + e.getMessage());
            return STOPPED;
        } finally {
            progress.finish();
        }
    }

    private static int run(Options options, InputStream in, Terminal terminal, Progress progress)
            throws BadInputException {
        if (options.help) {
            terminal.println(String.join(System.lineSeparator(), Options.HELP));
            terminal.flush();
            return SOLVED;
        }
        if (options.inputs.isEmpty() && isWaiting(in)) {
            options.inputs.add(Options.STANDARD_INPUT);
        }
        boolean choosing = options.inputs.isEmpty();
        if (choosing || options.window) {
            Chooser.requireDisplay();
        }
        if (choosing && !options.inputs.addAll(Chooser.choose(null))) {
            return SOLVED;
        }
        Runner runner = new Runner(options, in, terminal, progress);
        if (!options.trace) {
            progress.start();
        }
        // A double-clicked jar has no console, so what it prints would vanish.
        if (options.window || choosing && !Terminal.isInteractive()) {
            terminal.makeOutputOptional();
            return Viewer.show(runner, options);
        }
        return runner.run(options.inputs, null);
    }

    /** Java cannot tell whether standard input is redirected, so this looks briefly for bytes and never blocks. */
    private static boolean isWaiting(InputStream in) {
        try {
            for (int look = 0; look < INPUT_LOOKS && in.available() == 0; look++) {
                Thread.sleep(MILLIS_PER_LOOK);
            }
            return in.available() > 0;
        } catch (IOException | InterruptedException e) {
            return false;
        }
    }
}
