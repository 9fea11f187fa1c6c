package sudoku.fast;

import java.util.ArrayList;
import java.util.List;
import sudoku.Puzzle;
import sudoku.Tally;

/**
 * The fast solver for 9x9. Like PropagatingSolver it fills a cell with one digit left, and a digit's last place in
 * a unit (a hidden single). It alone also finds locked candidates: places in a box that all lie in one row or
 * column rule the digit out of the rest of that line, and the other way round.
 *
 * <p>For each digit it keeps the set of cells where the digit can still go, one bit a cell in reading order.
 * A band (three rows) is 27 bits, so a set is two longs: the low half has bands 0 and 1, the high half band 2.
 * Masks are written in octal, where a numeral is a triad (a row's three cells in one box) and three are a row.
 *
 * <p>Within a band, a digit takes three triads that share no row and no box. So a triad is useless unless the
 * other two rows can hold the digit in the other two boxes. The same goes for the columns of a stack of boxes.
 * That one test, made on the whole grid with a few shifts, finds every locked candidate and hidden single.
 */
final class BandSolver {
    static final int SIZE = 9;
    /** The most guesses to make. The hardest proper puzzles take fewer, and PropagatingSolver does better on others. */
    private static final int PATIENCE = 2000;

    private static final int LOW_CELLS = 54;
    private static final int BAND = 0777_777_777;
    private static final int ROW = 0777;
    private static final long TRIAD_STARTS = 0111_111_111_111_111_111L;
    private static final long TOP_ROWS = 0000_000_777_000_000_777L;
    private static final int ROW_STARTS = 0001_001_001;
    private static final long LOW_ROW_STARTS = 0001_001_001_001_001_001L;

    // A state is one array, so that a guess copies it in one move. Each set is a low and a high half.
    /** At digit * STRIDE + PLACES: where the digit is or can go. */
    private static final int PLACES = 0;
    /** At digit * STRIDE + UNSURE: those of its places where it is not yet certain to be. */
    private static final int UNSURE = 2;
    private static final int STRIDE = 4;
    /** The cells that have no digit yet. */
    private static final int OPEN = SIZE * STRIDE;
    /** The open cells with two digits left, as of the latest propagation. */
    private static final int PAIRS = OPEN + 2;
    /** Not a set of cells: a bit for each digit whose places have changed since it was last narrowed. */
    private static final int CHANGED = PAIRS + 2;

    /** PEERS[2 * cell] and the entry after it: the other cells of the cell's row, column and box. */
    private static final long[] PEERS = new long[2 * SIZE * SIZE];

