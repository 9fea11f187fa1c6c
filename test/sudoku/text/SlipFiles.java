package sudoku.text;

import static sudoku.text.Cases.BROKEN_OFF;
import static sudoku.text.Cases.FIGURE_2;
import static sudoku.text.Cases.GRID;
import static sudoku.text.Cases.HEX;
import static sudoku.text.Cases.P;
import static sudoku.text.Cases.SHEET;
import static sudoku.text.Cases.SIX;
import static sudoku.text.Cases.SPARE;
import static sudoku.text.Cases.banded;
import static sudoku.text.Cases.grid;
import static sudoku.text.Cases.labelled;
import static sudoku.text.Cases.renamed;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import sudoku.Samples;

/** Files of several puzzles with a slip in one, which is refused and costs none of the others. */
final class SlipFiles {
    private static final Cases CASES = new Cases();
    private static final String MASSEY = Samples.line(Samples.file("03-massey"));
    private static final String NINE_LINES = Samples.repeat("Some words\n", 9);

    private SlipFiles() { }

    static List<Object[]> cases() {
        brokenOffGrids();
        linesUnlikeTheRows();
        eachMark();
        bands();
        linesInPlaceOfRows();
        smallGrids();
        extentsOfRefusals();
        extraRows();
        return CASES.rows;
    }

    private static String firstLines(String text, int count) {
        return String.join("\n", Arrays.copyOf(text.split("\n"), count)) + "\n";
    }

    private static void brokenOffGrids() {
        List<UnaryOperator<String>> styles = Arrays.asList(cells -> grid(cells, "", "."), cells -> grid(cells, "", "0"),
            cells -> grid(cells, " ", "x"), cells -> grid(cells, ",", ""), cells -> grid(cells, "\t", "-"),
            cells -> labelled(grid(cells, "", "*"), "123456789", "Row #: @"),
            cells -> grid(cells, " | ", " ").replaceAll("(.+)", "| $1 |"));
        for (UnaryOperator<String> style : styles) {
            String whole = style.apply(P);
            for (String between : new String[] {"\n", "Next one\n"}) {
                for (int rows = 1; rows <= 3; rows++) {
                    String part = firstLines(style.apply(MASSEY), rows);
                    String name = part + " broken off, parted by " + between;
                    String fault = rows < 3 ? BROKEN_OFF : ": found ";
                    CASES.add(name + "at the end", whole + between + part, P, "!line 11" + fault);
                    CASES.add(name + "at the start", part + between + whole, "!line 1" + fault, P);
                    CASES.add(name + "between two", whole + between + part + between + whole, P, "!line 11" + fault, P);
                }
            }
        }
        CASES.add("a row and a part", GRID + "\n" + GRID.substring(0, 14), P, "!line 11" + BROKEN_OFF);
        CASES.add("a row of a 6x6", grid(SIX, "", ".") + "\n..3564\n", SIX, "!line 8" + BROKEN_OFF);
        String hex = Samples.rows(HEX, "\n");
        CASES.add("a row of a 16x16", hex + "\n" + firstLines(hex, 1), HEX, "!line 18" + BROKEN_OFF);
    }

    private static void linesUnlikeTheRows() {
        for (String line : new String[] {"5 3 0 0 7 0 0 0 0", "530070000", "53--7----", "123456789", "534678912",
            "23.4.1987"}) {
            CASES.add(line + " under dotted rows", GRID + "\n" + line, P);
        }
        for (String damagedRow : new String[] {"11..7....", "53..7..."}) {
            CASES.add(damagedRow + " under dotted rows", GRID + "\n" + damagedRow, P, "!line 11" + BROKEN_OFF);
        }
        for (String line : new String[] {"120,305,067", "20261230", "481516230", "53..7...."}) {
            CASES.add(line + " under rows with zeros", grid(P, "", "0") + "\n" + line, P);
        }
        CASES.add("a puzzle's number under a sheet", SHEET + "\n2" + SPARE, P);
    }

    private static void eachMark() {
        for (String mark : ". 0 - _ * ? x X".split(" ")) {
            String line = P.replace(".", mark);
            String blankEnds = MASSEY.replace(".", mark);
            CASES.add("a doubled last " + mark, blankEnds + mark + "\n" + line, "!line 1: found 82 cells", P);
            CASES.add("a letter stuck to a line with " + mark, "q" + blankEnds + "\n" + line, MASSEY, P);
            CASES.add("a label stuck to a line with " + mark, line + "\npuzzle_2_" + FIGURE_2.replace(".", mark),
                    P, "!line 2: found");
            String rows = labelled(GRID, "123456789", "Row #: @");
            CASES.add("a labelled row with a doubled " + mark,
                    (rows + "\n" + rows.replace("4..8.3..1", "4...8.3..1")).replace(".", mark),
                    P, "!line 15: found 10 cells");
            CASES.add("a word before each row with " + mark,
                    GRID + "\n" + grid(P, "", mark).replaceAll("(.+)", "Line: $1"), P, "!line 11: found text");
            CASES.add("a nested list cut off with " + mark, GRID + "\n[[" + mark + ",5,3\n",
                    P, "!line 11" + BROKEN_OFF);
        }
    }

