package sudoku;

import java.util.Collections;
import java.util.List;
import sudoku.console.Crash;
import sudoku.console.ExitStatus;
import sudoku.console.Options;
import sudoku.console.Runner;
import sudoku.console.Terminal;
import sudoku.console.UsageException;
import sudoku.window.Chooser;
import sudoku.window.Display;
import sudoku.window.Viewer;

/** The entry point: if no file is named, opens a JFileChooser (rule 3); then solves, and prints to the console. */
public final class Main {
    private Main() { }

    public static void main(String[] args) {
        // On older Windows JDKs the usual sort can crash a JFileChooser (JDK-8305072).
        // The JDK reads this switch only once, at its first sort, so it is set before anything else.
        System.setProperty("java.util.Arrays.useLegacyMergeSort", "true");
        System.exit(run(args, Terminal.ofThisProcess()).code);
    }

    static ExitStatus run(String[] args, Terminal terminal) {
        try {
            return Options.asksForHelp(args) ? Options.printHelp(terminal) : solve(new Options(args), terminal);
        } catch (UsageException e) {
            terminal.error(e.getMessage() + " (see --help)");
            return ExitStatus.BAD_INPUT;
        } catch (Terminal.OutputFailed e) {
            return ExitStatus.STOPPED;
        } catch (RuntimeException | Error e) {
            // If a crash were left to the JVM, it would exit with 1, which means "no solution".
            return Crash.of(e).report(terminal);
        }
    }

    private static ExitStatus solve(Options options, Terminal terminal) throws UsageException {
        List<String> files = options.files;
        boolean window = options.window;
        if (files.isEmpty() && meansStandardInput(options, terminal)) {
            files = Collections.singletonList(Options.STANDARD_INPUT);
        } else if (files.isEmpty()) {
            Display.prepare();
            files = Chooser.choose();
            // A double-clicked jar has no console, so what it prints would vanish.
            window |= !terminal.interactive;
        }
        if (files.isEmpty()) {
            return ExitStatus.SOLVED;
        }
        if (window) {
            Display.prepare();
            return Viewer.solveAndShow(files, options, terminal);
        }
        return Runner.solveAndPrint(files, options, terminal);
    }

    /**
     * Whether a run that names no file should read standard input, rather than open the chooser. A double-click or an
     * IDE gives a pipe that stays silent, so a silent pipe is read only where a chooser would be of no use.
     */
    private static boolean meansStandardInput(Options options, Terminal terminal) {
        if (terminal.interactive) {
            return false;
        }
        return options.isForPrograms() || terminal.hasInputWaiting() || !Display.exists();
    }
}
