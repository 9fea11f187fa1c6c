package sudoku.console;

import java.util.Optional;
import sudoku.Agent;
import sudoku.Puzzle;
import sudoku.Rules;
import sudoku.Tally;

/** One solver at work on one puzzle, within its limit. Progress watches it while it runs. */
final class Search {
    final NamedPuzzle input;
    private final Comparison comparison;
    private final Solver solver;
    private final Options options;
    private final long limit;
    private final Tally tally;
    private final long startNanos;

    Search(Comparison comparison, Solver solver, Options options, Terminal terminal) {
        this.comparison = comparison;
        this.solver = solver;
        this.options = options;
        input = comparison.input;
        Puzzle puzzle = input.puzzle;
        limit = options.limit.orElse(
                solver.countsAttempts() ? Limits.attempts(puzzle, options.isForPrograms()) : Limits.guesses(puzzle));
        tally = options.trace && solver.countsAttempts()
                ? new TracingTally(limit, this::isWorthGoingOn, input, solver, line -> trace(line, terminal))
                : new LimitedTally(limit, this::isWorthGoingOn);
        startNanos = System.nanoTime();
    }

    /** Where the givens clash, no search is made. */
    Result run() {
        if (comparison.clash.isPresent()) {
            return new Result(solver, tally, Optional.empty(), Optional.empty(), Optional.empty(), 0);
        }
        Optional<Agent> agent = solver.agent(options.reverse);
        // Counting selections slows the search, so it is done only where the report will show them.
        Optional<SelectionCounter> counter = agent.isPresent() && options.format == Format.REPORT
                ? Optional.of(new SelectionCounter(agent.get())) : Optional.empty();
        try {
            Optional<int[]> solution = solver.solve(input.puzzle, counter.isPresent() ? counter : agent, tally);
            long millis = millis();
            if (solution.isPresent() && !Rules.isSolution(input.puzzle, solution.get())) {
                throw new IllegalStateException("its answer breaks the rules");
            }
            return new Result(solver, tally, solution, Optional.empty(), counter, millis);
        } catch (LimitedTally.Stopped e) {
            return new Result(solver, tally, Optional.empty(), Optional.of(whyStopped()), counter, millis());
        } catch (Terminal.OutputFailed e) {
            throw e;
        } catch (RuntimeException | Error e) {
            throw new Crash(input.name() + ": the solver " + solver.key(), e);
        }
    }

    long millis() {
        return Math.round((System.nanoTime() - startNanos) / 1e6);
    }

    String countsSoFar() {
        String placed = solver.countsAttempts() ? " and " + Layout.count(tally.placed()) + " placed" : "";
        return solver.title + ", " + solver.effort(tally) + placed + " so far";
    }

    /** Whether to lift the limit that has been reached. That never changes the attempts, just whether they go on. */
    private boolean isWorthGoingOn() {
        return !options.limit.isPresent() && !Limits.isLarge(input.puzzle) && !comparison.verdict().isUnsolvable();
    }

    private Stop whyStopped() {
        boolean wasInterrupted = tally.attempted() != limit;
        if (wasInterrupted) {
            return Stop.INTERRUPTED;
        }
        if (options.limit.isPresent()) {
            return Stop.GIVEN_LIMIT;
        }
        if (Limits.isLarge(input.puzzle)) {
            return Stop.LARGE_GRID;
        }
        return comparison.verdict() == Verdict.NONE ? Stop.REFUTED_BY_EXTENSION : Stop.REFUTED_BY_SEARCH;
    }

    private void trace(String line, Terminal terminal) {
        if (options.format == Format.CSV) {
            terminal.requireWritten(terminal.note(line));
        } else {
            terminal.println(line);
        }
    }
}
