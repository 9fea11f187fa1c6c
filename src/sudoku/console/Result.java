package sudoku.console;

import java.util.Optional;
import sudoku.Puzzle;
import sudoku.Tally;

/** How one solver's search of one puzzle ended. */
public final class Result {
    public final Solver solver;
    public final Tally tally;
    public final ExitStatus status;
    public final Optional<int[]> solution;
    final Optional<Stop> whyStopped;
    final Optional<SelectionCounter> selections;
    final long millis;

    Result(Solver solver, Tally tally, Optional<int[]> solution, Optional<Stop> whyStopped,
            Optional<SelectionCounter> selections, long millis) {
        this.solver = solver;
        this.tally = tally;
        this.solution = solution;
        this.whyStopped = whyStopped;
        this.selections = selections;
        this.millis = millis;
        ExitStatus ifFinished = solution.isPresent() ? ExitStatus.SOLVED : ExitStatus.NO_SOLUTION;
        status = whyStopped.isPresent() ? ExitStatus.STOPPED : ifFinished;
    }

    public boolean metItsLimit() {
        return whyStopped.isPresent() && whyStopped.get() != Stop.INTERRUPTED;
    }

    /** The sentence about a search that was stopped. */
    public String whyStoppedAndAdvice(Puzzle puzzle) {
        return "Stopped " + whyStopped.get().words + advice(puzzle) + ".";
    }

    /** The advice after a stopped search. On a large grid a higher limit seldom helps, but propagation does. */
    String advice(Puzzle puzzle) {
        return Limits.isLarge(puzzle) && solver.countsAttempts() ? "; try --solver fast" : "";
    }

    /** The line that the handout asks for (rule 11). */
    public String counts() {
        String attempts = Layout.count(tally.attempted()) + " assignments attempted, ";
        String placed = Layout.count(tally.placed()) + " placed";
        String effort = solver.countsAttempts() ? attempts + placed : solver.effort(tally);
        return effort + ", " + Layout.count(millis) + " ms";
    }
}
