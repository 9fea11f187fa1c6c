package sudoku.text;

import static sudoku.text.Cases.BOTTOMLESS;
import static sudoku.text.Cases.CSP;
import static sudoku.text.Cases.GRID;
import static sudoku.text.Cases.HEX;
import static sudoku.text.Cases.HOLLOW;
import static sudoku.text.Cases.P;
import static sudoku.text.Cases.SHEET;
import static sudoku.text.Cases.SIX;
import static sudoku.text.Cases.SPARE;
import static sudoku.text.Cases.TOPLESS;
import static sudoku.text.Cases.banded;
import static sudoku.text.Cases.framed;
import static sudoku.text.Cases.grid;
import static sudoku.text.Cases.markdown;
import static sudoku.text.Cases.renamed;
import static sudoku.text.Cases.times;
import static sudoku.text.Cases.withDomain;

import java.util.List;
import java.util.Random;
import sudoku.Samples;

/** Files as people get them wrong, a case each. A fault names its line, and costs no other puzzle. */
final class FaultyFiles {
    private static final Cases CASES = new Cases();

    private FaultyFiles() { }

    static List<Object[]> cases() {
        rows();
        shiftedDigits();
        edges();
        rowCounts();
        twoReadings();
        unknownStyles();
        characters();
        headers();
        lists();
        return CASES.rows;
    }

    private static void rows() {
        CASES.add("a short row", CSP.replace("6--195---", "6--195--"),
                "!line 5: found 8 cells in '6--195--'; expected 9, so add what is missing$");
        CASES.add("a mistyped cell", CSP.replace("6--195---", "  6--l95---"),
                "!line 5: found 'l' in cell 4; expected one of 1,2.*, or for a blank one of . - 0 _ ");
        CASES.add("a word for the top row", CSP.replace("53--7----", "hello"), "!only 8 rows from line 5 on");
        CASES.add("a word for a middle row", CSP.replace("8---6---3", "hello"), "!line 7.*'hello'");
        CASES.add("the letter O", GRID.replace("53..7....", "53OO7OOOO"), "!line 1: found 'O' in cell 3");
        CASES.add("a row of one cell", GRID.replace("8...6...3", "8"), "!line 4.*found '8'");
        CASES.add("two digits in a cell", SHEET.replace("5,3,", "5,13,"), "!line 1: found '13' in cell 2");
        CASES.add("a mistyped word", withDomain("red,tan,blue,gold,gray,pink,lime,navy,teal", " ")
                .replace("\ngray", "\ngrey"), "!found 'grey'");
        CASES.add("eight dashes", grid(HOLLOW, "", "-").replace("\n---------", "\n--------"), "!line 5: found 8 cells");
        CASES.add("ten dashes on top", Samples.inCspFormat(TOPLESS, "\n").replace("\n---------", "\n----------"),
                "!line 4: found 10 cells");
        CASES.add("eight dashes last", Samples.inCspFormat(BOTTOMLESS, "\n").replace("\n---------", "\n--------"),
                "!line 12: found 8 cells");
        CASES.add("a long sheet row", SHEET.replaceFirst("\n", ",\n"), "!line 1: found 10 cells");
        String indented = grid(P, "\t", "0").replaceAll("(?m)^(?=.)", "\t");
        CASES.add("a long row among indented tabs", indented + "\n" + indented.replaceFirst("5", "5\t5"),
                P, "!line 11: found 10 cells");
        CASES.add("a row that lost its only given", SHEET.replace("4,,,8,,3,,,1", ",,,,,,,"), "!line 5: found 8 cells");
        CASES.add("an empty cell among zeros", grid(P, ",", "0").replaceFirst(",3,", ",,"), "!line 1: .*empty cell");
        CASES.add("a mistyped lone given", grid(P, ";", ".").replace("5;3;.;.;7", "z;.;.;.;."), "!line 1: found 'z'");
        CASES.add("a lost tab", grid(P, "\t", "").replaceFirst("\t\t", "\t"), "!line 1: found 8 cells");
        String full = grid(Samples.SOLUTION, "\t", "");
        CASES.add("one short row among tabs", full.replace("\t8\t5\t6\n", "\t8\t5\n"), "!line 6: found a short row");
        CASES.add("an empty cell in a long row", full.replaceFirst("\t3\t", "\t5\t\t"), "!line 1: found 10 cells");
        CASES.add("a cell moved to the next row", grid(P, ", ", "0").replaceAll("(.+)\n", "[$1],")
                .replace("[5, 3,", "[5,").replace("[6,", "[6, 0,"), "!found 8 cells");
        CASES.add("a slipped cell in a frame", framed(P, " ").replace("| 6     |", "|  6    |"),
                "!line 3: found 6 cells in '.  6    ");
        CASES.add("a remark on the last row, and an underline", "Sudoku #1\n---------\n" + GRID.trim() + " (easy)",
                "!line 11: found '.*easy.' inside a grid");
        CASES.add("a remark on a sheet's last row", SPARE + SHEET.trim() + ",Easy", "!line 10.*'Easy'");
        CASES.add("a remark on the top row", SHEET.replaceFirst("\n", ",Easy\n"), "!line 1: found 'Easy'");
        CASES.add("a mistyped row under an empty heading", markdown("| | | | | | | | | |", P).replace("|9|8|", "|g|B|"),
                "!line 5: found '.*g.B.*README");
        String sixteen = Samples.rows(HEX.replace('0', 'G').replace('.', '-'), "\n");
        for (String slip : new String[] {"l", "Z"}) {
            String rows = sixteen.substring(0, 5 * 17 + 2) + slip + sixteen.substring(5 * 17 + 3);
            CASES.add(slip + " in a 16x16", rows, "!line 6: found '" + slip + "' in cell 3");
            CASES.add(slip + " in a 16x16 under a header", "16\n16\n1,2,3,4,5,6,7,8,9,A,B,C,D,E,F,G\n" + rows,
                    "!line 9: found '" + slip + "' in cell 3; expected one of 1,2");
        }
    }

