package sudoku.console;

import java.io.PrintWriter;
import java.io.StringWriter;

/** A fault in the code, as in a student's own agent. It ends the run, and says nothing about the puzzle. */
public final class Crash extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Crash(String culprit, Throwable cause) {
        super(culprit + " crashed: " + cause, cause);
    }

    /** Only a crash within a search knows its puzzle and solver. */
    public static Crash of(Throwable thrown) {
        return thrown instanceof Crash ? (Crash) thrown : new Crash("the program", thrown);
    }

    /** Prints the message and the stack trace on standard error, even if standard output is closed. */
    public ExitStatus report(Terminal terminal) {
        terminal.makeOutputOptional();
        terminal.error(getMessage());
        StringWriter trace = new StringWriter();
        getCause().printStackTrace(new PrintWriter(trace));
        for (String line : trace.toString().split("\\R")) {
            terminal.note(line.replace("\t", "    "));
        }
        return ExitStatus.STOPPED;
    }
}
