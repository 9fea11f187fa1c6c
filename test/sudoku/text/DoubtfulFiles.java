package sudoku.text;

import static sudoku.text.Cases.BOTTOMLESS;
import static sudoku.text.Cases.FIGURE_2;
import static sudoku.text.Cases.GRID;
import static sudoku.text.Cases.P;
import static sudoku.text.Cases.SHEET;
import static sudoku.text.Cases.SPARE;
import static sudoku.text.Cases.TOPLESS;
import static sudoku.text.Cases.banded;
import static sudoku.text.Cases.grid;
import static sudoku.text.Cases.labelled;
import static sudoku.text.Cases.markdown;
import static sudoku.text.Cases.renamed;

import java.util.List;
import sudoku.Samples;

/** Files where the reader has to guess, a case each. It gives the likelier reading, and a warning with the line. */
final class DoubtfulFiles {
    private static final Cases CASES = new Cases();

    private DoubtfulFiles() { }

    static List<Object[]> cases() {
        nearlyRows();
        emptyRows();
        unknownStyles();
        lists();
        return CASES.rows;
    }

    private static void nearlyRows() {
        CASES.add("a mistyped extra row above", "53..7.a..\n" + GRID, P, "?line 1: passed over '53..7.a..'");
        CASES.add("a mistyped extra row below", GRID + "....8..7z\n", P, "?line 10: passed over");
        CASES.add("a labelled last row typed twice", labelled(GRID, "ABCDEFGHI", "# @") + "I ....8..79\n", P,
                "?line 10: passed over");
        CASES.add("a second grid cut off", GRID + "\n53..7", P, "?line 11: passed over");
        CASES.add("a title between bands", banded(GRID, "\n").replaceFirst("\n\n", "\nNote\n\n"), P, "?line 4");
        CASES.add("a long note inside a grid", GRID.replace("8...6", Samples.repeat("Some words\n", 9) + "8...6")
                + GRID, P, P, "?line 4: passed over 'Some words' inside a grid");
        CASES.add("eight rows and a rating", GRID.substring(10) + "2.6/1.2/1.2\n", P.substring(9) + "2.61.21.2",
                "?line 9: took this line for a row");
    }

    private static void emptyRows() {
        String bottomless = grid(BOTTOMLESS, ",", "");
        CASES.add("an empty row at either end", SPARE + bottomless, BOTTOMLESS, "?line 2.*two possible readings");
        CASES.add("headings and an empty last row", "1,2,3,4,5,6,7,8,9\n" + bottomless, BOTTOMLESS,
                "?line 2.*two possible readings");
        CASES.add("a number above an empty top row", "1" + SPARE + grid(TOPLESS, ",", ""), TOPLESS,
                "?line 1: passed over");
        CASES.add("an empty top row, a spare row and a note", "Monday" + SPARE + grid(TOPLESS, ",", "") + SPARE + "Done"
                + SPARE, TOPLESS, "?line 2.*two possible readings");
        CASES.add("a rule like the empty last row", "---|---|---\n" + grid(BOTTOMLESS, "", "-")
                .replaceAll("(...)(...)(...)", "$1|$2|$3"), BOTTOMLESS, "?line 2.*two possible readings");
        String lone = "5........" + P.substring(9);
        CASES.add("a lone given on top, and a spare row", grid(lone, ",", "") + SPARE, lone,
                "?line 1.*two possible readings");
        CASES.add("the same with trimmed tabs", grid(lone, "\t", "").replaceAll("\t+\n", "\n") + "\n", lone,
                "?line 1.*two possible readings");
        String loneLast = P.substring(0, 72) + "3........";
        CASES.add("trimmed tabs under an empty line, ending in a lone given",
                "\n" + grid(loneLast, "\t", "").replaceAll("\t+\n", "\n"), loneLast, "?line 2.*two possible readings");
        CASES.add("a stray empty row in a sheet", SHEET.replaceFirst("\n", "\n" + SPARE), P,
                "?line 2: passed over ',,,,,,,,' inside a grid");
        CASES.add("a sheet that lost its last row, before another", bottomless + SHEET + SPARE, BOTTOMLESS, P,
                "?line 9: took this line for a row");
        CASES.add("a Markdown table with an empty heading that lost a row",
                markdown("| | | | | | | | | |", P).replace("|5|3| | |7| | | | |\n", ""), "........." + P.substring(9),
                "?line 1: took this line for a row");
    }

    private static void unknownStyles() {
        CASES.add("spaces for blanks", GRID + "\n" + GRID.replace('.', ' '), P, "?line 11");
        CASES.add("one row of a second grid, with zeros", GRID + "\n5 3 0 0 7 0 0 0 0", P, "?line 11");
        CASES.add("spaces for blanks, right below", GRID + grid(P, "", " "), P, "?line 10");
        CASES.add("a word before each row", GRID + "\n" + GRID.replaceAll("(.+)", "Row: $1"), P, "?line 11");
        CASES.add("letters with no header", GRID + "\n" + renamed(GRID, "A,B,C,D,E,F,G,H,I"), P, "?line 11");
        CASES.add("a 4x4 in letters", GRID + "\n.B.D\nC..A\nB..C\nA.B.\n", P, "?line 11");
    }

    private static void lists() {
        CASES.add("20 cells", P + "\n" + P.substring(0, 20) + "\n" + P, P, P, "?line 2");
        CASES.add("7 cells", P + "\n5300700\n" + P, P, P, "?line 2");
        CASES.add("20 digits", P + "\n" + P.substring(0, 20).replace('.', '0') + "\n" + P, P, P, "?line 2");
        CASES.add("a label stuck to a line", P + "\npuzzle_2_" + FIGURE_2, P, "?line 2");
        CASES.add("a line with spaces for blanks", P + "\n" + P.replace('.', ' '), P, "?line 2");
        CASES.add("the same, with a name", P + "\nSecond: " + P.replace('.', ' '), P, "?line 2");
        CASES.add("no more than four warnings", Samples.repeat(P + "\n53..7\n", 6), P, P, P, P, P, P,
                "?line 2", "?line 4", "?line 6", "?line 8.*later warnings are left out");
    }
}