    private static void shiftedDigits() {
        String table = markdown("| | | | | | | | | |", P);
        String boxes = grid(P, " | ", " ").replaceAll("(.+)", "| $1 |\n+---+---+");
        for (String key : new String[] {"!", "(", "/", "\""}) {
            for (String text : new String[] {SHEET, grid(P, "\t", ""), grid(P, ";", ""), table, boxes}) {
                int line = text.substring(0, text.indexOf('1')).split("\n").length;
                CASES.add(key + " for 1 in " + text.substring(0, 9), text.replaceFirst("1", key),
                        "!line " + line + ": found '\\" + key + "' in cell 4");
            }
        }
        CASES.add("! among zeros", grid(P, ",", "0").replaceFirst("1", "!"), "!line 2: found '!' in cell 4");
        CASES.add("! in a frame", framed(P, " ").replaceFirst("1", "!"), "!line 3: found '!' in cell 4");
        CASES.add("! among bars", GRID.replaceAll("(...)(...)(...)", "$1!$2!$3").replaceFirst("1", "!"),
                "!line 2: found 8 cells");
        CASES.add("! alone in the last row", SPARE + grid(BOTTOMLESS, ",", "").replace(SPARE, ",,!,,,,,,\n"),
                "!line 10: found '!' in cell 3");
        CASES.add("!2 for 12", Samples.inCspFormat(Samples.random(16, 0, new Random(1))).replaceFirst(" 12", " !2"),
                "!line \\d: found '!2' in cell");
    }

    /** A fault in the first or last row or column makes the grid look short, and must be named all the same. */
    private static void edges() {
        String topless = grid(TOPLESS, ",", "");
        CASES.add("an error in an empty top row", "#DIV/0!" + topless, "!line 1: found '#DIV/0!' in cell 1");
        CASES.add("an error that begins with # already", SHEET.replace("8,,,,6,,,,3", "#NAME?"),
                "!line 4: found '#NAME.' inside a grid(?!.*begin it with)");
        CASES.add("the same after tabs", topless.replaceFirst("\n", "#N/A\n").replace(',', '\t'),
                "!line 1: found '#N/A' in cell 9");
        CASES.add("# after the last tab", grid(P, "\t", "").replace("\t3\n", "\t#\n"), "!line 4: found '#' in cell 9");
        CASES.add("a letter in an empty top row", topless.replaceFirst(",,", ",,O"), "!line 1: found 'O' in cell 3");
        CASES.add("a word beside the top row's only given", SHEET.replaceFirst("5,3,,,7", "5,,,,NaN"),
                "!line 1: found 'NaN' in cell 5.*for a blank one of");
        CASES.add("a word in an empty top row", "oops" + topless, "!only 8 rows from line 2 on");
        CASES.add("a word in an empty last row", grid(BOTTOMLESS, ",", "").replace(SPARE, "oops" + SPARE),
                "!line 8: found only 8 rows");
        CASES.add("a title above eight rows", "Monday" + topless, "!line 9: found only 8 rows");
        CASES.add("two top rows joined", GRID.replaceFirst("\n", ""), "!line 1: found 18 cells");
        CASES.add("two last rows joined", GRID.replace("..5\n", "..5"), "!line 8: found 18 cells");
        CASES.add("two top rows of a 6x6 joined", grid(SIX, "", ".").replaceFirst("\n", ""), "!line 1: found 12 cells");
        CASES.add("a sheet without its last column", SHEET.replaceAll(",\\d?\n", "\n"), "!line 1: found 8 cells");
        String table = markdown("|1|2|3|4|5|6|7|8|9|", P).replace(' ', '0').replace("|4|0|0|8|0|3|0|0|1|\n", "");
        CASES.add("a table with zeros that lost a row", table, "!only 8 rows from line 3 on(?!.*put 0)");
        CASES.add("the same under a header", "9\n9\n1,2,3,4,5,6,7,8,9\n" + table, "!only 8 rows from line 6 on");
        CASES.add("a 4x4 with a ruler that lost a row", ".2|14\n14|.2\n--|--\n4.|21\n", "!line 4: found only 3 rows");
    }

