package sudoku.console;

import java.util.Optional;
import sudoku.Agent;
import sudoku.Rules;
import sudoku.Tally;

/** One solver at work on one puzzle. Progress watches it while it runs. */
final class Search {
    final NamedPuzzle input;
    private final Solver solver;
    private final Tally tally;
    private final long startNanos = System.nanoTime();

    Search(NamedPuzzle input, Solver solver, Tally tally) {
        this.input = input;
        this.solver = solver;
        this.tally = tally;
    }

    Result run(Options options) {
        Optional<Agent> agent = solver.agent(options.reverse);
        // Counting selections slows the search, so it is done only where the report will show them.
        Optional<SelectionCounter> counter = agent.isPresent() && options.format == Options.Format.REPORT
                ? Optional.of(new SelectionCounter(agent.get())) : Optional.empty();
        try {
            Optional<int[]> solution = solver.solve(input.puzzle, counter.isPresent() ? counter : agent, tally);
            long millis = millis();
            if (solution.isPresent() && !Rules.isSolution(input.puzzle, solution.get())) {
                throw new IllegalStateException("its answer breaks the rules");
            }
            ExitStatus status = solution.isPresent() ? ExitStatus.SOLVED : ExitStatus.NO_SOLUTION;
            return new Result(solver, tally, status, solution, counter, millis);
        } catch (LimitedTally.Stopped e) {
            return new Result(solver, tally, ExitStatus.STOPPED, Optional.empty(), counter, millis());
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
}
