package sudoku.console;

import java.util.Optional;
import sudoku.Tally;

/** How one solver's search of one puzzle ended. */
public final class Result {
    public final Solver solver;
    public final Tally tally;
    public final ExitStatus status;
    public final Optional<int[]> solution;
    final Optional<SelectionCounter> selections;
    final long millis;

    Result(Solver solver, Tally tally, ExitStatus status, Optional<int[]> solution,
            Optional<SelectionCounter> selections, long millis) {
        this.solver = solver;
        this.tally = tally;
        this.status = status;
        this.solution = solution;
        this.selections = selections;
        this.millis = millis;
    }

    /** The line that the handout asks for (rule 11). */
    public String counts() {
        String attempts = Layout.count(tally.attempted()) + " assignments attempted, ";
        String placed = Layout.count(tally.placed()) + " placed";
        String effort = solver.countsAttempts() ? attempts + placed : solver.effort(tally);
        return effort + ", " + Layout.count(millis) + " ms";
    }
}