    private static void rowCounts() {
        CASES.add("a Markdown table that lost a row, after a grid",
                GRID + "\n" + markdown("|A|B|C|D|E|F|G|H|I|", P).replace("|8| | | |6| | | |3|\n", ""),
                P, "!line 20: found only 8 rows");
        for (String heading : new String[] {"|A|B|C|D|E|F|G|H|I|", "|1|2|3|4|5|6|7|8|9|", "| | | | | | | | | |"}) {
            String table = markdown(heading, P).replace("|5|3| | |7| | | | |\n", "");
            CASES.add("a lost top row under " + heading, table, "!only 8 rows");
            CASES.add("the same with dashes under " + heading, table.replace(' ', '-'), "!only 8 rows");
        }
        String eight = GRID.substring(10);
        CASES.add("eight rows", eight + "\n" + GRID, "!line 8: found only 8 rows", P);
        CASES.add("eight, then ten", eight + "\n" + GRID + "53..7....\n\n" + GRID,
                "!8 rows", "!line 19: found 10 rows", P);
        CASES.add("eight, then a title", eight + "Grid 2\n" + GRID, "!line 8: found only 8 rows", P);
        CASES.add("eight under a header", CSP.replace("53--7----\n", "") + CSP, "!8 rows", P);
        CASES.add("eight and a date", "25.12.2026\n" + eight, "!8 rows");
        CASES.add("a rating among stars", grid(BOTTOMLESS, "", "*").replaceFirst("\n", "\n2.6 1.2 1.2\n"),
                "!line 2: found '2.6 1.2 1.2' inside a grid");
        CASES.add("seventeen rows", eight + GRID, "!found 17 rows from line 1 on");
        CASES.add("a band short of a row", banded(GRID, "\n").substring(10) + "\n\n" + banded(GRID, "\n"),
                "!8 rows", P);
        CASES.add("a sheet short of a row, before another", SHEET.substring(SHEET.indexOf('\n') + 1) + SPARE + SHEET
                + SPARE, "!line 1: .*two readings", P);
        CASES.add("a row typed twice, and a last row like a heading", "4\n4\n1,2,3,4\n4 3 . .\n4 3 . .\n. . 4 3\n"
                + "3 . 1 .\n1 2 3 4\n", "!line 5: found the same row as on line 4");
        CASES.add("a middle row typed twice", CSP.replace("7---2", "4--8-3--1\n7---2"),
                "!line 9: found the same row as on line 8");
        CASES.add("the last row typed twice, under a spare row", SPARE + SHEET + ",,,,8,,,7,9\n", "!line 11: .*once");
        CASES.add("1,400 of eight rows", Samples.repeat(eight + "\n", 1400), times(1400, "!8 rows"));
        String pair = GRID + grid(Cases.FIGURE_2, "", ".");
        CASES.add("a row lost among 202 with nothing between",
                pair + Samples.repeat(pair, 100).replaceFirst("4..8.3..1\n", "") + "\n" + GRID,
                "!found 1817 rows from line 1 on.*line 1 through line 1817$", P);
        String bands = banded(GRID, "\n") + "\n";
        for (int count : new int[] {50, 200}) {
            String[] allButOne = times(count, P);
            allButOne[10] = "!8 rows";
            for (String row : GRID.split("\n")) {
                CASES.add(row + " lost among " + count + " in bands", Samples.repeat(bands, 10)
                        + bands.replace(row + "\n", "") + Samples.repeat(bands, count - 11), allButOne);
            }
        }
    }

