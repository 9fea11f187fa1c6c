package sudoku.text;

import static sudoku.text.Cases.BOTTOMLESS;
import static sudoku.text.Cases.CSP;
import static sudoku.text.Cases.FIGURE_2;
import static sudoku.text.Cases.FOUR;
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
import static sudoku.text.Cases.labelled;
import static sudoku.text.Cases.markdown;
import static sudoku.text.Cases.renamed;
import static sudoku.text.Cases.times;
import static sudoku.text.Cases.withDomain;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import sudoku.Puzzle;
import sudoku.Samples;

/** Files as people save them, a case each. None is refused. */
final class OrdinaryFiles {
    private static final Cases CASES = new Cases();

    private OrdinaryFiles() { }

    static List<Object[]> cases() {
        encodings();
        headers();
        symbols();
        rulersAndFrames();
        labels();
        markdownTables();
        sheets();
        sheetLayouts();
        programCode();
        lists();
        sizes();
        return CASES.rows;
    }

    private static void encodings() {
        String domain = "\u00E0,\u00E9,\u00EE,\u20AC,\u00FC,\u00E7,\u00F1,\u00DF,\u00F8";
        String text = withDomain(domain, "");
        for (String name : new String[] {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            CASES.add(name + " with a mark", ("\uFEFF" + text).getBytes(Charset.forName(name)), renamed(P, domain));
        }
        String[] withOddBytes = {"R\u00E4tsel f\u00FCr M\u00E4rz\n" + CSP, CSP.replace("\n", " // Gr\u00F6\u00DFe\n"),
            CSP.replace("\n", "\u00A0\u00A0 // a\u00A0note\n\u00A0 \u00A0"), CSP.replace('\n', '\u00A0'),
            CSP.replace(",", ",\u00A0"), grid(P, "\u00A0", "."), framed(P, ".").replace(' ', '\u00A0')};
        for (String odd : withOddBytes) {
            CASES.add("Windows-1252 in " + odd.substring(0, 20), odd.getBytes(Cases.ANSI), P);
        }
        String letters = "A,B,C,D,E,F,G,H,I";
        CASES.add("Windows-1252 spaces beside letters", withDomain(letters, "\u00A0")
                .replace("\n", "\u00A0\u00A0 // note\n").getBytes(Cases.ANSI), renamed(P, letters));
        CASES.add("UTF-8 with a replacement character", "# \uFFFD\n" + text, renamed(P, domain));
        CASES.add("two files joined by DOS", "\uFEFF" + CSP + "\uFEFF" + CSP + "\u001A", P, P);
    }

    private static void headers() {
        String fromZero = "0,1,2,3,4,5,6,7,8";
        String rows = renamed(grid(P, "", "-"), fromZero);
        String zeroed = renamed(P, fromZero);
        CASES.add("the handout with its comments", "   9   // width, 9 cells\n   9  // height\n"
                + CSP.substring(4).replace("\n", "  // '-' is 0\n") + "<blank line to indicate EOF> // end", P);
        CASES.add("the handout on one line", "\t" + CSP.replace('\n', ' '), P);
        CASES.add("with a caption", CSP.replace('\n', '\u00A0') + "\nFigure 2. An example of a 3 x 3 Sudoku.", P);
        CASES.add("width and height on one line", CSP.replaceFirst("\n9", " 9 # size"), P);
        CASES.add("spaced letters on one line", withDomain("A,B,C,D,E,F,G,H,I", " ").replace('\n', ' '),
                renamed(P, "A,B,C,D,E,F,G,H,I"));
        CASES.add("double spaced", CSP.replace("\n", "\n\n"), P);
        String noOne = "0,2,3,4,5,6,7,8,9";
        CASES.add("double spaced, with a domain like a row", withDomain(noOne, ",").replace("\n", "\n\n"),
                renamed(P, noOne));
        CASES.add("a comment between width and height", withDomain("a,b,c,d,e,f,g,h,i", "")
                .replaceFirst("\n", "\n# 7\n"), renamed(P, "a,b,c,d,e,f,g,h,i"));
        CASES.add("a count, then several", "2\n" + CSP.trim() + "\n" + CSP + "Third\n-----\n" + CSP + "==========\n"
                + GRID, P, P, P, P);
        CASES.add("a quoted domain", CSP.replace("1,2,3,4,5,6,7,8,9", "\"1,2,3,4,5,6,7,8,9\""), P);
        CASES.add("a labelled header", "width: 9\nheight: 9\ndomain: " + fromZero + "\n" + rows, zeroed);
        CASES.add("labels with =", "Width = 9\nHeight = 9\nDomain = " + fromZero + "\n\n" + rows, zeroed);
        CASES.add("labels on one line", "width: 9, height: 9, domain: " + fromZero + "\n" + rows, zeroed);
        CASES.add("a labelled domain alone", "Size: 9x9\nsymbols: 0 1 2 3 4 5 6 7 8\n" + rows, zeroed);
        CASES.add("a domain by another name", "9\n9\nvalues: " + fromZero + "\n" + rows, zeroed);
        CASES.add("the usual symbols in a note", GRID + "Symbols: 1 2 3 4 5 6 7 8 9", P);
        CASES.add("no domain, and one blank in the top row", "4\n4\n" + grid(FOUR, " ", "0"), FOUR);
        CASES.add("no height", CSP.substring(2), P);
        CASES.add("no domain", "9\n9\n" + grid(P, "", "-"), P);
        CASES.add("no domain above a sheet", "9\n9\n" + SHEET, P);
        CASES.add("no domain above a 6x6", "6\n6\n" + grid(SIX, " ", "0"), SIX);
        CASES.add("one header for two grids", "9\n9\n" + fromZero + "\n" + rows + "\n" + rows, zeroed, zeroed);
        CASES.add("one header for two lines", "9\n9\n" + fromZero + "\n" + zeroed + "\n" + zeroed, zeroed, zeroed);
        CASES.add("a plain grid after a header", "9\n9\n" + fromZero + "\n" + rows + "\n" + GRID, zeroed, P);
        CASES.add("a 9x9 after a 4x4's header", "4\n4\n1,2,3,4\n" + grid(FOUR, "", "-") + "\n" + GRID, FOUR, P);
        CASES.add("a row like a date", "9\n9\n" + fromZero + "\n13-4-2058\n" + rows.substring(10),
                "13.4.2058" + zeroed.substring(9));
        CASES.add("sections after [Puzzle]", "[Puzzle]\n" + GRID + "[State]\n" + grid(HOLLOW, "", ".") + "[Colours]\n"
                + GRID + "[Puzzle]\n" + GRID, P, P);
        CASES.add("a puzzle after the sections", "[Puzzle]\n" + GRID + "[State]\n" + GRID + "\n" + CSP, P, P);
        CASES.add("another section after [Puzzle]", "[Puzzle]\n" + GRID + "[Hard]\n" + GRID, P, P);
        CASES.add("titles in brackets", "[Easy]\n" + GRID + "[Hard]\n" + GRID, P, P);
    }

    private static void symbols() {
        for (String domain : new String[] {"0,1,2,3,4,5,6,7,8", "R,S,T,U,V,W,X,Y,Z", "#,@,!,$,%,^,&,*,+",
            "(,),[,],|,_,/,=,;", "red,tan,blue,gold,gray,pink,lime,navy,teal", "10,20,30,40,50,60,70,80,90",
            "New York,Rome,San Jose,Oslo,Lima,St. Paul,Bern,Wilkes-Barre,O'Fallon",
            "\uD83D\uDC31,\uD83D\uDC36,\u732B,\u72AC,e\u0301,\u03B1,\u05D0,\u0416,\u2764\uFE0F"}) {
            for (String separator : new String[] {"", " ", ",", ", "}) {
                CASES.add(domain + " separated by '" + separator + "'", withDomain(domain, separator),
                        renamed(P, domain));
            }
        }
        CASES.add("? for blanks", GRID.replace('.', '?') + "\n" + P.replace('.', '?'), P, P);
        CASES.add("givens that clash", "Wrong\n" + GRID.replace("53", "55"), P.replace("53", "55"));
        String roman = "I,II,III,IV,V,VI,VII,VIII,IX";
        CASES.add("Roman numerals", withDomain(roman, " "), renamed(P, roman));
    }

    private static void rulersAndFrames() {
        String barred = GRID.replaceAll("(...)(...)(...)", "$1|$2|$3");
        for (String ruler : new String[] {"-----------", "---+---+---", "---|---|---", "--- --- ---", "===========",
            ".-------.-------.-------.", "*-----------*", "- - - - - - - - - - -",
            "\u2500\u2500\u2500\u253C\u2500\u2500", ""}) {
            CASES.add("the ruler '" + ruler + "'", ruler + "\n" + banded(barred, ruler + "\n") + ruler, P);
        }
        CASES.add("! for bars", barred.replace('|', '!') + GRID.replace('\n', '!'), P, P);
        CASES.add("box-drawing bars", barred.replace('|', '\u2502'), P);
        CASES.add("a box for each cell", GRID.replace('.', ' ').replaceAll("(.)", "| $1 ")
                .replace("\n", "|\n+---+---+---+\n"), P);
        CASES.add("nine dashes", grid(HOLLOW, "", "-"), HOLLOW);
        CASES.add("nine spaced dashes", grid(HOLLOW, " ", "-"), HOLLOW);
        CASES.add("dashes between bars", banded(grid(HOLLOW, "", "-").replaceAll("(...)(...)(...)", "$1|$2|$3"),
                "---+---+---\n"), HOLLOW);
        for (String puzzle : new String[] {P, HOLLOW, TOPLESS}) {
            CASES.add("a frame with spaces for blanks, " + puzzle, framed(puzzle, " "), puzzle);
        }
        CASES.add("a narrow frame with spaces", grid(P, "", " ").replaceAll("(...)(...)(...)", "|$1|$2|$3|"), P);
        CASES.add("a framed 4x4", "+----+----+\n" + grid(FOUR, "", ".").replaceAll("(..)(..)", "| $1 | $2 |"), FOUR);
        String simpleSudoku = "*-----------*\n" + banded(barred.replaceAll("(.+)", "|$1|"), "|---+---+---|\n")
                + "*-----------*\n";
        CASES.add("Simple Sudoku frames with a rule between", simpleSudoku + "---------\n" + simpleSudoku, P, P);
        String hodoku = framed(P, ".").replace('+', '.');
        CASES.add("HoDoKu frames with a rule between", hodoku + "=========\n" + hodoku, P, P);
        CASES.add("an underline above a frame with dashes", "Puzzle 12\n---------\n" + framed(BOTTOMLESS, "-"),
                BOTTOMLESS);
        String sparse = HOLLOW.substring(0, 9) + "........." + HOLLOW.substring(18, 72) + ".........";
        String bands = banded(grid(sparse, "", "-").replaceAll("(...)(...)(...)", "$1|$2|$3"), "\n");
        CASES.add("two in bands, each with a row of dashes", bands + "\n" + bands, sparse, sparse);
        CASES.add("a line under dotted rows", GRID + "---------\n", P);
        CASES.add("1,300 grids with nothing between", Samples.repeat(GRID, 1300), times(1300, P));
        CASES.add("2,000 banded grids", Samples.repeat(banded(GRID, "\n") + "\n", 2000), times(2000, P));
    }

    private static void labels() {
        String spaced = grid(P, " ", ".");
        CASES.add("column numbers", "1 2 3 4 5 6 7 8 9\n-----------------\n" + spaced, P);
        CASES.add("column numbers, double spaced", ("1 2 3 4 5 6 7 8 9\n" + spaced).replace("\n", "\n\n"), P);
        CASES.add("column numbers from 0", "012345678\n" + GRID + "012345678\n", P);
        CASES.add("headings and an empty row", "1,2,3,4,5,6,7,8,9\n" + grid(HOLLOW, ",", ""), HOLLOW);
        CASES.add("headings and an empty top row", "1,2,3,4,5,6,7,8,9\n" + grid(TOPLESS, ",", ""), TOPLESS);
        CASES.add("a Markdown table", ("1|2|3|4|5|6|7|8|9\n" + Samples.repeat("---|", 8) + "---\n"
                + grid(HOLLOW, "|", " ")).replaceAll("(.+)", "|$1|"), HOLLOW);
        CASES.add("a real top row of 1 to 9", "123456789\n" + Samples.repeat(".........\n", 8),
                "123456789" + Samples.repeat(".", 72));
        String counting = P.substring(0, 36) + "123456789" + P.substring(45);
        CASES.add("a middle row of 1 to 9, double spaced", Samples.rows(counting, "\n\n") + Samples.rows(P, "\n\n"),
                counting, P);
        CASES.add("a 4x4 with labels", "  1 2 3 4\n" + labelled(grid(FOUR, " ", "."), "1234", "# @"), FOUR);
        CASES.add("labelled rows straight after plain ones", GRID + labelled(spaced, "ABCDEFGHI", "# @"), P, P);
        String lastColumnCounts = labelled(Samples.repeat("........\n", 9), "123456789", "@#").replace("\n", "")
                .replace(".....1", "53...1").replace(".....4", "62...4").replace("........7", "8...1...7");
        CASES.add("a last column of 1 to 9", grid(lastColumnCounts, ", ", "*"), lastColumnCounts);
        CASES.add("the same with tabs", grid(lastColumnCounts, "\t", ""), lastColumnCounts);
        CASES.add("rows named Row 1 to Row 9", labelled(GRID, "123456789", "Row #: @") + "\n"
                + labelled(grid(P, " ", "0"), "ABCDEFGHI", "row # @"), P, P);
        CASES.add("rows named r1 to r9", labelled(spaced, "123456789", "r# @"), P);
        for (String labels : new String[] {"ABCDEFGHI", "abcdefghj", "123456789", "012345678"}) {
            for (String pattern : new String[] {"# @", "# | @", "#: @", "@ | #", "# @ #"}) {
                CASES.add("rows as " + pattern + " with " + labels,
                        "  1 2 3 4 5 6 7 8 9\n" + labelled(spaced, labels, pattern), P);
            }
            CASES.add("a sheet with the labels " + labels,
                    ",1,2,3,4,5,6,7,8,9\n" + labelled(grid(HOLLOW, ",", ""), labels, "#,@"), HOLLOW);
            CASES.add("packed rows with the labels " + labels, labelled(GRID, labels, "# @"), P);
        }
    }

    private static void markdownTables() {
        String heading = "|A|B|C|D|E|F|G|H|I|";
        CASES.add("a short ruler and an empty last row", markdown(heading, BOTTOMLESS), BOTTOMLESS);
        CASES.add("the same under an empty heading", markdown("| | | | | | | | | |", BOTTOMLESS), BOTTOMLESS);
        CASES.add("the top row as the heading", markdown("|5|3| | |7| | | | |", BOTTOMLESS)
                .replace("-|\n|5|3| | |7| | | | |", "-|"), BOTTOMLESS);
        CASES.add("dashes for blanks, and an empty top row", markdown(heading, TOPLESS).replace(' ', '-'), TOPLESS);
        CASES.add("tables with nothing between", markdown(heading, P) + markdown(heading, HOLLOW), P, HOLLOW);
    }

    private static void sheets() {
        CASES.add("a spare row in a header", "9" + SPARE + SPARE + "9" + SPARE + "1,2,3,4,5,6,7,8,9\n" + SHEET, P);
        for (String puzzle : new String[] {TOPLESS, BOTTOMLESS}) {
            CASES.add("a number above " + puzzle, "12\n" + grid(puzzle, ",", ""), puzzle);
            CASES.add("an underlined title above " + puzzle, "Monday\n---------\n" + grid(puzzle, ",", ""), puzzle);
        }
        CASES.add("a number above trimmed tabs", "7\n" + grid(P, "\t", "").replaceAll("\t+\n", "\n"), P);
        CASES.add("a size above a full top row", "9\n" + grid(Samples.SOLUTION.substring(0, 9) + P.substring(9), ",",
                "0"), Samples.SOLUTION.substring(0, 9) + P.substring(9));
        String padded = "9" + SPARE + "9" + SPARE + "1,2,3,4,5,6,7,8,9\n" + banded(SHEET, "\n");
        CASES.add("two padded headers above bands", padded + padded, P, P);
        CASES.add("a spare row narrower than the margins", SHEET.replaceAll("(?m)^(.+)$", ",$1") + SPARE, P);
        CASES.add("many spare rows under a note", SHEET + "Done" + SPARE + Samples.repeat(SPARE, 15), P);
        CASES.add("a title and spare rows", "Monday" + SPARE + SPARE + SHEET + SPARE + SPARE, P);
        CASES.add("a title in the middle cell", ",,,,Sudoku 12,,,,\n" + SHEET, P);
        CASES.add("short titles in the first cell", "Q1" + SPARE + SHEET + "p. 12" + SPARE, P);
        CASES.add("a date in the first cell", "12/25/2026" + SPARE + SHEET, P);
        CASES.add("three notes that end in a digit", SHEET + "Level 1" + SPARE + "Page 2" + SPARE + "Day 3" + SPARE, P);
        CASES.add("two with spare rows", SPARE + grid(HOLLOW, ",", "") + SPARE + SHEET, HOLLOW, P);
        CASES.add("two with nothing between", SHEET + grid(HOLLOW, ",", ""), P, HOLLOW);
        CASES.add("ten with spare rows", Samples.repeat(SPARE + SHEET, 10).substring(9), times(10, P));
        CASES.add("ten with empty top rows", Samples.repeat(grid(TOPLESS, ",", "") + "\n", 10), times(10, TOPLESS));
        CASES.add("3,000 with spare rows", Samples.repeat(SHEET + SPARE, 3000), times(3000, P));
        CASES.add("spare rows between bands", banded(SHEET, SPARE), P);
        CASES.add("tabs and an empty row", grid(HOLLOW, "\t", ""), HOLLOW);
        CASES.add("a padded header", "9" + SPARE + "9" + SPARE + "1,2,3,4,5,6,7,8,9\n" + SHEET, P);
        String diagonal = "4...........4...........4...4...........4...........4...4...........4...........4";
        CASES.add("tabs and one given a row", grid(diagonal, "\t", ""), diagonal);
        for (String puzzle : new String[] {P, HOLLOW, FIGURE_2, diagonal}) {
            CASES.add("trimmed tabs, " + puzzle, grid(puzzle, "\t", "").replaceAll("\t+\n", "\n"), puzzle);
        }
        CASES.add("trimmed tabs, double spaced", grid(P, "\t", "").replaceAll("\t*\n", "\n\n"), P);
        CASES.add("margins", SHEET.replaceAll("(?m)^(.+)$", ",$1,,"), P);
        CASES.add("quoted rows", SHEET.replaceAll("(.+)", "\"$1\""), P);
        CASES.add("quoted cells", SHEET.replaceAll("(\\d)", "\"$1\""), P);
        CASES.add("an empty sheet", Samples.repeat(SPARE, 9), Samples.repeat(".", 81));
        CASES.add("an empty top row", grid(TOPLESS, ",", ""), TOPLESS);
    }

    private static void sheetLayouts() {
        String topless = grid(TOPLESS, ",", "");
        for (String puzzle : new String[] {TOPLESS, HOLLOW, BOTTOMLESS, "5........" + P.substring(9)}) {
            CASES.add("spare rows between the bands of " + puzzle, banded(grid(puzzle, ",", ""), SPARE), puzzle);
        }
        CASES.add("padded to 256 columns", SHEET.replace("\n", Samples.repeat(",", 247) + "\n"), P);
        CASES.add("12,000 spare rows", SHEET + Samples.repeat(SPARE, 12_000), P);
        CASES.add("a word beside the grid", SHEET.replace("\n", ",,\n").replaceFirst(",\n", ",Easy\n"), P);
        CASES.add("wide margins", SHEET.replaceAll("(.+)", ",,,,,,,,$1,,,,,,,,,,"), P);
        CASES.add("twelve spare columns on the left", SHEET.replaceAll("(.+)", Samples.repeat(",", 12) + "$1"), P);
        CASES.add("spacer columns", SHEET.replaceAll("(\\d?,\\d?,\\d?,)(\\d?,\\d?,\\d?,)", "$1,$2,"), P);
        CASES.add("decimals from pandas", SHEET.replaceAll("(\\d)", "$1.0"), P);
        CASES.add("labels and a sparse top row", labelled(topless, "123456789", "#,@"), TOPLESS);
    }

    private static void programCode() {
        String nested = "[" + grid(P, ", ", "0").replaceAll("(.+)", "[$1],").trim() + "]";
        CASES.add("a nested list", nested, P);
        CASES.add("a nested list on one line", nested.replace("\n", ""), P);
        CASES.add("a Java array", "board = " + nested.replace('[', '{').replace(']', '}') + ";", P);
        CASES.add("JSON strings", nested.replaceAll("\\s", "").replaceAll("(\\d)", "\"$1\"").replace('0', '.'), P);
        CASES.add("a NumPy array", nested.replace(",", ""), P);
        CASES.add("pretty JSON", nested.replaceAll("\\s", "").replaceAll("([\\[,])", "$1\n  ").replace("]", "\n]"), P);
        CASES.add("a flat list", "[" + P.replaceAll("(.)(?=.)", "$1,") + "]", P);
        CASES.add("rows on one line", GRID.replace('\n', ' '), P);
    }

    private static void lists() {
        String solved = Samples.SOLUTION;
        CASES.add("a count, a comment and a rating", "49151\n# " + solved + "\n" + P + "\n\n" + P.replace('.', '0')
                + " ED=1.2/1.2\n" + HEX + "\n" + P, P, P, HEX, P);
        CASES.add("ids, solutions and links", "id,puzzle,solution\n7,\"" + P + "\"," + solved + "\n#8 " + P
                + "\nhttp://x/?p=" + P + "\nq" + P, P, P, P, P);
        CASES.add("a spaced id", "#1 " + P + "\n# 2 " + FIGURE_2, P, FIGURE_2);
        CASES.add("81 values after an id that is no cell", "12," + P.replaceAll("(.)(?=.)", "$1,"), P);
        for (String ending : new String[] {"\n", "\r\n", "\r"}) {
            CASES.add("a list longer than the buffer, " + (int) ending.charAt(0) + " " + ending.length(),
                    "puzzles\n" + Samples.repeat(P + ending, 2000), times(2000, P));
        }
        CASES.add("an indented id", "\t#1 " + P, P);
        CASES.add("a name above the count", "Sudoku17\n49151\n#1. " + P, P);
        CASES.add("80 and 81 dashes", Samples.repeat("-", 80) + "\n" + P + "\n" + Samples.repeat("-", 81), P,
                Samples.repeat(".", 81));
        CASES.add("two puzzles on a line", P + " " + FIGURE_2, P, FIGURE_2);
        CASES.add("the same with x and *", P.replace('.', 'x') + " " + FIGURE_2.replace('.', '*'), P, FIGURE_2);
        CASES.add("the solution first", "id,solution,puzzle\n1," + solved + "," + P, P);
        CASES.add("two puzzles on a line", HOLLOW + "," + P, HOLLOW, P);
    }

    private static void sizes() {
        for (String separator : new String[] {"", " ", ",", "\t"}) {
            CASES.add("a bare 4x4 with '" + separator + "'", grid(FOUR, separator, "0"), FOUR);
            CASES.add("a bare 6x6 with '" + separator + "'", grid(SIX, separator, "."), SIX);
        }
        int[] givens = Samples.givens(Samples.random(16, 120, new Random(2)));
        for (String style : new String[] {"-0123456789ABCDEF", ".0123456789abcdef", "0123456789ABCDEFG",
            ".123456789abcdefg", "0ABCDEFGHIJKLMNOP", "Xabcdefghijklmnop"}) {
            String line = Samples.line(givens, Arrays.asList(style.substring(1).split("")));
            String written = line.replace('.', style.charAt(0));
            CASES.add("16x16 in " + style, Samples.rows(written, "\n") + written, line, line);
            CASES.add("16x16 groups in " + style, Samples.rows(written, "\n").replaceAll("(....)", "$1 "), line);
        }
        Puzzle full = Samples.random(16, 0, new Random(3));
        String fullHex = Samples.line(Samples.givens(full), Samples.parse(HEX).symbols());
        CASES.add("a full 16x16", Samples.rows(fullHex, "\n"), fullHex);
        String padded = Arrays.stream(givens).mapToObj(value -> value == 0 ? "--" : "0" + value)
                .map(cell -> cell.substring(cell.length() - 2)).collect(Collectors.joining(" "));
        CASES.add("padded numbers", padded.replaceAll("(.{47}) ", "$1\n"), Samples.line(givens, full.symbols()));
        CASES.add("16x16 with neither 0 nor G", Samples.rows(HEX.replace('0', '.'), "\n"), HEX.replace('0', '.'));
    }
}
