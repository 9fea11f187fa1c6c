package sudoku.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.Rules;

/** One puzzle, and the results of the chosen solvers so far. The extension answers what they leave open. */
public final class Comparison {
    public final NamedPuzzle input;
    public final Optional<String> clash;
    final List<Result> results = new ArrayList<>();
    private final Extension extension;
    /** Whether a verdict is sought. For the fast solver's answer alone it would be the same search again. */
    private final boolean hasVerdict;

    Comparison(NamedPuzzle input, boolean hasVerdict) {
        this.input = input;
        this.hasVerdict = hasVerdict;
        clash = Rules.findClash(input.puzzle);
        extension = new Extension(input.puzzle);
    }

    public Verdict verdict() {
        boolean isRefuted = clash.isPresent() || count(ExitStatus.NO_SOLUTION) > 0;
        return isRefuted ? Verdict.NONE_BY_SEARCH : extension.verdict();
    }

    /** The clash or the verdict, as a sentence. */
    public String summary() {
        return clash.isPresent() ? "No solution: " + clash.get() + "." : verdict().sentence;
    }

    /** The extension's solution, sought only if all chosen solvers were stopped and it was not one of them. */
    public Optional<int[]> extensionsSolution() {
        boolean isNeeded = count(ExitStatus.STOPPED) == results.size()
                && results.stream().allMatch(result -> result.solver.countsAttempts());
        return isNeeded ? extension.solution() : Optional.empty();
    }

    /** Once a puzzle is known to have no solution, it does not matter that a solver was stopped. */
    ExitStatus exitStatus() {
        if (count(ExitStatus.STOPPED) == 0) {
            return count(ExitStatus.NO_SOLUTION) > 0 ? ExitStatus.NO_SOLUTION : ExitStatus.SOLVED;
        }
        return hasVerdict && verdict().isUnsolvable() ? ExitStatus.NO_SOLUTION : ExitStatus.STOPPED;
    }

    private long count(ExitStatus status) {
        return results.stream().filter(result -> result.status == status).count();
    }
}
