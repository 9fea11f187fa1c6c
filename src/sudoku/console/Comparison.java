package sudoku.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import sudoku.Rules;
import sudoku.Tally;

/** One puzzle, what is known of it, and the results of the chosen solvers so far. */
public final class Comparison {
    public final NamedPuzzle input;
    public final Optional<String> clash;
    final List<Result> results = new ArrayList<>();
    private final Options options;
    private final boolean large;
    /** The window reads it from another thread. */
    private volatile Verdict verdict;

    Comparison(NamedPuzzle input, Options options) {
        this.input = input;
        this.options = options;
        large = Limits.isLarge(input.puzzle);
        clash = Rules.findClash(input.puzzle);
        // A lone answer from the fast solver shows no verdict, and finding one would double its work.
        boolean wanted = !options.format.isAnswerOnly() || options.anyCountsAttempts();
        verdict = clash.isPresent() ? Verdict.NONE : wanted ? Verdict.of(input.puzzle) : Verdict.UNKNOWN;
    }

    public Verdict verdict() {
        return verdict;
    }

    /** The clash or the verdict, as a sentence. */
    public String summary() {
        return clash.map(cause -> "No solution: " + cause + ".").orElse(verdict.sentence);
    }

    /** The limit that applies without --limit. A solvable puzzle of 9x9 or less has none. */
    OptionalLong defaultAttemptLimit() {
        if (large || verdict == Verdict.NONE) {
            return OptionalLong.of(Limits.attempts(input.puzzle, options.isForPrograms()));
        }
        return OptionalLong.empty();
    }

    /** For a search that was stopped. Above 9x9 a higher limit seldom helps, but propagation does. */
    public String advice(Result result) {
        boolean isStoppedAgent = result.status == ExitStatus.STOPPED && result.solver.countsAttempts();
        return large && isStoppedAgent ? "; try --solver fast" : "";
    }

    /** Where the givens clash, no search is made. */
    Result run(Solver solver, Terminal terminal, Progress progress) {
        Result result = new Result(solver, new Tally(), ExitStatus.NO_SOLUTION, Optional.empty(), Optional.empty(), 0);
        if (!clash.isPresent()) {
            result = progress.watch(new Search(input, solver, tally(solver, terminal)), options);
        }
        results.add(result);
        if (verdict == Verdict.UNKNOWN && result.status == ExitStatus.NO_SOLUTION) {
            verdict = Verdict.NONE_BY_SEARCH;
        }
        return result;
    }

    private Tally tally(Solver solver, Terminal terminal) {
        if (!solver.countsAttempts()) {
            return new LimitedTally(options.limit.orElse(Limits.guesses(input.puzzle)));
        }
        long limit = options.limit.orElse(defaultAttemptLimit().orElse(Limits.NONE));
        if (!options.trace) {
            return new LimitedTally(limit);
        }
        return new TracingTally(limit, input, solver, options.format != Options.Format.CSV ? terminal::println
                : line -> terminal.requireWritten(terminal.note(line)));
    }

    /** Once a puzzle is known to have no solution, it does not matter that a solver was stopped. */
    ExitStatus exitStatus() {
        ExitStatus status = ExitStatus.SOLVED;
        for (Result result : results) {
            status = status.and(result.status);
        }
        return verdict.isUnsolvable() ? ExitStatus.NO_SOLUTION : status;
    }
}
