package sudoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An agent's whole search of a puzzle that has one solution, measured once. The path to the solution and the
 * cost of refuting each wrong value beside it do not depend on the value order, so they give the attempts
 * that any order would take without another search.
 */
final class SearchTree {
    /** A cell on the path to the solution. */
    static final class Step {
        final int cell;
        final int right;
        /** refutation[value] = the attempts made below that wrong value before it is given up. */
        private final long[] refutation = new long[10];

        Step(int cell, int right) {
            this.cell = cell;
            this.right = right;
        }

        long lost(int fromValue, int toValue) {
            return Arrays.stream(refutation, fromValue, toValue + 1).sum();
        }
    }

    final List<Step> steps = new ArrayList<>();

    SearchTree(Puzzle puzzle, Agent agent) {
        int[] solution = Samples.solve(Solver.FAST, puzzle).solution;
        for (Assignment path = new Assignment(puzzle); !path.isComplete();) {
            int cell = agent.selectUnassignedVariable(path);
            Step step = new Step(cell, solution[cell]);
            for (int value : puzzle.domain()) {
                if (value != step.right && path.isConsistent(cell, value)) {
                    int[] wrong = path.values();
                    wrong[cell] = value;
                    Tally tally = Samples.unlimited();
                    new Backtracker(new Puzzle(puzzle.geometry, puzzle.symbols, wrong), agent, tally)
                            .backtrackingSearch();
                    step.refutation[value] = tally.attempted();
                }
            }
            steps.add(step);
            path.add(cell, step.right);
        }
    }

    /** The order lists the values less 1. */
    long attempts(List<Integer> order) {
        long attempts = 0;
        for (Step step : steps) {
            for (int index : order.subList(0, order.indexOf(step.right - 1) + 1)) {
                attempts += 1 + step.refutation[index + 1];
            }
        }
        return attempts;
    }
}
