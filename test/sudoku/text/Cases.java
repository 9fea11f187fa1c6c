package sudoku.text;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import sudoku.Samples;

/** A table of named files and what each must give, with the pieces that such files are made from. */
final class Cases {
    static final String P = Samples.WIKIPEDIA;
    /** The middle row is empty. */
    static final String HOLLOW = P.substring(0, 36) + "........." + P.substring(45);
    static final String FIGURE_2 = Samples.line(Samples.file("07-figure-2"));
    /** The top row is empty. */
    static final String TOPLESS = Samples.line(Samples.file("09-anti-brute-force"));
    /** The last row is empty. */
    static final String BOTTOMLESS = P.substring(0, 72) + ".........";
    static final String FOUR = ".21414.24.21.14.";
    static final String SIX = "..3564..623.1..4..4...26651..2.2...5";
    static final String HEX = Samples.line(Samples.givens(Samples.random(16, 100, new Random(1))),
            Arrays.asList("0123456789ABCDEF".split("")));
    static final String GRID = Samples.rows(P, "\n");
    static final String CSP = Samples.inCspFormat(P, "\n");
    static final String SHEET = grid(P, ",", "");
    static final String SPARE = ",,,,,,,,\n";
    /** The ends of three messages, after the line's number. */
    static final String BROKEN_OFF = ": found '.*', the beginning of a puzzle that breaks off.*begin it with #";
    static final String UNREAD = ": found text that could hold a puzzle.*README";
    static final String CLASH = ": found that the givens .* are both .* may have been misread.*README";
    /** What Notepad on a Western Windows 7 saves by default. */
    static final Charset ANSI = Charset.forName("windows-1252");

    /** For JUnit's Parameterized: the name, the file and the expectations. */
    final List<Object[]> rows = new ArrayList<>();

    /** Each expectation is a puzzle's cells, or a pattern that a fault ("!") must hold. */
    void add(String name, String text, String... expected) {
        add(name, text.getBytes(StandardCharsets.UTF_8), expected);
    }

    void add(String name, byte[] file, String... expected) {
        rows.add(new Object[] {name, file, expected});
    }

    static String grid(String cells, String separator, String blank) {
        return Samples.rows(cells, "\n").replaceAll("(.)(?=.)", "$1" + separator).replace(".", blank);
    }

    static String banded(String grid, String between) {
        return grid.replaceAll("((.*\n){3})(?=.)", "$1" + between);
    }

    static String framed(String cells, String blank) {
        String ruler = "+-------+-------+-------+\n";
        return ruler + banded(grid(cells, " ", blank).replaceAll("(.{5}) (.{5}) (.{5})", "| $1 | $2 | $3 |"), ruler)
                + ruler;
    }

    /** With the shortest ruler, which looks like an empty row. */
    static String markdown(String heading, String cells) {
        return heading + "\n|-|-|-|-|-|-|-|-|-|\n" + grid(cells, "|", " ").replaceAll("(.+)", "|$1|");
    }

    static String renamed(String text, String domain) {
        String[] symbols = domain.split(",");
        return text.chars().mapToObj(c -> c >= '1' && c <= '9' ? symbols[c - '1'] : String.valueOf((char) c))
                .collect(Collectors.joining());
    }

    static String withDomain(String domain, String separator) {
        return "9\n9\n" + domain + "\n" + renamed(grid(P, separator, "-"), domain);
    }

    /** In the pattern, "#" is the row's label and "@" the row. */
    static String labelled(String grid, String labels, String pattern) {
        StringBuilder text = new StringBuilder();
        String[] rows = grid.split("\n");
        for (int i = 0; i < rows.length; i++) {
            text.append(pattern.replace('#', labels.charAt(i)).replace("@", rows[i])).append('\n');
        }
        return text.toString();
    }

    static String[] times(int count, String puzzle) {
        String[] all = new String[count];
        Arrays.fill(all, puzzle);
        return all;
    }
}
