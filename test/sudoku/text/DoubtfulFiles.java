package sudoku.text;

import static sudoku.text.Cases.BOTTOMLESS;
import static sudoku.text.Cases.BROKEN_OFF;
import static sudoku.text.Cases.CLASH;
import static sudoku.text.Cases.CSP;
import static sudoku.text.Cases.FIGURE_2;
import static sudoku.text.Cases.FOUR;
import static sudoku.text.Cases.GRID;
import static sudoku.text.Cases.HOLLOW;
import static sudoku.text.Cases.P;
import static sudoku.text.Cases.SHEET;
import static sudoku.text.Cases.SIX;
import static sudoku.text.Cases.SPARE;
import static sudoku.text.Cases.TOPLESS;
import static sudoku.text.Cases.UNREAD;
import static sudoku.text.Cases.banded;
import static sudoku.text.Cases.grid;
import static sudoku.text.Cases.labelled;
import static sudoku.text.Cases.markdown;
import static sudoku.text.Cases.renamed;

import java.util.List;
import sudoku.Samples;

/** Files that only a guess could read, which are refused, beside the nearest files that leave no doubt. */
final class DoubtfulFiles {
    private static final Cases CASES = new Cases();
    private static final String TWO_READINGS = ": found a grid with two readings.*put 0 in each blank cell";

    private DoubtfulFiles() { }

    static List<Object[]> cases() {
        nearlyRows();
        emptyRows();
        croppedSheets();
        clashes();
        shortLines();
        unknownStyles();
        lists();
        cutOffLines();
        cutOffNestedLists();
        return CASES.rows;
    }

    private static void nearlyRows() {
        CASES.add("a mistyped extra row above", "53..7.a..\n" + GRID, P);
        CASES.add("a mistyped extra row below", GRID + "....8..7z\n", P);
        CASES.add("a labelled last row typed twice", labelled(GRID, "ABCDEFGHI", "# @") + "I ....8..79\n",
                "!line 10: found the same row as on line 9");
        CASES.add("a second grid cut off in its top row", GRID + "\n53..7", P, "!line 11" + BROKEN_OFF);
        CASES.add("a second grid cut off after three rows", GRID + "\n" + GRID.substring(0, 30), P,
                "!line 11" + UNREAD);
        CASES.add("a title between bands", banded(GRID, "\n").replaceFirst("\n\n", "\nNote\n\n"),
                "!line 4: found 'Note' inside a grid.*begin it with #");
        CASES.add("the same as a comment", banded(GRID, "\n").replaceFirst("\n\n", "\n# Note\n\n"), P);
        CASES.add("a long note inside a grid", GRID.replace("8...6", Samples.repeat("Some words\n", 9) + "8...6")
                + "\n" + GRID, "!line 4: found 'Some words' inside a grid", P);
        String six = grid(SIX, ",", "").replaceAll("((.*\n){2})(?=.)", "$1\n");
        CASES.add("a long note between the bands of a 6x6", six + "# next\n"
                + six.replaceFirst("\n\n", "\n" + Samples.repeat("Some words\n", 9) + "\n") + "# next\n" + six,
                SIX, "!line 12: found 'Some words' inside a grid", SIX);
        CASES.add("eight rows and a rating", GRID.substring(10) + "2.6/1.2/1.2\n", "!line 8: found only 8 rows");
        CASES.add("a number among spaced rows", "4\n4\n1,2,3,4\n3 2 4 -\n- - 2 -\n\n1234\n1 4 - 2\n- - - -\n",
                "!line 7: found '1234' inside a grid");
        CASES.add("one note after another grid's row is a title",
                "Easy\n5\t6\t\t2\t3\n\t\t4\t\t6\t1\n6\t1\t2\t3\t4\n3\t\t5\t6\t1\n1\t2\t3\t4\t5\t6\n\t5\t6\t1\t2\t3\n"
                + "Hard\n\t6\t\t\t\t4\n2\t\t4\t5\t6\t1\n6\t1\t\t\t\t5\n\t\t\t\t1\n1\t2\t3\t4\t5\t6\n\n",
                "56.23...4.6161234.3.561.123456.56123", ".6...42.456161...5....1.123456......");
        CASES.add("a sheet's row that counts up, among rows of one given",
                "4\n4\n1,2,3,4\n\t\t\t3\n\t\t\t\n1\t2\t3\t4\n\t\t\t\n", "...3....1234....");
        CASES.add("three notes between bands, where an empty line could be a row",
                "6\n6\nA,B,C,D,E,F\nD\tC\tF\tE\tB\tA\nB\tA\t\tF\tD\tC\n\nF\tB\tC\tA\tE\tD\n\t\tA\tC\tF\tB\n\n"
                + "N=9\nP=3\nQ=3\nC\tE\t\tD\tA\tF\nA\tF\tD\tB\tC\t\n", "!line 10: found 'N=9' inside a grid");
        String ruled = banded(GRID.replaceAll("(...)(...)(...)", "$1|$2|$3"), "---|---|---\n");
        CASES.add("two rulers in place of two joined rows", ruled.replaceFirst("\n", ""), "!line 1: found 18 cells");
        CASES.add("ten rows, of which the fourth could be a ruler", CSP.replace("8---6", "---------\n8---6"),
                "!line \\d+: found 10 rows");
        String ruler = "+-----+-----+\n";
        String fours = ("142...1...4....." + "1.3..4......2.4." + ".......2.2.331..").replace('.', ' ')
                .replaceAll("(.)(.)(.)(.)", "| $1 $2 | $3 $4 |\n").replaceAll("(.*\n.*\n)(.*\n.*\n)",
                        ruler + "$1" + ruler + "$2" + ruler);
        CASES.add("three framed 4x4 grids with spaces for blanks", fours,
                "142...1...4.....", "1.3..4......2.4.", ".......2.2.331..");
        CASES.add("0 among other blanks", GRID.replace("53.", "530"), "!line 1: .*1-9 or 0-8.*one mark");
        String sparse = Samples.rows("1" + Samples.repeat(".", 39) + "2" + Samples.repeat(".", 39) + "3", "\n");
        CASES.add("a lost row that either of two grids could lack", sparse + sparse.replace('3', '4').substring(10),
                "!found 17 rows from line 1 on");
    }

