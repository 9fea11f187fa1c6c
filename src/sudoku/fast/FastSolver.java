package sudoku.fast;

import java.util.ArrayList;
import java.util.List;
import sudoku.Puzzle;
import sudoku.Tally;

/** Solves with whichever propagating solver suits the puzzle. */
public final class FastSolver {
    private FastSolver() { }

    /** Returns all the solutions, or as many as the cap. The givens must not clash. The tally counts guesses. */
    public static List<int[]> solve(Puzzle puzzle, int cap, Tally guesses) {
        List<int[]> solutions = new ArrayList<>(2);
        if (puzzle.geometry().size() != BandSolver.SIZE || !new BandSolver(solutions, cap, guesses).solve(puzzle)) {
            solutions.clear();
            new PropagatingSolver(puzzle.geometry(), solutions, cap, guesses).solve(puzzle);
        }
        return solutions;
    }

    /** One grid, or none where that would take long. The givens may clash, and then the grid is no solution. */
    public static List<int[]> tryNineByNine(Puzzle puzzle) {
        List<int[]> solutions = new ArrayList<>(1);
        new BandSolver(solutions, 1, new Tally()).solve(puzzle);
        return solutions;
    }
}
