package sudoku.console;

import java.util.List;
import java.util.Optional;
import sudoku.Agent;
import sudoku.Backtracker;
import sudoku.InterferenceGraph;
import sudoku.Puzzle;
import sudoku.Rules;
import sudoku.Tally;
import sudoku.fast.FastSolver;

/** One solver's search of one puzzle, and how it ended. Where the givens clash, it ends without a search. */
public final class Result {
    public final Solver solver;
    public final Tally tally;
    public ExitStatus status = ExitStatus.NO_SOLUTION;
    public Optional<int[]> solution = Optional.empty();
    /** Counted for the agents, and only where the report will show them. */
    Optional<SelectionCounter> selections = Optional.empty();
    long millis;

    Result(Solver solver, Tally tally) {
        this.solver = solver;
        this.tally = tally;
    }

    /** The line that the handout asks for (rule 11). */
    public String counts() {
        return (solver == Solver.FAST ? guesses()
                : Text.count(tally.attempted()) + " assignments attempted, " + Text.count(tally.placed()) + " placed")
                + ", " + Text.count(millis) + " ms";
    }

    String guesses() {
        return Text.count(tally.attempted()) + (tally.attempted() == 1 ? " guess" : " guesses");
    }

    /** Runs the search and has its answer verified. */
    void search(Puzzle puzzle, Options options) {
        long start = System.nanoTime();
        try {
            solution = solve(puzzle, options);
            status = solution.isPresent() ? ExitStatus.SOLVED : ExitStatus.NO_SOLUTION;
        } catch (LimitedTally.Stopped e) {
            status = ExitStatus.STOPPED;
        }
        millis = Math.round((System.nanoTime() - start) / 1e6);
        if (solution.isPresent() && !Rules.isSolution(puzzle, solution.get())) {
            throw new IllegalStateException("the answer of solver " + solver.key() + " breaks the rules");
        }
    }

    private Optional<int[]> solve(Puzzle puzzle, Options options) {
        if (solver == Solver.COLOR) {
            return InterferenceGraph.solve(puzzle, tally);
        }
        if (solver == Solver.FAST) {
            List<int[]> solutions = FastSolver.solve(puzzle, 1, tally);
            return solutions.isEmpty() ? Optional.empty() : Optional.of(solutions.get(0));
        }
        Agent agent = solver.agent(options.reverse).get();
        if (options.format == Options.Format.REPORT) {
            selections = Optional.of(new SelectionCounter(agent));
            agent = selections.get();
        }
        return new Backtracker(puzzle, agent, tally).backtrackingSearch();
    }
}