    private static void emptyRows() {
        String bottomless = grid(BOTTOMLESS, ",", "");
        CASES.add("an empty row at either end", SPARE + bottomless, "!line 1" + TWO_READINGS);
        CASES.add("the same, once it has 0 in each blank cell", SPARE + grid(BOTTOMLESS, ",", "0"), BOTTOMLESS);
        CASES.add("headings and an empty last row", "1,2,3,4,5,6,7,8,9\n" + bottomless, "!line 1" + TWO_READINGS);
        CASES.add("a number above an empty top row", "1" + SPARE + grid(TOPLESS, ",", ""), "!line 2" + TWO_READINGS);
        CASES.add("an empty top row, a spare row and a note", "Monday" + SPARE + grid(TOPLESS, ",", "") + SPARE + "Done"
                + SPARE, "!line [23]" + TWO_READINGS);
        CASES.add("a rule like the empty last row", "---|---|---\n" + grid(BOTTOMLESS, "", "-")
                .replaceAll("(...)(...)(...)", "$1|$2|$3"), "!line 1" + TWO_READINGS);
        String lone = "5........" + P.substring(9);
        CASES.add("a lone given on top, and a spare row", grid(lone, ",", "") + SPARE, "!line 1" + TWO_READINGS);
        CASES.add("the same with trimmed tabs", grid(lone, "\t", "").replaceAll("\t+\n", "\n") + "\n",
                "!line 1" + TWO_READINGS);
        String loneLast = P.substring(0, 72) + "3........";
        CASES.add("trimmed tabs under an empty line, ending in a lone given",
                "\n" + grid(loneLast, "\t", "").replaceAll("\t+\n", "\n"), "!line 1" + TWO_READINGS);
        CASES.add("a stray empty row in a sheet", SHEET.replaceFirst("\n", "\n" + SPARE), "!found 10 rows");
        CASES.add("the same beside a real one", grid(HOLLOW, ",", "").replaceFirst("\n", "\n" + SPARE),
                "!found 10 rows");
        CASES.add("nine dashes among dots", grid(HOLLOW, "", ".").replace("\n.........", "\n---------"),
                "!only 8 rows");
        CASES.add("an empty line beside a row of dots", grid(HOLLOW, "", ".").replaceFirst("\n", "\n\n"), HOLLOW);
        CASES.add("the same beside a row of zeros", grid(TOPLESS, ",", "0").replaceFirst("\n", "\n\n"), TOPLESS);
        CASES.add("the same beside dashes under a header",
                Samples.inCspFormat(HOLLOW, "\n").replace("6--195---\n", "6--195---\n\n"), HOLLOW);
        CASES.add("a sheet that lost its last row, before another", bottomless + SHEET + SPARE,
                "!line 1" + TWO_READINGS, P);
        CASES.add("a Markdown table with an empty heading that lost a row",
                markdown("| | | | | | | | | |", P).replace("|5|3| | |7| | | | |\n", ""), "!only 8 rows");
    }

