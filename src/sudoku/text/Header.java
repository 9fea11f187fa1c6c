package sudoku.text;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The width, height and domain that begin a file of the backtracking handout, as people vary them: with names or
 * comments, padded by a spreadsheet, on one line, or with no domain.
 *
 * <pre>
 *   9,,,,,,,,      width: 9                  9 9 1,2,3,4,5,6,7,8,9 ---8-1--- and so on
 *   9,,,,,,,,      height: 9
 *   1,2,3,...      domain: A B C ...
 * </pre>
 */
final class Header {
    static final int MAX_SIZE = 25;
    private static final int MIN_SIZE = 4;
    private static final int MAX_LOOKAHEAD = 50;
    private static final int LIST_LINE_LENGTH = 81;
    /** A width or its name has ended by this column. */
    private static final int EARLY = 20;
    private static final Pattern NUMBER = Pattern.compile("-?[1-9]\\d{0,30}|0");
    /** "9 9", perhaps with the domain and the rows after it as in the handout's Figure 2; or "6 2 3", with a box. */
    private static final Pattern ONE_LINE = Pattern.compile(
            "\\s*+([1-9]\\d*+)\\s++(\\1|(?<=6 )(?:2 3|3 2))(?:\\s++(" + Domain.LIST + ")(.*)|\\s*)");

    final Line line;
    final Alphabet alphabet;
    /** END if there is none. */
    final Line domain;

    private Header(Line line, Alphabet alphabet, Line domain) {
        this.line = line;
        this.alphabet = alphabet;
        this.domain = domain;
    }

    /** Whether a header, sound or not, begins that many lines ahead. A number may also be a title, a count or a row. */
    static boolean isAt(Lines lines, int distance) throws IOException {
        Line first = lines.peek(distance);
        if (isListLine(first)) {
            return false;
        }
        String width = Domain.bare(first);
        if (!NUMBER.matcher(width).matches()) {
            return ONE_LINE.matcher(width).matches() || Domain.named(first).isPresent();
        }
        int heightAt = nextEntry(lines, distance);
        Line second = lines.peek(heightAt);
        String height = Domain.bare(second);
        if (!NUMBER.matcher(height).matches()) {
            return false;
        }
        Line third = lines.peek(nextEntry(lines, heightAt));
        boolean domainFollows = Domain.looksLikeOne(third);
        if (couldBeARow(first) || couldBeARow(second)) {
            // Two rows of a puzzle never have the same digits in the same place.
            boolean isRepeated = width.equals(height) && first.text.indexOf(width) == second.text.indexOf(height);
            return isRepeated && domainFollows;
        }
        // In "9, 9, 9" the first is a count of puzzles, and the header begins a line later.
        boolean beginsWithCount = Domain.bare(third).matches("\\d\\d?");
        boolean couldBeSize = Integer.parseInt(width) >= MIN_SIZE;
        if (width.equals(height)) {
            return !beginsWithCount && (couldBeSize || domainFollows);
        }
        // Other numbers are a puzzle's number and its size, unless the handout's domain shows them to be a header.
        return couldBeSize && domainFollows && third.text.contains(",");
    }

    /** Spares the lines of a list the slower tests. A header that long has a space early on, or names its domain. */
    private static boolean isListLine(Line line) {
        String text = line.text;
        if (text.length() < LIST_LINE_LENGTH) {
            return false;
        }
        boolean hasEarlySpace = text.lastIndexOf(' ', EARLY) >= 0 || text.lastIndexOf('\t', EARLY) >= 0;
        return !hasEarlySpace && !text.contains("omain");
    }

    /** Whether a line that holds just a number is like a full row, "534678912", or a sheet's, "9,,,,,,,,". */
    private static boolean couldBeARow(Line line) {
        return Domain.bare(line).length() > 2 || line.withoutComment().split(",;\t").size() >= MIN_SIZE;
    }

    /** The distance of the next line that holds something. */
    private static int nextEntry(Lines lines, int distance) throws IOException {
        int next = distance + 1;
        while (next < distance + MAX_LOOKAHEAD && isSpare(lines.peek(next))) {
            next++;
        }
        return next;
    }

    private static boolean isSpare(Line line) {
        return line != Line.END && (Domain.bare(line).isEmpty() || Titles.isDate(line) && line.text.length() > 9);
    }

    /** Uses up the header's lines. Where one of them is faulty, the lines after it are left. */
    static Header read(LineReader lines) throws IOException, Fault {
        Line first = lines.next();
        if (Domain.named(first).isPresent()) {
            Line domain = Domain.named(first).get();
            int size = size(String.valueOf(Domain.items(domain).size()), first);
            return new Header(first, new Alphabet(Domain.symbols(domain, size)), Line.END);
        }
        Line width = splitIfOneLine(first, lines);
        int size = size(Domain.bare(width), width);
        Line height = take(nextEntry(lines, -1), lines);
        if (!Domain.bare(height).equals(Domain.bare(width))) {
            throw height.unexpected("the height alone, equal to the width " + size + " (box sizes cannot be given)");
        }
        int domainAt = nextEntry(lines, -1);
        if (!Domain.isMeant(lines.peek(domainAt), size)) {
            return new Header(first, withoutDomain(size), Line.END);
        }
        Line domain = take(domainAt, lines);
        return new Header(first, new Alphabet(Domain.symbols(domain, size)), domain);
    }

    /** The header as it is if its domain turns out to be the first row. */
    Header withoutDomain() {
        return new Header(line, withoutDomain(alphabet.size), Line.END);
    }

    private static Alphabet withoutDomain(int size) {
        return size == 9 || size == 16 ? new Alphabet(size) : new Alphabet(UsualSymbols.numbers(1, size));
    }

    /** A puzzle that declares its symbols begins at its header. */
    Grid above(Grid grid) {
        return new Grid(alphabet.isDeclared() ? line.number : grid.lineNumber, grid.symbols, grid.values, false);
    }

    Fault notItsRow(Line text) {
        return text.unexpected("a row with one of the domain's symbols or a mark such as - in each of its "
                + alphabet.size + " cells" + Fault.SEE_README);
    }

    /** Whether the domain has just the usual symbols but for one blank mark, as a first row with no domain would. */
    boolean domainCouldBeARow() {
        List<String> numbers = UsualSymbols.numbers(1, alphabet.size);
        return domain != Line.END && alphabet.declared.stream().anyMatch(Blanks::include)
                && alphabet.declared.stream().filter(numbers::contains).count() == alphabet.size - 1;
    }

    /** Puts the later parts of a header on one line back as lines of their own, and returns the width's. */
    private static Line splitIfOneLine(Line first, LineReader lines) {
        Matcher parts = ONE_LINE.matcher(Domain.uncommented(first).text);
        if (!parts.matches()) {
            return first;
        }
        for (int group = parts.group(3) == null ? 2 : 4; group > 1; group--) {
            lines.unread(first.part(parts.start(group), parts.end(group)));
        }
        return first.part(parts.start(1), parts.end(1));
    }

    private static int size(String number, Line line) throws Fault {
        int size = number.matches("\\d\\d?") ? Integer.parseInt(number) : 0;
        if (size < MIN_SIZE || size > MAX_SIZE || BigInteger.valueOf(size).isProbablePrime(20)) {
            throw line.unexpected("a width from " + MIN_SIZE + " to " + MAX_SIZE + " that is not prime");
        }
        return size;
    }

    private static Line take(int distance, LineReader lines) throws IOException {
        for (int i = 0; i < distance; i++) {
            lines.next();
        }
        return lines.next();
    }
}