    static {
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            int boxCorner = cell / 27 * 27 + cell % SIZE / 3 * 3;
            for (int i = 0; i < SIZE; i++) {
                int[] peers = {cell / SIZE * SIZE + i, cell % SIZE + i * SIZE, boxCorner + i / 3 * SIZE + i % 3};
                for (int peer : peers) {
                    PEERS[2 * cell + half(peer)] |= (peer == cell) ? 0 : bit(peer);
                }
            }
        }
    }

    private final List<int[]> solutions;
    private final int cap;
    private final Tally guesses;
    /** states[depth] = the state after that many guesses. They are reused: allocating costs more than copying. */
    private final List<long[]> states = new ArrayList<>();

    BandSolver(List<int[]> solutions, int cap, Tally guesses) {
        this.solutions = solutions;
        this.cap = cap;
        this.guesses = guesses;
    }

    /** Adds the puzzle's solutions, once. Returns false if PATIENCE runs out, which leaves the count unfinished. */
    boolean solve(Puzzle puzzle) {
        states.add(start(puzzle));
        int patience = PATIENCE;
        for (int depth = 0; depth >= 0 && solutions.size() < cap;) {
            long[] state = states.get(depth);
            if (!propagate(state)) {
                depth--;
            } else if ((state[OPEN] | state[OPEN + 1]) == 0) {
                solutions.add(toGrid(state));
                depth--;
            } else if (patience-- > 0) {
                guess(state, ++depth);
            } else {
                return false;
            }
        }
        return true;
    }

    private static long[] start(Puzzle puzzle) {
        long[] state = new long[CHANGED + 1];
        addGivens(puzzle, state, 0, LOW_CELLS);
        addGivens(puzzle, state, 1, SIZE * SIZE - LOW_CELLS);
        state[CHANGED] = (1 << SIZE) - 1;
        return state;
    }

    /** Leaves each given as its digit's only place in its row; narrow does the rest. */
    private static void addGivens(Puzzle puzzle, long[] state, int half, int cellCount) {
        // Gathered as bits first, since a branch on each cell could not be predicted.
        long givens = 0;
        for (int bit = 0; bit < cellCount; bit++) {
            givens |= (long) (-puzzle.given(half * LOW_CELLS + bit) >>> 31) << bit;
        }
        for (long cells = givens; cells != 0; cells &= cells - 1) {
            int digit = puzzle.given(half * LOW_CELLS + Long.numberOfTrailingZeros(cells)) - 1;
            state[digit * STRIDE + PLACES + half] |= Long.lowestOneBit(cells);
        }
        state[OPEN + half] = (1L << cellCount) - 1;
        for (int at = half; at < OPEN; at += STRIDE) {
            state[at + PLACES] |= state[OPEN + half] & ~givens & ~wholeRows(state[at + PLACES]);
            state[at + UNSURE] = state[at + PLACES];
        }
    }

    /** Splits the state in two: a deeper copy has a digit in a cell, and the original waits without it. */
    private void guess(long[] state, int depth) {
        int cell = bestCell(state);
        int digit = bestDigit(state, cell);
        guesses.countAttempt(cell, digit + 1, true);
        if (depth == states.size()) {
            states.add(new long[state.length]);
        }
        state[CHANGED] = 1 << digit;
        System.arraycopy(state, 0, states.get(depth), 0, state.length);
        place(states.get(depth), digit, cell);
        state[digit * STRIDE + PLACES + half(cell)] &= ~bit(cell);
    }

    /** Leaves the cell as the digit's only place in three units; narrow then sees that it is certain. */
    private static void place(long[] state, int digit, int cell) {
        state[digit * STRIDE + PLACES] &= ~PEERS[2 * cell];
        state[digit * STRIDE + PLACES + 1] &= ~PEERS[2 * cell + 1];
    }

    /** Draws conclusions until no digit changes. Returns false on a contradiction. */
    private static boolean propagate(long[] state) {
        int changed = (int) state[CHANGED];
        while (changed != 0) {
            for (; changed != 0; changed &= changed - 1) {
                if (!narrow(state, Integer.numberOfTrailingZeros(changed) * STRIDE)) {
                    return false;
                }
            }
            changed = review(state);
            if (changed < 0) {
                return false;
            }
        }
        return true;
    }

    /** Removes one digit's useless places and closes the cells where it is certain. False if it fits nowhere. */
    private static boolean narrow(long[] state, int at) {
        long low = state[at + PLACES] & (state[OPEN] | ~state[at + UNSURE]);
        int high = (int) (state[at + PLACES + 1] & (state[OPEN + 1] | ~state[at + UNSURE + 1]));
        while (true) {
            // Bit 9 * row + 3 * box + band: the digit has a place in that triad.
            long lowTriads = triads(low);
            int triads = (int) (lowTriads | (lowTriads >>> 26) | (triads(high) << 2)) & BAND;
            triads = completable(((triads >> 3) & 0077_077_077) | ((triads << 6) & 0700_700_700),
                    ((triads >> 6) & 0007_007_007) | ((triads << 3) & 0770_770_770));
            low &= ((triads & 0111_111_111) | ((triads & 0222_222_222L) << 26)) * 7;
            high &= ((triads >> 2) & 0111_111_111) * 7;
            // Bit 9 * band + column: the digit has a place in that part of the column.
            long lowColumns = columns(low);
            int columns = (int) (lowColumns | (lowColumns >>> 18) | (columns(high) << 18)) & BAND;
            int useful = columns & completable(((columns >> 1) & 0333_333_333) | ((columns << 2) & 0444_444_444),
                    ((columns >> 2) & 0111_111_111) | ((columns << 1) & 0666_666_666));
            if (useful == columns) {
                break;
            }
            low &= ((useful & ROW) | ((long) (useful & ROW << 9) << 18)) * ROW_STARTS;
            high &= (useful >> 18) * ROW_STARTS;
        }
        // A unit with no place for the digit leaves nothing completable, so by now every band is empty.
        if (high == 0) {
            return false;
        }
        store(state, at, 0, low);
        store(state, at, 1, high);
        return true;
    }

    /** The first bit of each triad that has one of the cells. */
    private static long triads(long cells) {
        return (cells | (cells >> 1) | (cells >> 2)) & TRIAD_STARTS;
    }

    /** In each band's top row, the columns that have one of the band's cells. */
    private static long columns(long cells) {
        return (cells | (cells >> 9) | (cells >> 18)) & TOP_ROWS;
    }

    /**
     * Takes three 3x3 bit matrices, whose rows are 9 bits apart, with their columns rotated by one and by two.
     * Returns the entries for which the other two rows have entries in the other two columns.
     */
    private static int completable(int rotatedOnce, int rotatedTwice) {
        long once = rotatedOnce | ((long) rotatedOnce << 27);
        long twice = rotatedTwice | ((long) rotatedTwice << 27);
        return (int) (((once >>> 9) & (twice >>> 18)) | ((twice >>> 9) & (once >>> 18)));
    }

    private static void store(long[] state, int at, int half, long places) {
        // Subtracting 1 from each row clears its first place; a row with nothing left had only that one.
        long unsure = places & wholeRows(places & (places - LOW_ROW_STARTS));
        state[at + PLACES + half] = places;
        state[at + UNSURE + half] = unsure;
        state[OPEN + half] &= ~places | unsure;
    }

    /** All cells of the rows that have one of the given cells: any of 8 low bits carries into the ninth. */
    private static long wholeRows(long cells) {
        long eightBits = LOW_ROW_STARTS * 0377;
        long ninthBits = ((cells & eightBits) + eightBits) | cells;
        return ((ninthBits >>> 8) & LOW_ROW_STARTS) * ROW;
    }

    /** Counts the digits left in every cell at once. Returns the digits to narrow again, or -1 on a contradiction. */
    private static int review(long[] state) {
        long lowOnce = 0;
        long lowTwice = 0;
        long lowThrice = 0;
        long highOnce = 0;
        long highTwice = 0;
        long highThrice = 0;
        for (int digit = 0; digit < SIZE; digit++) {
            long low = state[digit * STRIDE + UNSURE];
            long high = state[digit * STRIDE + UNSURE + 1];
            lowThrice |= lowTwice & low;
            lowTwice |= lowOnce & low;
            lowOnce |= low;
            highThrice |= highTwice & high;
            highTwice |= highOnce & high;
            highOnce |= high;
        }
        long lowOpen = state[OPEN];
        long highOpen = state[OPEN + 1];
        if (((lowOpen & ~lowOnce) | (highOpen & ~highOnce)) != 0) {
            return -1;
        }
        state[PAIRS] = lowOpen & ~lowThrice;
        state[PAIRS + 1] = highOpen & ~highThrice;
        long lowSingles = lowOpen & ~lowTwice;
        long highSingles = highOpen & ~highTwice;
        // A digit has changed if it is the last one left in a cell, or if another digit took one of its cells.
        int changed = digitsIn(state, lowSingles | ~lowOpen, highSingles | ~highOpen);
        for (int digits = changed; digits != 0; digits &= digits - 1) {
            int at = Integer.numberOfTrailingZeros(digits) * STRIDE;
            if (!keepOnly(state, at, lowSingles) || !keepOnly(state, at + 1, highSingles)) {
                return -1;
            }
        }
        return changed;
    }

    /** Where a cell has only this digit left, clears the rest of its row. False if a row has two such cells. */
    private static boolean keepOnly(long[] state, int at, long singles) {
        long own = state[at + UNSURE] & singles;
        long rows = wholeRows(own);
        state[at + PLACES] &= ~rows | own;
        return Long.bitCount(rows) == SIZE * Long.bitCount(own);
    }

    /** The digits that are unsure in any of the cells. It has no branch, because none could be predicted. */
    private static int digitsIn(long[] state, long low, long high) {
        int digits = 0;
        for (int digit = 0; digit < SIZE; digit++) {
            long common = (state[digit * STRIDE + UNSURE] & low) | (state[digit * STRIDE + UNSURE + 1] & high);
            digits |= (int) (-common >>> 63) << digit;
        }
        return digits;
    }

    /** The two-digit cell (or failing that, any open cell) with the most open peers: a guess there decides most. */
    private static int bestCell(long[] state) {
        int among = (state[PAIRS] | state[PAIRS + 1]) != 0 ? PAIRS : OPEN;
        int best = 0;
        for (int half = 0; half < 2; half++) {
            for (long cells = state[among + half]; cells != 0; cells &= cells - 1) {
                int cell = half * LOW_CELLS + Long.numberOfTrailingZeros(cells);
                best = Math.max(best, (peersIn(state, OPEN, cell) << 8) | cell);
            }
        }
        return best & 0xFF;
    }

    /** The cell's digit that the fewest peers could take instead, which is the likeliest to be right. */
    private static int bestDigit(long[] state, int cell) {
        int best = Integer.MAX_VALUE;
        int digits = cell < LOW_CELLS ? digitsIn(state, bit(cell), 0) : digitsIn(state, 0, bit(cell));
        for (; digits != 0; digits &= digits - 1) {
            int digit = Integer.numberOfTrailingZeros(digits);
            best = Math.min(best, (peersIn(state, digit * STRIDE + UNSURE, cell) << 8) | digit);
        }
        return best & 0xFF;
    }

    private static int peersIn(long[] state, int set, int cell) {
        return Long.bitCount(state[set] & PEERS[2 * cell]) + Long.bitCount(state[set + 1] & PEERS[2 * cell + 1]);
    }

    private static int[] toGrid(long[] state) {
        int[] grid = new int[SIZE * SIZE];
        for (int digit = 0; digit < SIZE; digit++) {
            for (int half = 0; half < 2; half++) {
                for (long cells = state[digit * STRIDE + PLACES + half]; cells != 0; cells &= cells - 1) {
                    grid[half * LOW_CELLS + Long.numberOfTrailingZeros(cells)] = digit + 1;
                }
            }
        }
        return grid;
    }

    /** 0 for a cell of the low half, else 1: the sign bit of the difference, which needs no branch. */
    private static int half(int cell) {
        return (LOW_CELLS - 1 - cell) >>> 31;
    }

    private static long bit(int cell) {
        return 1L << (cell - half(cell) * LOW_CELLS);
    }
}
