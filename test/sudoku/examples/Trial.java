package sudoku.examples;

import java.util.Locale;
import sudoku.Agent;
import sudoku.Assignment;
import sudoku.Backtracker;
import sudoku.Puzzle;
import sudoku.Tally;

/** One row of Compare's table: a search that is stopped at a cap on its attempts, and whose branching is counted. */
final class Trial extends Tally {
    /** The constructor of Backtracker, or of an example that extends it. */
    interface Search {
        Backtracker of(Puzzle puzzle, Agent agent, Tally tally);
    }

    /** Ends a search that has reached the cap. */
    private static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final String name;
    private final Search search;
    private final Agent agent;
    private final long cap;
    /** How many of the selected cells had several legal values, as in the program's report. */
    private long branching;

    Trial(String name, Search search, Agent agent, long cap) {
        this.name = name;
        this.search = search;
        this.agent = agent;
        this.cap = cap;
    }

    void print(Puzzle puzzle) {
        String outcome = run(puzzle);
        System.out.printf(Locale.US, "%-33s %,11d %,10d %,10d%s%n", name, attempted(), placed(), branching, outcome);
    }

    private String run(Puzzle puzzle) {
        try {
            return search.of(puzzle, this::select, this).backtrackingSearch().isPresent() ? "" : " no solution";
        } catch (Stopped e) {
            return " stopped";
        }
    }

    private int select(Assignment assignment) {
        int cell = agent.selectUnassignedVariable(assignment);
        if (assignment.remainingValues(cell) > 1) {
            branching++;
        }
        return cell;
    }

    @Override
    public void countAttempt(int cell, int value, boolean accepted) {
        if (attempted() == cap) {
            throw new Stopped();
        }
        super.countAttempt(cell, value, accepted);
    }
}
