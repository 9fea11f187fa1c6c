package sudoku;

/**
 * Counts attempted assignments (rule 10). Searches that share a tally add to its counts. A subclass can watch
 * each attempt, or end the search by throwing.
 */
public class Tally {
    private long attempted;
    private long placed;

    /** Counts one attempt. The variable is a cell or a vertex, and the value a number or a color. */
    public void countAttempt(int variable, int value, boolean accepted) {
        attempted++;
        if (accepted) {
            placed++;
        }
    }

    /** Every value offered, rejected ones included: the handout's measure. */
    public final long attempted() {
        return attempted;
    }

    /** The attempts that were accepted, whether or not they were undone later. */
    public final long placed() {
        return placed;
    }
}
