package sudoku.console;

import java.util.function.BooleanSupplier;
import sudoku.Tally;

/** A tally that stops its search at a limit, or when its thread is interrupted. */
class LimitedTally extends Tally {
    /** Checkpoints are milliseconds apart, yet so rare that the JVM compiles the search as if there were none. */
    private static final int ATTEMPTS_PER_CHECKPOINT = 1 << 18;

    /** Unwinds a search that was cut short, so that it cannot be taken for one that found no solution. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final BooleanSupplier isWorthGoingOn;
    private long limit;
    private long nextCheckpoint;

    LimitedTally(long limit) {
        this(limit, () -> false);
    }

    /** At the limit, the tally asks isWorthGoingOn once whether to lift it. */
    LimitedTally(long limit, BooleanSupplier isWorthGoingOn) {
        this.limit = limit;
        this.isWorthGoingOn = isWorthGoingOn;
    }

    @Override
    public void countAttempt(int variable, int value, boolean accepted) {
        if (attempted() == nextCheckpoint) {
            checkpoint();
        }
        super.countAttempt(variable, value, accepted);
    }

    private void checkpoint() {
        if (attempted() == limit && isWorthGoingOn.getAsBoolean()) {
            limit = Limits.NONE;
        }
        if (attempted() == limit || Thread.currentThread().isInterrupted()) {
            throw new Stopped();
        }
        nextCheckpoint = Math.min(limit, attempted() + ATTEMPTS_PER_CHECKPOINT);
    }
}
