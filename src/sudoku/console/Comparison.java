package sudoku.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.Rules;
import sudoku.Tally;

/** One puzzle, what is known of it before any search, and the results of the chosen solvers so far. */
public final class Comparison {
    /** A few seconds' work, for searches that might otherwise take years. */
    static final long DEFAULT_ATTEMPTS = 25_000_000;
    private static final long DEFAULT_GUESSES = 100_000;

    public final NamedPuzzle input;
    public final Optional<String> clash;
    public final Verdict verdict;
    final List<Result> results = new ArrayList<>();
    private final Options options;
    private final boolean large;

    Comparison(NamedPuzzle input, Options options) {
        this.input = input;
        this.options = options;
        large = input.puzzle.geometry().size() > 9;
        clash = Rules.findClash(input.puzzle);
        // A lone answer from the fast solver shows no verdict, and finding one would double its work.
        boolean wanted = !options.format.isAnswerOnly() || !options.usesOnly(Solver.FAST);
        verdict = clash.isPresent() ? Verdict.NONE : wanted ? Verdict.of(input.puzzle) : Verdict.UNKNOWN;
    }

    /** A solvable puzzle of 9x9 or less is never cut short unless the user asks. */
    long limit(Solver solver) {
        if (solver == Solver.FAST) {
            return options.limit.orElse(large ? DEFAULT_GUESSES : LimitedTally.NO_LIMIT);
        }
        return options.limit.orElse(large || verdict == Verdict.NONE ? DEFAULT_ATTEMPTS : LimitedTally.NO_LIMIT);
    }

    Result run(Solver solver, Terminal terminal, Progress progress) {
        Tally tally = !options.trace || solver == Solver.FAST ? new LimitedTally(limit(solver))
                : new TracingTally(limit(solver), input, solver,
                        options.format == Options.Format.CSV ? terminal::printAside : terminal::println);
        Result result = new Result(solver, tally);
        if (!clash.isPresent()) {
            Progress.Search search = new Progress.Search(input, solver, tally);
            progress.begin(search);
            result.search(input.puzzle, options);
            progress.end(search);
        }
        results.add(result);
        return result;
    }

    /** Once a puzzle is known to have no solution, it does not matter that a solver was stopped. */
    ExitStatus exitStatus() {
        boolean unsolvable = verdict == Verdict.NONE;
        ExitStatus status = ExitStatus.SOLVED;
        for (Result result : results) {
            unsolvable |= result.status == ExitStatus.NO_SOLUTION;
            status = status.and(result.status);
        }
        return unsolvable ? ExitStatus.NO_SOLUTION : status;
    }
}
