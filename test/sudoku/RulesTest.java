package sudoku;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import org.junit.Test;

/** The units of a grid, and the check that judges every answer. */
public class RulesTest {
    private static final Puzzle EMPTY = Samples.parse(Samples.repeat(".", 81));
    private static final Puzzle PUZZLE = Samples.parse(Samples.WIKIPEDIA);

    private final int[] right = Samples.givens(Samples.parse(Samples.SOLUTION));

    @Test
    public void acceptsTheSolution() {
        assertTrue(Rules.isSolution(PUZZLE, right));
    }

    @Test
    public void refusesAGridThatIsNotFullOfValues() {
        assertFalse(Rules.isSolution(PUZZLE, Arrays.copyOf(right, 80)));
        for (int stranger : new int[] {0, 10, 41}) {
            assertFalse(Rules.isSolution(EMPTY, Arrays.stream(right).map(v -> v == 9 ? stranger : v).toArray()));
        }
    }

    @Test
    public void refusesAChangedGiven() {
        int[] renamed = Arrays.stream(right).map(value -> 10 - value).toArray();
        assertTrue(Rules.isSolution(EMPTY, renamed));
        assertFalse(Rules.isSolution(PUZZLE, renamed));
    }

    @Test
    public void refusesAGridThatDiffersFromAnyOneGiven() {
        for (int cell = 0; cell < right.length; cell++) {
            int[] givens = new int[right.length];
            givens[cell] = right[cell] % 9 + 1;
            assertFalse("cell " + cell, Rules.isSolution(Samples.withGivens(EMPTY, givens), right));
        }
    }

    @Test
    public void refusesARepeatInARowAColumnOrABox() {
        for (int other : new int[] {1, 9}) {
            int[] swapped = right.clone();
            swapped[0] = right[other];
            swapped[other] = right[0];
            assertFalse("rows or columns", Rules.isSolution(EMPTY, swapped));
        }
        int[] latinSquare = new int[81];
        Arrays.setAll(latinSquare, cell -> (cell / 9 + cell % 9) % 9 + 1);
        assertFalse("boxes", Rules.isSolution(EMPTY, latinSquare));
    }

    @Test
    public void boxesAreNearSquareAndWide() {
        assertArrayEquals(new int[] {0, 1, 2, 6, 7, 8}, new Geometry(6).units()[12]);
        assertEquals(3, new Geometry(12).boxHeight());
        assertEquals(6, new Geometry(24).boxWidth());
    }
}