    /** A spreadsheet leaves out an empty last row or column. */
    private static void croppedSheets() {
        String topless = grid(TOPLESS, ",", "");
        String cropped = "!line \\d+" + TWO_READINGS;
        CASES.add("a margin and an empty top row", topless.replaceAll("(.+)", ",$1"), cropped);
        CASES.add("the same with zeros", grid(TOPLESS, ",", "0").replaceAll("(.+)", ",$1"), TOPLESS);
        CASES.add("the same under a header", "9\n9\n1,2,3,4,5,6,7,8,9\n" + topless.replaceAll("(.+)", ",$1"), TOPLESS);
        for (String title : new String[] {"Q1", "12/25/2026"}) {
            CASES.add(title + " above an empty top row", title + SPARE + topless + "p. 12" + SPARE, cropped);
            CASES.add(title + " above a top row of zeros", title + SPARE + grid(TOPLESS, ",", "0"), TOPLESS);
        }
        CASES.add("another grid above an empty top row", SHEET + topless, P, cropped);
        CASES.add("a spare row above an empty top row", SHEET + SPARE + topless + SPARE + SHEET, P, cropped, P);
        CASES.add("a title that is no line of the sheet", "Hard, 17 clues\n" + topless, TOPLESS);
        String leftless = P.replaceAll(".(.{8})", ".$1");
        CASES.add("a title above an empty left column", ",Monday,,,,,,,\n" + grid(leftless, ",", ""), cropped);
        CASES.add("the same with tabs", "\tMonday\n" + grid(leftless, "\t", ""), cropped);
        CASES.add("an empty left column alone", grid(leftless, ",", ""), cropped);
        CASES.add("the same with zeros", grid(leftless, ",", "0"), leftless);
        CASES.add("an empty left column under headings", "A,B,C,D,E,F,G,H,I\n" + grid(leftless, ",", ""), leftless);
        String rightless = P.replaceAll("(.{8}).", "$1.");
        CASES.add("labels in a margin", labelled(grid(rightless, ",", ""), "123456789", ",#,@"), rightless);
        String counting = labelled(Samples.repeat("........\n", 9), "123456789", "#@").replace("\n", "");
        for (String header : new String[] {"", "9\n9\n1,2,3,4,5,6,7,8,9\n"}) {
            for (String sheet : new String[] {grid(counting, ",", ""), grid(counting, ";", ""),
                grid(counting.replace("1..", "1.5"), "\t", "")}) {
                CASES.add("labels with no last column: " + header + sheet, header + sheet,
                        "!may be labels.*such as 0|a mark such as . or 0 for each blank");
            }
        }
        CASES.add("a left column that counts, with zeros", grid(counting, ",", "0"), counting);
        CASES.add("the same beside labels", labelled(grid(counting, ",", ""), "ABCDEFGHI", "#,@"), counting);
        CASES.add("the same in a frame", Cases.framed(counting, " "), counting);
    }

