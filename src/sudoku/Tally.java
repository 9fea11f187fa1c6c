package sudoku;

/** Counts the attempts of one search, and stops the search at its limit or when its thread is interrupted. */
final class Tally {
    static final long NO_LIMIT = Long.MAX_VALUE;
    /** Milliseconds of work, yet rare enough that the JVM compiles the search as if there were no checkpoints. */
    private static final int ATTEMPTS_PER_CHECKPOINT = 1 << 18;

    /** Is told of every attempt. */
    interface Observer {
        void attempted(int variable, int value, boolean accepted);
    }

    /** Unwinds a search that was cut short, so that it cannot be taken for one that found no solution. */
    static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final long limit;
    private final Observer observer;
    private long attempted;
    private long placed;
    /** All rare work waits for this count, so that an ordinary attempt pays for one comparison. */
    private long nextCheckpoint;

    /** The observer may be null. */
    Tally(long limit, Observer observer) {
        this.limit = limit;
        this.observer = observer;
    }

    void countAttempt(int variable, int value, boolean accepted) {
        if (attempted == nextCheckpoint) {
            checkpoint(variable, value, accepted);
        }
        attempted++;
        if (accepted) {
            placed++;
        }
    }

    private void checkpoint(int variable, int value, boolean accepted) {
        if (attempted == limit || Thread.currentThread().isInterrupted()) {
            throw new Stopped();
        }
        if (observer != null) {
            observer.attempted(variable, value, accepted);
        }
        nextCheckpoint = Math.min(limit, attempted + (observer == null ? ATTEMPTS_PER_CHECKPOINT : 1));
    }

    /** Every value offered, rejected ones included: the handout's measure. */
    long attempted() {
        return attempted;
    }

    /** The attempts that were accepted, whether or not they were undone later. */
    long placed() {
        return placed;
    }
}
