package sudoku.text;

import static sudoku.text.Cases.BOTTOMLESS;
import static sudoku.text.Cases.FIGURE_2;
import static sudoku.text.Cases.FOUR;
import static sudoku.text.Cases.HEX;
import static sudoku.text.Cases.P;
import static sudoku.text.Cases.SIX;
import static sudoku.text.Cases.SPARE;
import static sudoku.text.Cases.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import sudoku.Samples;

/** Files that state the size of their grid or of its boxes. */
final class SizedFiles {
    private static final Cases CASES = new Cases();

    private SizedFiles() { }

    static List<Object[]> cases() {
        boxSizes();
        fourByFourOrBox();
        boxSizesInASheet();
        oneLineUnderAHeader();
        return CASES.rows;
    }

    private static void boxSizes() {
        CASES.add("the size of a 4x4's boxes", "2 2\n" + grid(FOUR, " ", "0"), FOUR);
        CASES.add("the size of a 6x6's boxes", "2 3\n" + grid(SIX, " ", "0"), SIX);
        CASES.add("the size of a 9x9's boxes", "3 3\n" + grid(P, " ", "0"), P);
        CASES.add("the size of a 16x16's boxes", "4 4\n" + grid(HEX, " ", "."), HEX);
    }

    private static void fourByFourOrBox() {
        CASES.add("4 4 as width and height", "4 4\n" + grid(FOUR, " ", "0"), FOUR);
        CASES.add("4 4 above a 4x4 on one line", "4 4\n" + FOUR + "\nq " + FOUR.replaceAll("(.)", "$1 "), FOUR, FOUR);
        int[] givens = Samples.givens(Samples.random(16, 0, new Random(4)));
        // Cut small, such a row is 17 characters, of which two are 1.
        Arrays.setAll(givens, cell -> givens[cell] == 1 || givens[cell] == 12 || cell >= 32 ? givens[cell] : 0);
        String rows = Arrays.toString(givens).replaceAll("[\\[\\],]", "").replaceAll("((\\d+ ){16})", "$1\n");
        String cells = Samples.line(givens, Samples.numbers(1, 16));
        CASES.add("4 4 above a 16x16 in numbers", "4 4\n" + rows, cells);
        CASES.add("the same with commas", "4 4\n" + rows.replace(" \n", "\n").replace(' ', ','), cells);
    }

    private static void boxSizesInASheet() {
        String size = "3,3,,,,,,,\n";
        for (String blank : new String[] {"", "0"}) {
            String first = size + grid(P, ",", blank);
            String second = size + grid(FIGURE_2, ",", blank);
            CASES.add("3,3 above each grid, with the blank " + blank, first + SPARE + second + first, P, FIGURE_2, P);
            CASES.add("the same with tabs and " + blank, (first + second).replace(',', '\t'), P, FIGURE_2);
            CASES.add("2,3 above a 6x6, with the blank " + blank, "2,3,,,,\n" + grid(SIX, ",", blank), SIX);
        }
        CASES.add("3,3 above a sheet that lost its empty last row",
                size + grid(BOTTOMLESS, ",", "").replace(SPARE, ""), "!line 1" + Cases.CLASH);
        CASES.add("2,3 as a row of a 9x9", grid("23......." + P.substring(9), ",", ""), "23......." + P.substring(9));
    }

    private static void oneLineUnderAHeader() {
        String header = "6\n6\n1,2,3,4,5,6\n";
        CASES.add("a 6x6 on a line", header + SIX.replace('.', '-') + "\n" + SIX + " easy\n" + P, SIX, SIX, P);
        CASES.add("the same, short of a cell", header + SIX.substring(1), "!line 4: found 35 cells.*expected 36");
        CASES.add("a 6x6 on a line with no header", SIX, "!line 1: found 36 cells.*expected 81");
    }
}
