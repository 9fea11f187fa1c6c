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
        boolean wanted = !options.format.isAnswerOnly() || options.anyCountsAttempts();
        verdict = clash.isPresent() ? Verdict.NONE : wanted ? Verdict.of(input.puzzle) : Verdict.UNKNOWN;
    }

    /** A solvable puzzle of 9x9 or less is never cut short unless the user asks. */
    boolean limitsAttemptsByDefault() {
        return !options.limit.isPresent() && (large || verdict == Verdict.NONE);
    }

    Result run(Solver solver, Terminal terminal, Progress progress) {
        Result result = clash.isPresent() ? Result.ofClash(solver) : search(solver, terminal, progress);
        results.add(result);
        return result;
    }

    private Result search(Solver solver, Terminal terminal, Progress progress) {
        Search search = new Search(input, solver, tally(solver, terminal));
        progress.begin(search);
        Result result = search.run(options);
        progress.end(search);
        return result;
    }

    private Tally tally(Solver solver, Terminal terminal) {
        if (!solver.countsAttempts()) {
            return new LimitedTally(options.limit.orElse(large ? DEFAULT_GUESSES : LimitedTally.NO_LIMIT));
        }
        long limit = limitsAttemptsByDefault() ? DEFAULT_ATTEMPTS : options.limit.orElse(LimitedTally.NO_LIMIT);
        if (!options.trace) {
            return new LimitedTally(limit);
        }
        return new TracingTally(limit, input, solver,
                options.format == Options.Format.CSV ? terminal::traceAside : terminal::println);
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
