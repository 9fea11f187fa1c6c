package sudoku.fast;

import java.util.ArrayList;
import java.util.List;
import sudoku.Puzzle;
import sudoku.Tally;

/** Solves with whichever propagating solver suits the puzzle. */
public final class FastSolver {
    private FastSolver() { }

    /** Returns the solutions, up to the cap. The tally counts guesses. Only a 9x9's givens may clash. */
    public static List<int[]> solve(Puzzle puzzle, int cap, Tally guesses) {
        List<int[]> solutions = new ArrayList<>(2);
        if (puzzle.geometry().size() != BandSolver.SIZE || !new BandSolver(solutions, cap, guesses).solve(puzzle)) {
            solutions.clear();
            new PropagatingSolver(puzzle.geometry(), solutions, cap, guesses).solve(puzzle);
        }
        return solutions;
    }
}