    private static void twoReadings() {
        String fromZero = renamed(GRID, "0,1,2,3,4,5,6,7,8");
        CASES.add("Roman numerals run together", withDomain("I,II,III,IV,V,VI,VII,VIII,IX", ""),
                "!line 4: .*two possible readings");
        CASES.add("a dash as a symbol", withDomain("1,2,3,4,5,6,7,8,-", ""), "!two readings");
        CASES.add("0 to 8 with no header", "Values run from zero.\n" + fromZero, "!1-9 or 0-8");
        CASES.add("a slip in a header's second grid", "9\n9\n0,1,2,3,4,5,6,7,8\n" + fromZero + "\n"
                + fromZero.replaceFirst("4", "9"), renamed(P, "0,1,2,3,4,5,6,7,8"), "!line 14: .*1-9 or 0-8");
        CASES.add("16x16 letters up to G", Samples.rows(HEX.replaceAll("\\d", ".").replace('A', 'G'), "\n"),
                "!1-G or A-P");
        CASES.add("tall boxes", grid(SIX, "", ".").replaceAll("(..)(..)(..)", "$1|$2|$3"), "!3 boxes across");
        for (String sizes : new String[] {"3 2", "3x2", "3,2\n"}) {
            CASES.add("tall boxes as " + sizes, sizes + "\n" + grid(SIX, " ", "."), "!line 1: .*tall boxes");
        }
        CASES.add("a header of box sizes", "6 3 2\n" + grid(SIX, " ", "0"), "!line 1.*box");
    }

    private static void unknownStyles() {
        CASES.add("spaces for blanks", grid(P, "", " "), "!line 1: found text.*a mark .* each blank.*README");
        CASES.add("a whole 8x8 with no header", Samples.repeat("1.3.5.78\n", 8), "!line 1: .*width, height and domain");
        CASES.add("a whole 12x12 with no header", Samples.repeat("1 . 3 . 5 . 7 . 9 . 11 .\n", 12),
                "!line 1: .*width, height and domain");
        CASES.add("a fraction in a sheet", SHEET.replaceFirst("5", "5.05"), "!line 1: found '5.05' in cell 1");
        for (String blank : new String[] {"None", "null", "o", "\u00B7"}) {
            CASES.add("'" + blank + "' for blanks", GRID + "\n" + grid(P, ", ", blank),
                    P, "!line 11: found '" + blank + "'.* in cell 3");
        }
        CASES.add("a remark after each row", GRID + "\n" + GRID.replaceAll("(.+)", "$1 solved"), P, "!line 11.*solved");
        CASES.add("500 lines of 9,000 cells", Samples.repeat(Samples.repeat("1,", 8999) + "1\n", 500),
                "!line 1: found text that could hold a puzzle");
        CASES.add("pencil marks, a cell to a line", Samples.repeat("5\n3\n1249\n1369\n7\n348\n1234\n124\n134\n", 9),
                "!line 1: found text that could hold a puzzle.*README");
        CASES.add("thirteen spare columns on the left", SHEET.replaceAll("(.+)", Samples.repeat(",", 13) + "$1"),
                "!line 1: found(?!.*16).*README");
        CASES.add("two sheets side by side", SHEET.replaceAll("(.+)", "$1,,$1"), "!line 1: found text.*README");
        CASES.add("pencil marks", grid(P, " ", "1247"), "!line 1: found '1247' in cell 3");
        CASES.add("a sheet of 16,384 columns", "A" + Samples.repeat("\t", 16_383), "!line 1: found no puzzle");
        CASES.add("nothing", "", "!it is empty");
        CASES.add("a letter", "Dear grader,\nthis is only a letter.\n", "!no puzzle");
        CASES.add("a PNG", new byte[] {(byte) 0x89, 'P', 'N', 'G', 13, 10, 0, 0, 10, 0}, "!binary data");
        CASES.add("a workbook", new byte[] {'P', 'K', 3, 4, 20, 0, 6, 0, 10, 1}, "!save a workbook as CSV");
        CASES.add("a JPEG", new byte[] {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF, (byte) 0xE0, 0, 16}, "!binary data");
    }