    private static void clashes() {
        String misread = "!line \\d" + CLASH;
        String clashing = P.replace("53", "55");
        CASES.add("sixteen 4x4 puzzles", "Small ones\n" + Samples.repeat(FOUR + "\n3.141.324.212.43\n", 8), misread);
        CASES.add("headings in place of a lost row", "1 2 3 4 5 6 7 8 9\n" + grid(P, " ", ".").substring(18), misread);
        CASES.add("a domain in place of a lost row", CSP.replace(",", "").replace("53--7----\n", ""), misread);
        CASES.add("a clash inside margins", grid(clashing, ",", "").replaceAll("(.+)", ",$1"), misread);
        CASES.add("a ruler for a row among rows with zeros",
                grid(clashing, ",", "0").replace("4,0,0,8,0,3,0,0,1", "---------"), "!only 8 rows");
        CASES.add("a clash in a grid that touches a damaged one",
                GRID.replace("6..195...", "6..195..") + GRID.replace("53", "55"),
                "!line 2: found 8 cells", clashing);
        CASES.add("a clash in a grid that touches a sound one", GRID + GRID.replace("53", "55"), P, clashing);
        CASES.add("a clash under a row that counts up", grid("123456789" + Samples.repeat(".", 71) + "9", ",", "?"),
                "!line 1: found that the givens r1c9 and r9c9 are both 9 in column 9(?!.*9 rows of 9)");
        String tall = ".6541.5...6.1362.5....3..53....1..5.";
        String header = "6\n6\n1,2,3,4,5,6\n";
        for (String text : new String[] {grid(tall, " ", "0"), header + grid(tall, "", "-"), header + tall,
            header + grid(tall, " ", "-").replace('\n', ' ')}) {
            CASES.add("givens that fit only tall boxes in " + text, text,
                    "!r1c3 and r2c1 are both 5 in box 1.*tall boxes; expected boxes of 2 rows by 3 columns");
        }
        String neither = tall.replace(".6541.5.", ".6541.56");
        CASES.add("givens that fit neither shape of box", header + grid(neither, "", "-"), neither);
        CASES.add("a clash in a plain sheet", grid(clashing, ",", ""), misread);
        CASES.add("the same with zeros", grid(clashing, ",", "0"), clashing);
        CASES.add("a clash in a 4x4 under a header", "4\n4\n1,2,3,4\n----\n11--\n----\n1234\n", "....11......1234");
    }

    private static void shortLines() {
        for (String lines : new String[] {"9,9\n3,3\n0\n", "7\n9\n3 3\n", "9\n3\n3\n", "9x9\n3x3\n1-9\n",
            "r2c6=3\nr5c7=2\nr9c8=7\n", "(6,3)\n(4,5)\n(3,6)\n", "1048576\n2097152\n4194304\n"}) {
            CASES.add("the lines " + lines, lines + GRID + lines + P + "\n" + lines, P, P);
        }
        for (String row : new String[] {"1 2 3 4 5 6 7 8 9\n", "1,2,3,4,5,6,7,8,9\n\n", "|A|B|C|D|E|F|G|H|I|\n"}) {
            CASES.add("nine rows like the heading " + row, GRID + "\n" + Samples.repeat(row, 9), P,
                    "!same row as on line 11|line 11" + CLASH + "|line 11" + UNREAD);
            CASES.add("three headings between grids: " + row, GRID + "\n" + Samples.repeat(row, 3) + GRID, P, P);
        }
        CASES.add("a sparse grid with spaces", GRID + "\n" + grid(FIGURE_2, "", " "), P, "!line 11" + UNREAD);
        CASES.add("a 4x4 with spaces for blanks", GRID + "\n 2\n1\n   1\n  4\n", P, "!line 11" + UNREAD);
        CASES.add("the same with an empty row", GRID + "\n 2 4\n\n   1\n  4\n", P, "!line 11" + UNREAD);
        CASES.add("half of a 6x6", GRID + "\n" + grid(SIX, "", ".").substring(0, 21), P, "!line 11" + UNREAD);
        CASES.add("two rows and a part", GRID + "\n" + GRID.substring(0, 24), P, "!line 11" + UNREAD);
        CASES.add("a puzzle as a list of its givens", GRID + "\nr1c1=5\nr1c2=3\nr1c5=7\nr2c1=6\nr2c4=1\n", P,
                "!line 11" + UNREAD);
    }

