package sudoku.text;

import static org.junit.Assert.assertEquals;
import static sudoku.text.Cases.HEX;
import static sudoku.text.Cases.P;

import java.util.Arrays;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import sudoku.Samples;

/** Each title, above and under each style of puzzle. */
@RunWith(Parameterized.class)
public class TitleTest {
    private final String title;

    public TitleTest(String title) {
        this.title = title + "\n";
    }

    @Parameterized.Parameters(name = "{0}")
    public static Object[] titles() {
        return SampleTitles.ALL;
    }

    private void assertPassedOver(String written, String puzzle) {
        String file = title + written + title + written + title;
        assertEquals(file, Arrays.asList(puzzle, puzzle), Found.of(file));
    }

    @Test
    public void isPassedOverBesideAGrid() {
        for (String grid : new String[] {Cases.GRID, Cases.grid(P, "", "0"), Cases.grid(P, " ", "-"), Cases.SHEET,
            Cases.grid(P, "\t", ""), Cases.framed(P, "."), Cases.banded(Cases.GRID, "\n")}) {
            assertPassedOver(grid, P);
        }
        assertPassedOver(Samples.rows(HEX, "\n"), HEX);
    }

    @Test
    public void isPassedOverBesideAHeaderOrAList() {
        assertPassedOver(Cases.CSP, P);
        assertPassedOver(P + "\n", P);
    }
}
