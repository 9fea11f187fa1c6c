package sudoku.text;

import static sudoku.text.Cases.CLASH;
import static sudoku.text.Cases.CSP;
import static sudoku.text.Cases.FIGURE_2;
import static sudoku.text.Cases.GRID;
import static sudoku.text.Cases.P;
import static sudoku.text.Cases.SHEET;
import static sudoku.text.Cases.SPARE;
import static sudoku.text.Cases.TOPLESS;
import static sudoku.text.Cases.grid;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import sudoku.Samples;

/** Files in which it is easy to overlook a puzzle, or to find one that is not there. */
final class SilentLossFiles {
    private static final Cases CASES = new Cases();

    private SilentLossFiles() { }

    static List<Object[]> cases() {
        puzzlesThatLookLikeNotes();
        notesThatLookLikeRows();
        rowsOfAnotherGrid();
        return CASES.rows;
    }

    private static void puzzlesThatLookLikeNotes() {
        for (char blank : "oO+".toCharArray()) {
            CASES.add("a sparse line with " + blank + " for blanks", P + "\n" + FIGURE_2.replace('.', blank) + "\n" + P,
                    P, "!line 2: found '.' in cell 1", P);
        }
        String values = FIGURE_2.replace('.', '0').replaceAll("(.)(?=.)", "$1,");
        for (String id : new String[] {"#2 ", "# 2: ", "#2,"}) {
            CASES.add("the id " + id + " before cells", P + "\n" + id + values, P, FIGURE_2);
        }
        CASES.add("an id before a line that is cut off", P + "\n# 2 " + P.substring(0, 30), P, "!line 2: found 30");
        String rows = GRID.replace('\n', ' ');
        CASES.add("a number sign before rows on one line", GRID + "Puzzle #2 " + rows, P, "!line 10: .*could hold");
        String sparse = "......" + "..1..3" + "6....." + Samples.repeat(".", 18);
        CASES.add("a 6x6 of stars above a 9x9", grid(sparse, " ", "*") + "Next\n" + Cases.framed(P, "."), sparse, P);
        String list = "[" + grid(P, ",", "0").replaceAll("(.+)\n", "[$1],").replaceFirst(",$", "]");
        CASES.add("a puzzle after a nested list, on its line", list + " " + FIGURE_2, P, FIGURE_2);
        CASES.add("a nested list cut off after another, on its line", list + ",[[5,3", P, "!line 1: .*breaks off");
        String sdk = "[Puzzle]\n" + GRID + "[State]\n" + grid(Samples.SOLUTION, "", ".");
        CASES.add("a grid after a player's progress", sdk + grid(FIGURE_2, "", "."), P, FIGURE_2);
        CASES.add("two puzzles in one JSON object", "{\"a\": \"" + P + "\", \"b\": \"" + FIGURE_2 + "\"}", P, FIGURE_2);
        for (String added : new String[] {CSP, GRID, P + "\n"}) {
            byte[] first = ("\uFEFF" + CSP).getBytes(StandardCharsets.UTF_16LE);
            byte[] both = Arrays.copyOf(first, first.length + added.length());
            System.arraycopy(added.getBytes(StandardCharsets.UTF_8), 0, both, first.length, added.length());
            CASES.add("UTF-8 added to UTF-16: " + added, both, P, "!line \\d+: .*could hold a puzzle");
        }
    }

    private static void notesThatLookLikeRows() {
        CASES.add("an id for a lost top row", GRID.replace("53..7....", "227394472"), "!line 1" + CLASH);
        CASES.add("an id for a lost last row", GRID.replace("....8..79", "227394472"), "!line 1" + CLASH);
        String inColumnB = grid(P.replaceAll("(.{8}).", ".$1"), ",", "");
        CASES.add("a sheet in column B, saved without its empty last column", inColumnB, "!line 1: found");
        CASES.add("a number with a bracket above a sheet", "1)" + SPARE + SHEET + SPARE, P);
        CASES.add("digits under a sheet", SHEET + SPARE + "4,1,,,,,,,\n", "!found 11 rows");
        String countsAtBothEdges = "1..4" + "2..3" + "3..2" + "4..1";
        CASES.add("a left column like labels, and commas after the rows",
                grid(countsAtBothEdges, ",", "-").replace("\n", ",\n"), countsAtBothEdges);
        String mirrored = "4..1" + "3..2" + "2..3" + "1..4";
        CASES.add("a right column like labels, in indented rows",
                grid(mirrored, "\t", "-").replaceAll("(.+)", "\t$1"), mirrored);
        CASES.add("the same with empty cells", grid(mirrored, "\t", "").replaceAll("(.+)", "\t$1"), "!may be labels");
        String fullLastRow = P.substring(0, 72) + Samples.SOLUTION.substring(72);
        CASES.add("commas after all rows but a full last one",
                grid(fullLastRow, "", ".").trim().replace("\n", ",\n"), fullLastRow);
        CASES.add("a long top row that could be a width", grid(P, "", "0").replace("530070000", "5300700000"),
                "!line 1: found 10 cells");
        CASES.add("a last row of one given, typed twice", grid(P.substring(0, 72) + "3........", ",", "") + "3" + SPARE,
                "!line 10: found the same row as on line 9");
        String inTheMiddle = "1..2.." + "..4..." + ".5..1." + "....3." + "2.6..." + "...5..";
        CASES.add("a 6x6 with an empty column at either side", grid(inTheMiddle, ",", "").replaceAll("(.+)", ",$1"),
                "!line 1: .*which columns are its own");
    }

    /** In each, the first grid seems to lack a row that the second could supply. */
    private static void rowsOfAnotherGrid() {
        String topless = table(TOPLESS);
        CASES.add("a table with an empty top row, before another", topless + "\n" + table(P), "!only 8 rows", P);
        CASES.add("the same with nothing between", topless + table(P), "!two readings", "!only 8 rows");
        String ruler = "+---+---+\n";
        String boxed = ruler + grid(TOPLESS, " | ", " ").replaceAll("(.+)\n", "| $1 |\n" + ruler);
        CASES.add("a frame with an empty top row, before another", boxed + "\n" + boxed + "---\n" + boxed,
                TOPLESS, TOPLESS, TOPLESS);
        String bands = Cases.banded(GRID, "\n");
        CASES.add("a lost band among evenly spaced ones", String.join("\n", bands, bands.substring(0, 61), bands),
                P, "!line 13" + CLASH, "!only 6 rows");
        String hasARowLikeATitle = P.substring(0, 63) + "3........" + P.substring(72);
        CASES.add("a sheet with spacers, touching another",
                Cases.banded(grid(hasARowLikeATitle, ",", ""), SPARE) + SHEET, "!two readings", "!10 rows");
    }

    /** A Markdown table whose heading is the grid's top row. */
    private static String table(String cells) {
        return grid(cells, " | ", " ").replaceAll("(.+)", "| $1 |")
                .replaceFirst("\n", "\n" + Samples.repeat("|---", 9) + "|\n");
    }
}