    private static void unknownStyles() {
        CASES.add("spaces for blanks", GRID + "\n" + GRID.replace('.', ' '), P, "!line 11" + UNREAD);
        CASES.add("spaces for blanks, right below", GRID + grid(P, "", " "), P, "!line 10" + UNREAD);
        CASES.add("a word before each row", GRID + "\n" + GRID.replaceAll("(.+)", "Line: $1"), P, "!line 11" + UNREAD);
        for (String grid : new String[] {markdown("", P), grid(P, " ", "0"), GRID.replaceAll("(...)", "$1 ")}) {
            CASES.add("words after each row of " + grid.substring(0, 9),
                    grid.replaceAll("(.+)", "$1 (this is a row)") + "\n" + GRID, "!line [13]" + UNREAD, P);
        }
        CASES.add("letters with no header", GRID + "\n" + renamed(GRID, "A,B,C,D,E,F,G,H,I"), P, "!line 1\\d" + UNREAD);
        CASES.add("words with no header", GRID + "\n" + renamed(grid(P, " ", "-"),
                "red,tan,blue,gold,gray,pink,lime,navy,teal"), P, "!line 11" + UNREAD);
        CASES.add("a 4x4 in letters", GRID + "\n.B.D\nC..A\nB..C\nA.B.\n", P, "!line 11" + UNREAD);
        CASES.add("a solution under a puzzle that is not read", grid(P, "", " ") + "\n"
                + grid(Samples.SOLUTION, "", "."), "!line 1" + UNREAD, Samples.SOLUTION);
    }

    private static void lists() {
        CASES.add("20 cells", P + "\n" + P.substring(0, 20) + "\n" + P, P, "!line 2" + BROKEN_OFF, P);
        CASES.add("7 cells", P + "\n5300700\n" + P, P, P);
        CASES.add("long rules around titles", Samples.repeat("-=", 30) + " Easy\n" + Samples.repeat("\u2500", 60)
                + " Puzzle 1\n" + P, P);
        CASES.add("a link to a hash", "https://example.org/" + Samples.repeat("a1b2c3d4", 5) + "\n" + P, P);
        CASES.add("a label stuck to a line", P + "\npuzzle_2_" + FIGURE_2, P, "!line 2" + UNREAD);
        CASES.add("a line with spaces for blanks", P + "\n" + P.replace('.', ' '), P, "!line 2" + BROKEN_OFF);
        CASES.add("the same, with a name", P + "\nSecond: " + P.replace('.', ' '), P, "!line 2" + BROKEN_OFF);
        CASES.add("ellipses beside a solution", FIGURE_2.replace("...", "\u2026") + "," + Samples.SOLUTION + "\n" + P,
                "!line 1: .*ellipsis", P);
        CASES.add("a damaged puzzle beside a sound one", P + " " + FIGURE_2.substring(1), P, "!line 1: found 80 cells");
        String values = P.replace('.', '0').replaceAll("(.)(?=.)", "$1,");
        for (String title : new String[] {String.join(",", Samples.numbers(0, 81)), Samples.repeat("r1c2,", 81),
            "https://example.org/2026/12/29/1234567/890123?x=1&t=1712345678912",
            "2014-06-05 10:31:12.123456 +02:00 1234"}) {
            CASES.add("the long title " + title.substring(0, 9), title + "\n" + values, P);
        }
        CASES.add("82 values", values + ",3\n" + values, "!line 1: found 82 cells", P);
        CASES.add("81 values and a rating", values + ",easy", "!line 1: found 82 cells");
        CASES.add("80 values", values + "\n" + values.substring(2), P, "!line 2" + BROKEN_OFF);
    }