    /** The grids after the damaged one are sparse, so that no clash shows where their bands belong. */
    private static void bands() {
        String sparse = "1" + Samples.repeat(".", 39) + "2" + Samples.repeat(".", 39) + "3";
        String[] rows = banded(GRID, "\n").split("\n");
        for (int at = 0; at < rows.length; at++) {
            if (rows[at].isEmpty()) {
                continue;
            }
            String row = rows[at] + "\n";
            for (String slip : new String[] {"", rows[at], row + row, NINE_LINES + row}) {
                boolean isSound = slip.startsWith("Some") && at == 0 || slip.equals(rows[at]) && at % 4 == 2;
                if (!isSound) {
                    String damaged = banded(GRID, "\n").replace(row, slip);
                    String next = banded(grid(sparse, "", "."), "\n");
                    CASES.add("in bands, " + row + "as " + slip, String.join("\n\n", damaged, next, next),
                            "!line \\d+: found", sparse, sparse);
                    CASES.add("in bands, parted alike, " + row + "as " + slip, String.join("\n", damaged,
                            banded(grid(MASSEY, "", "."), "\n"), banded(GRID, "\n")), "!line \\d+: found", MASSEY, P);
                }
            }
        }
    }

    private static void linesInPlaceOfRows() {
        for (String size : new String[] {"9,3,3,,,,,,\n", "9,9,3,3,,,,,\n"}) {
            String sheet = "Week" + SPARE + size + SHEET;
            CASES.add("the size line " + size, String.join(SPARE, sheet, sheet, sheet), P, P, P);
        }
        CASES.add("the size line of a 6x6", "6,2,3,,,\n" + grid(SIX, ",", ""), SIX);
        String withId = "481516234\n" + GRID;
        CASES.add("an id between two grids", withId + withId, P, P);
        String counting = grid(P, " ", ".").replace(". . . . 8 . . 7 9", "1 2 3 4 5 6 7 8 9");
        CASES.add("an id above rows whose last counts up", "481516231\n" + counting, "!line 2" + Cases.CLASH);
        CASES.add("an id under eight rows", firstLines(counting, 8) + "481516231\n", "!line 9: found '48.*inside");
        String times = "\n54.669\n69.044\n12.345\n";
        String sparse = "6....." + "..6..." + "....6." + ".6...." + "...6.." + ".....6";
        for (String rows : new String[] {grid(sparse, " ", "-"), grid(sparse, "", ".")}) {
            CASES.add("times inside " + rows, "6\n6\n1,2,3,4,5,6\n" + rows.replaceFirst("\n", times),
                    "!line 5: found '54.669' inside a grid");
        }
        String lone = "6" + Samples.repeat(".", 35);
        String bands = grid(lone, " ", "x").replaceAll("(.+\n.+\n)", "$1\n");
        CASES.add("times above a grid's last band",
                bands.replaceFirst("(?s)(.*)\n\n(?=.)", "$1" + times + "\n") + bands,
                "!line 6: found '54.669' inside a grid", lone);
        CASES.add("a note for a last row, above a grid whose own could be a ruler",
                "-1-|26-\n-24|-35\n-6-|---\n--1|6--\n-4-|516\np. 215\n---|4-3\n\n"
                + "--6|-5-\n--1|-24\n4-5|---\n-62|-4-\n--3|-6-\n---|---\n",
                "!line 6: found 'p. 215' inside a grid", "..6.5...1.244.5....62.4...3.6.......");
        CASES.add("a sheet whose second row could be a size",
                grid(SIX, ";", "") + "# next\n;;;;;\n;;;;2;3\n\n;;;;;5\n;3;;;;4\n\n;4;3;;5;\n;;;;;\n",
                SIX, "..........23.....5.3...4.43.5.......");
        for (String mark : new String[] {".", "-", "0"}) {
            CASES.add("letters that look like words, with " + mark,
                    ".F.|DAE\nAE.|CBF\nFCA|BED\n.D.|AFC\nD.F|E..\nC..|FDB\n\n".replace(".", mark) + GRID,
                    "!line 1: found text that could hold a puzzle", P);
        }
        CASES.add("a note under a top row, after a grid whose own could be a ruler",
                Samples.rows("......536..4..12..2....1.....2...4..", "\n").replace('.', '-') + "# next\n"
                + grid(SIX, "", "-").replaceFirst("\n", "\nA note\n"),
                "!line 1: .*two readings", "!line 9: found 'A note' inside a grid");
        String words = "red,tan,blue,gold,gray,pink";
        CASES.add("words under a header that a note has split", "6\nA note\nof two lines\n6\n" + words + "\n"
                + renamed(grid("1.3456" + "456.23" + "2.1564" + "5642.1" + "31.645" + "645.12", " ", "-"), words)
                + "\n" + Cases.CSP, "!line 5: found 'red,tan.*the height", P);
    }

