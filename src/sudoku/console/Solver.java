package sudoku.console;

import java.util.Locale;
import java.util.Optional;
import sudoku.Agent;
import sudoku.Backtracker;
import sudoku.BruteForceAgent;
import sudoku.InterferenceGraph;
import sudoku.MrvAgent;
import sudoku.Puzzle;
import sudoku.Tally;
import sudoku.fast.FastSolver;

/**
 * The solvers that --solver can name: how each solves, and what it counts.
 *
 * <p>To offer your own agent as "--solver degree", put Degree.java in package sudoku, add this entry above MRV, and
 * rebuild. All searches share the one instance, on several threads at once, so it should keep no state.
 *
 * <pre>
 *   DEGREE("Degree agent", new sudoku.Degree()),
 * </pre>
 */
public enum Solver {
    MRV("MRV agent", new MrvAgent()),
    BRUTE("Brute-force agent", new BruteForceAgent()),
    COLOR("Graph colorer") {
        @Override
        Optional<int[]> solve(Puzzle puzzle, Optional<? extends Agent> unusedAgent, Tally tally) {
            return InterferenceGraph.solve(puzzle, tally);
        }
    },
    FAST("Fast solver (extension)") {
        @Override
        Optional<int[]> solve(Puzzle puzzle, Optional<? extends Agent> unusedAgent, Tally tally) {
            return FastSolver.solve(puzzle, 1, tally).stream().findFirst();
        }

        @Override
        public boolean countsAttempts() {
            return false;
        }
    };

    public final String title;
    private final Optional<Agent> agent;

    Solver(String title, Agent agent) {
        this.title = title;
        this.agent = Optional.of(agent);
    }

    Solver(String title) {
        this.title = title;
        agent = Optional.empty();
    }

    /** The solver's name on the command line and in tables. */
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The solver's agent, or nothing for a solver that has a search of its own. */
    Optional<Agent> agent(boolean reversed) {
        return this == BRUTE && reversed ? Optional.of(BruteForceAgent.reversed()) : agent;
    }

    /** The agent is passed back in so that the caller can wrap it, and count what it selects. */
    Optional<int[]> solve(Puzzle puzzle, Optional<? extends Agent> chosen, Tally tally) {
        return new Backtracker(puzzle, chosen.get(), tally).backtrackingSearch();
    }

    /** False for a solver that propagates and counts guesses, which cannot be traced or compared with attempts. */
    public boolean countsAttempts() {
        return true;
    }

    /** What the solver's tally has counted, as in "1,000 attempts". */
    String effort(Tally tally) {
        if (tally.attempted() == 1) {
            return countsAttempts() ? "1 attempt" : "1 guess";
        }
        return Layout.count(tally.attempted()) + (countsAttempts() ? " attempts" : " guesses");
    }
}