    private static void cutOffLines() {
        for (String line : new String[] {P, P.replace('.', '0'), P.replace('.', '-'), "7," + P,
            P.replace('.', '0').replaceAll("(.)(?=.)", "$1,")}) {
            String cut = line.substring(0, 26) + "\n";
            CASES.add("a list with " + cut, cut + line + "\n" + cut + cut + line + "\n" + cut,
                    "!line 1" + BROKEN_OFF, P, "!line 3" + BROKEN_OFF, "!line 4" + BROKEN_OFF, P,
                    "!line 6" + BROKEN_OFF);
        }
        for (String cut : new String[] {"53..7", "Easy: 53..7....6", "A..B.C...DE"}) {
            CASES.add("a list with " + cut, P + "\n" + cut + "\n" + P, P, "!line 2" + BROKEN_OFF, P);
        }
        String zeros = P.replace('.', '0');
        for (String id : new String[] {"20261229103000", "1712345678912", "Game 5300700006", "..........", "1..9",
            "*****3*****", "# 5300700006", "Game 53007000060019"}) {
            for (String line : new String[] {P, zeros, P.replace('.', '*')}) {
                CASES.add("a list of " + line.substring(0, 5) + " with " + id, line + "\n" + id + "\n" + line, P, P);
            }
        }
        CASES.add("a named line too long for an id", zeros + "\nGame 530070000600195", P, "!line 2" + BROKEN_OFF);
        String[] titles = {"1700000000", "Puzzle 3........", "Puzzle 3----------", "5,3,_,_,7,_,_,_,_,6"};
        String marks = "0.-_";
        for (int i = 0; i < titles.length; i++) {
            for (char mark : marks.toCharArray()) {
                String line = P.replace('.', mark) + "\n";
                String[] refused = {"!line 1" + BROKEN_OFF, P, "!line 3" + BROKEN_OFF, P};
                CASES.add(titles[i] + " above lines with " + mark, Samples.repeat(titles[i] + "\n" + line, 2),
                        mark == marks.charAt(i) ? refused : Cases.times(2, P));
            }
        }
        CASES.add("a line cut off with another mark", P + "\n" + zeros.substring(0, 15), P, "!line 2" + BROKEN_OFF);
        CASES.add("a line cut off before two blanks meet", "_231_6_94_94\n" + P.replace('.', '_'),
                "!line 1" + BROKEN_OFF, P);
        CASES.add("a line cut off in a list of two marks", zeros + "\n" + P + "\n5300700006\n" + P,
                P, P, "!line 3" + BROKEN_OFF, P);
        CASES.add("20 cells before a solution", P.substring(0, 20) + "," + Samples.SOLUTION + "\n" + P,
                "!line 1" + BROKEN_OFF, P);
    }

    private static void cutOffNestedLists() {
        String rows = "[" + grid(P, ",", "0").replaceAll("(.+)", "[$1],").replaceFirst(",\n$", "]\n");
        String pretty = rows.replace(",\n", ",").replaceAll("([\\[,])", "$1\n").replace("]", "\n]");
        for (String list : new String[] {rows, rows.replace(",\n", ","), pretty}) {
            int next = list.split("\n").length + (list.startsWith("[[") ? 1 : 2);
            for (String end : new String[] {"5", "]", "9", "8"}) {
                String cut = list.substring(0, list.indexOf(end) + 1) + "\n";
                CASES.add("the last list is " + cut, list + cut, P, "!line " + next + ": found .*README");
            }
        }
        String line = rows.replace(",\n", ",");
        for (int length : new int[] {10, 50, 90}) {
            CASES.add("a nested list of " + length + " characters", line + line.substring(0, length) + "\n" + line,
                    P, "!line 2" + (length == 90 ? UNREAD : BROKEN_OFF), P);
        }
        CASES.add("a nested list of one row", line + line.substring(0, 21) + "\n" + line,
                P, "!line 3: found the same row as on line 2");
        CASES.add("a nested list of six rows", line.substring(0, 125) + "\n" + line, "!line 1: found only 6 rows", P);
        CASES.add("a nested list that lacks only its last bracket", line.replace("]]", "]") + line, P, P);
        CASES.add("a short list beside a grid", "moves = [[0,2,4],\n[1,1,7]]\n" + rows, P);
        CASES.add("a citation above a grid", "Norvig ([1], p. 3)\n" + Cases.GRID, P);
        CASES.add("a title that opens a list, as a comment", "# [[5\n" + Cases.GRID, P);
        CASES.add("a nested list above plain lines", "[[5,3,0\n" + P + "\n" + P, "!line 1" + BROKEN_OFF, P, P);
    }
}