    private static void characters() {
        for (String domain : new String[] {"\u00D0,\u00DD,\u00DE,\u00C7,\u00D6,\u00DC,A,B,C", "1,2,3,4,5,6,7,8,\u00E9",
            "\u00E9,2,3,4,5,6,7,8,9", "a,b,c,d,e,f,g,h,caf\u00E9", "a,b,c,\u00E9toile,e,f,g,h,i"}) {
            for (String separator : new String[] {"", " "}) {
                CASES.add("Windows-1252 in " + domain + separator, withDomain(domain, separator).getBytes(Cases.ANSI),
                        "!line 3: .*save the file as UTF-8");
            }
        }
        for (String grid : new String[] {GRID, SHEET, framed(P, " ")}) {
            CASES.add("Windows-1252 for a given in " + grid.substring(0, 9),
                    grid.replaceFirst("9", "\u00E7").getBytes(Cases.ANSI), "!save the file as UTF-8");
        }
        CASES.add("em dashes for dashes", CSP.replace("--", "\u2014"), "!line 4: .*em dash");
        CASES.add("long dashes under a sound row", CSP.replace("6--195---", "6\u2013195\u2014"), "!line 5: .*en dash");
        CASES.add("an ellipsis for dots", GRID.replace("...", "\u2026"), "!line 1: .*ellipsis.*README");
    }

    private static void headers() {
        CASES.add("not square", CSP.replaceFirst("9\n9", "9\n8") + CSP, "!line 2.*height", P);
        CASES.add("a title between width and height", withDomain("a,b,c,d,e,f,g,h,i", "")
                .replaceFirst("\n", "\n- 7 -\n"), "!line 4: found 'a,b,c.*expected the height");
        CASES.add("labelled, not square", CSP.replaceFirst("9\n9", "width: 9\nheight: 8"), "!line 2.*height");
        CASES.add("a prime width", CSP.replaceFirst("9\n9", "7\n7"), "!line 1.*not prime");
        CASES.add("a large width", CSP.replaceFirst("9\n9", "36\n36"), "!line 1.*4 to 25");
        CASES.add("a huge width", CSP.replaceFirst("9\n9", "99999999999999999999\n99999999999999999999"),
                "!line 1: .*a width from 4 to 25");
        CASES.add("a symbol twice", CSP.replace("8,9", "8,8"), "!line 3: found 8 distinct");
        CASES.add("a symbol twice, above rows that need no other",
                Samples.inCspFormat(P.replace('9', '.'), "\n").replace("8,9", "8,8"), "!line 3: found 8 distinct");
        CASES.add("a short domain", CSP.replace("8,9", "8"), "!line 3: found 8 distinct");
        CASES.add("an empty symbol", CSP.replace("7,8", "7,"), "!line 3: found 8 distinct");
        CASES.add("only a size", "9\n9\n", "!no rows");
        CASES.add("only a header", "9\n9\n1,2,3,4,5,6,7,8,9\n", "!no rows");
    }

    private static void lists() {
        String solution = "," + Samples.SOLUTION + "\n";
        CASES.add("80 cells", P + "\n" + P.substring(1) + solution + P, P, "!line 2: found 80 cells", P);
        CASES.add("a colon late in a list", Samples.repeat(P + "\r\n", 2) + P.replace("195", "1:5") + "\r\n" + P,
                P, P, "!line 3: found 67 cells together", P);
        CASES.add("a slash for a blank", P + "\n" + P.replace("53.", "53/") + "\n" + P,
                P, "!line 2: found 78 cells", P);
        CASES.add("82 cells", P + "\n" + P + "1" + solution + P, P, "!line 2: found 82 cells", P);
        CASES.add("a letter in a line", P.replace("195", "l95") + solution, "!line 1: found 'l' in cell 13");
        CASES.add("a % in a line", P.substring(0, 40) + "%" + P.substring(41) + solution, "!found '%' in cell 41");
        CASES.add("30 cells before a solution", P.substring(0, 30) + solution, "!line 1: found 30 cells");
        CASES.add("o for blanks in a line", P + "\n" + P.replace('.', 'o') + "\n" + P, P, "!line 2: .* cell 3", P);
        CASES.add("a line that a spreadsheet rounded", P + "\n3.07006E+74\n" + P, P, "!line 2.*rounded", P);
        CASES.add("a huge line and a binary one", P + "\n" + Samples.repeat("1", 30_000) + "\r\n" + P + "\n\0\n" + P,
                P, "!line 2: found over", P, "!line 4: found binary data", P);
    }
}
