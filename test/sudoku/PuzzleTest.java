package sudoku;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.util.Arrays;
import org.junit.Test;

/** How a puzzle writes its givens and its solutions. */
public class PuzzleTest {
    private static final int[] GIVENS = {1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4};

    private static Puzzle withSymbols(String... symbols) {
        return new Puzzle(new Geometry(4), Arrays.asList(symbols), GIVENS);
    }

    private static String lines(String... rows) {
        return String.join(System.lineSeparator(), rows);
    }

    @Test
    public void showsItsGivensInItsOwnSymbols() {
        assertEquals(lines("N - - -", "- - E -", "- S - -", "- - - W"), withSymbols("N", "E", "S", "W").toString());
    }

    @Test
    public void removingAGivenLeavesTheOriginalAsItWas() {
        Puzzle puzzle = withSymbols("N", "E", "S", "W");
        assertEquals(lines("N - - -", "- - - -", "- S - -", "- - - W"), puzzle.withoutGiven(6).toString());
        assertEquals(2, puzzle.given(6));
        assertEquals("a blank stays blank", puzzle.toString(), puzzle.withoutGiven(1).toString());
    }

    @Test
    public void aBlankNeverLooksLikeASymbol() {
        assertEquals(lines("+ -- -- --", "-- -- - --", "-- * -- --", "-- -- -- /"),
                withSymbols("+", "-", "*", "/").toString());
    }

    @Test
    public void aSolutionReadsTheSameInAnyOrderOfTheDomain() {
        Puzzle descending = Samples.parse(Samples.WIKIPEDIA).withDomain(Arrays.asList("987654321".split("")));
        int[] solution = new Backtracker(descending, new MrvAgent(), new Tally()).backtrackingSearch().get();
        assertEquals(Samples.SOLUTION, descending.format(solution).replaceAll("\\s", ""));
    }

    @Test
    public void aGridThatDoesNotFitIsRefused() {
        Puzzle puzzle = withSymbols("N", "E", "S", "W");
        assertEquals("81 values for 16 cells",
                assertThrows(IllegalArgumentException.class, () -> puzzle.format(new int[81])).getMessage());
        int[] grid = GIVENS.clone();
        grid[1] = 5;
        assertEquals("value 5 is not in 1..4",
                assertThrows(IllegalArgumentException.class, () -> puzzle.format(grid)).getMessage());
    }
}
