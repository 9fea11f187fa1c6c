package sudoku.console;

import java.util.Optional;
import sudoku.Puzzle;
import sudoku.Rules;
import sudoku.fast.FastSolver;

/** What the fast solver says of one puzzle. It does no work until it is asked, and none twice. */
final class Extension {
    private final Puzzle puzzle;
    private Optional<Verdict> verdict = Optional.empty();
    private Optional<int[]> solution = Optional.empty();
    private boolean hasSoughtSolution;

    Extension(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    Verdict verdict() {
        if (!verdict.isPresent()) {
            verdict = Optional.of(countSolutions());
        }
        return verdict.get();
    }

    Optional<int[]> solution() {
        if (!hasSoughtSolution) {
            hasSoughtSolution = true;
            solution = solve().filter(grid -> Rules.isSolution(puzzle, grid));
        }
        return solution;
    }

    private Verdict countSolutions() {
        try {
            int count = FastSolver.solve(puzzle, 2, new LimitedTally(Limits.verdictGuesses(puzzle))).size();
            return count == 0 ? Verdict.NONE : count == 1 ? Verdict.ONE : Verdict.MANY;
        } catch (LimitedTally.Stopped e) {
            return Verdict.UNKNOWN;
        }
    }

    private Optional<int[]> solve() {
        try {
            return FastSolver.solve(puzzle, 1, new LimitedTally(Limits.guesses(puzzle))).stream().findFirst();
        } catch (LimitedTally.Stopped e) {
            return Optional.empty();
        }
    }
}