    /** Each is parted from nine sound rows only by a line that could be the grid's own. */
    private static void extraRows() {
        String header = firstLines(Cases.CSP, 3);
        String dashes = grid(MASSEY, "", "-");
        String ruler = "------+-------+------\n";
        String ruled = banded(grid(P, " ", ".").replaceAll("(.{6})(.{6})(.{5})", "$1| $2| $3"), ruler);
        String table = grid(P, " | ", " ").replaceAll("(.+)", "| $1 |");
        String[] files = {header + "53--7----\n---------\n" + dashes, header + "534678912\n---------\n" + dashes,
            header + dashes + "---------\n53--7----\n", "53--7----\n6--195---\n---------\n" + dashes,
            "53--7----\n123456789\n" + dashes, "3,,,4,,5,,,9\n" + SPARE + SHEET, SHEET + SPARE + "3,,,4,,5,,,9\n",
            firstLines(table, 1) + Samples.repeat("|---", 9) + "|\n" + table, firstLines(ruled, 4) + ruled,
            header + "53--7----\n---------\n" + dashes.substring(10),
            header + "534678912\n---------\n" + dashes.substring(10)};
        for (String file : files) {
            CASES.add("extra rows in " + file, file + "\n" + GRID,
                    "!(than 9|1\\d) rows.*through line " + file.split("\n").length + "$", P);
        }
        CASES.add("an empty second row too many in a frame",
                header + Cases.framed(P, "-").replace("| 6 - -", "| - - - | - - - | - - - |\n| 6 - -"), "!line \\d+: ");
        CASES.add("a row above a line that a grid of dots cannot have", "53..7....\n---------\n" + GRID,
                "!found 10 rows from line 1 on");
        CASES.add("a title of dashes above a frame", "--- 123 ---\n" + Cases.framed(P, "-"), P);
    }

    private static void extentsOfRefusals() {
        String unread = grid(P, "", " ");
        String[][] cases = {
            {"Monday\n" + unread + "\nTuesday\n" + unread, "2 through line 21"},
            {banded(unread, "\n"), "1 through line 11"},
            {renamed(grid(P, " ", "-"), "red,tan,blue,gold,gray,pink,lime,navy,teal"), "1 through line 9"},
            {firstLines(GRID, 2), "1 through line 2"},
            {Cases.CSP.replace("8,9", "8,8"), "1 through line 12"},
            {Cases.CSP.replaceFirst("9\n9", "9\n8"), "1 through line 12"},
        };
        for (String[] each : cases) {
            CASES.add("the extent of " + each[0], each[0] + "Wednesday\n" + GRID, "!read: line " + each[1] + "$", P);
        }
        CASES.add("the extent of a lone header", GRID + firstLines(Cases.CSP, 3), P, "!line 10: found no rows");
        CASES.add("the extent of an open list", GRID + "\n" + unread + "[[5,3,0,0,7,0,0,0,0],\n[6,0,0,1",
                P, "!line 11: .*line 11 through line 21$");
        CASES.add("a refusal of the whole file has no extent", unread + "\n", "!README.txt.$");
        CASES.add("a refusal of one line has no extent", P.substring(1), "!mend the line$");
    }

    private static void smallGrids() {
        CASES.add("a short 6x6 whose rows look like numbers", "631.24\n452.16\n243651\n165432\n326.45\nNext\n" + GRID,
                "!line 1: found text that could hold a puzzle", P);
        CASES.add("a doubled cell before a last, empty one", "4\n4\n1,2,3,4\n4,1,2,3\n2,3,1,4\n1,4,3,2\n3,2,4,4,\n",
                "!only 3 rows from line 4 on");
        CASES.add("letters under a header with no width", "4\nA, B, C, D\nDA-C\nCBDA\nB---\nAD-B\n" + Cases.CSP,
                "!line 2: found 'A, B, C, D.*the height", P);
        CASES.add("a puzzle's number above column headings", "4\nA,B,C,D\n" + grid(Cases.FOUR, ",", "0"), Cases.FOUR);
        String rows = "red,tan,sky,ash\nsky,-,-,-\n-,-,-,-\n-,-,-,red\n";
        String cells = "redtanskyashsky..........red";
        CASES.add("a puzzle's number above a full row of words", "4\n4\nred,tan,sky,ash\n" + rows + "\n4\n" + rows,
                cells, "!line 10: found 'red,tan,sky,ash'; expected the height");
        CASES.add("a lost row in bands, above rows that could be rulers", String.join("\n\n",
                "**2354\n43562*", "546132\n2*346*", "65124*", "*65*3*\n******", "52****\n1**3*5", "6*2413\n3*****",
                "*6****\n******", "2*4*36\n61**4*", "**6421\n**23**"), "!line 7: found only 5 rows",
                ".65.3.......52....1..3.56.24133.....", ".6..........2.4.3661..4...6421..23..");
    }
}
