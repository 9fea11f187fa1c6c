package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The width, height and domain that begin a file of the backtracking handout, as people vary them: with names or
 * comments, padded by a spreadsheet, on one line, or with no domain.
 */
final class Header {
    private static final int MAX_SIZE = 25;
    private static final int MIN_SIZE = 4;
    private static final int MAX_LOOKAHEAD = 50;
    /** "9", "width: 9", or "9,,,,,,,," as a spreadsheet pads it. */
    private static final Pattern NUMBER = Pattern.compile(
            "(?i)\\s*+(?:(?:width|height)\\s*+[:=,;]?\\s*+)?(-?[1-9]\\d{0,30}|0)[,;\\s]*+");
    /** "9 9", perhaps with the domain and the rows after it as in the handout's Figure 2; or "6 2 3", with a box. */
    private static final Pattern ONE_LINE = Pattern.compile(
            "\\s*+([4-9]|[1-9]\\d++)(?: ++|\t)(\\1|(?<=6 )(?:2 3|3 2))(?:\\s++(" + Domain.LIST + ")(.*)| *)");

    /** "4 4" with no domain may as well be the size of a box. */
    static final Alphabet FOUR_OR_BOX = new Alphabet(4, Alphabet.numbers(1, 4), true);

    final Line line;
    /** The declared alphabet, or none if the header is faulty. Its rows are then not read, as that would be a guess. */
    Optional<Alphabet> alphabet = Optional.empty();
    private Optional<Fault> fault = Optional.empty();

    /** Uses up the header's lines, as far as the first that is faulty. */
    Header(LineReader lines) throws IOException {
        line = lines.next();
        try {
            alphabet = Optional.of(read(line, lines));
        } catch (Fault found) {
            fault = Optional.of(found);
        }
    }

    /** Whether a header, sound or not, comes next. A number may also be a title, a count or a row. */
    static boolean isNext(LineReader lines, List<Alphabet> known) throws IOException {
        Line first = lines.peek(0);
        String width = number(first);
        if (width.isEmpty()) {
            return isOnOneLine(Comments.stripFromHeader(first.text)) || Domain.named(first).isPresent();
        }
        // A row must not wait for the lines after it, which a typist or a pipe may never send.
        if (couldBeARow(first) && lines.pausesAt(1) || width.length() > 2 && !number(lines.peek(1)).equals(width)) {
            return false;
        }
        int heightAt = heightAt(lines, 1, width);
        Line second = lines.peek(heightAt);
        if (number(second).isEmpty()) {
            return listsNewSymbols(second, width, known)
                    && !headsColumns(second, lines.peek(nextEntry(lines, heightAt + 1)));
        }
        return areAHeader(first, second, lines.peek(nextEntry(lines, heightAt + 1)));
    }

    /** "4" above "A, B, C, D" is a header that has lost its width. It is refused, as its rows would pass for notes. */
    private static boolean listsNewSymbols(Line line, String count, List<Alphabet> known) {
        List<String> items = new Domain(line).items;
        boolean isList = line.text.matches(Domain.LIST) && count.equals(String.valueOf(items.size()));
        boolean hasDigit = items.stream().anyMatch(Alphabet.NINE::isSymbol);
        boolean couldBeATopRow = known.stream()
                .anyMatch(alphabet -> alphabet.size == items.size() && items.stream().allMatch(alphabet::fits));
        return isList && !hasDigit && !couldBeATopRow;
    }

    /** "A,B,C,D" above a row that has none of them. */
    private static boolean headsColumns(Line line, Line below) {
        List<String> items = new Domain(line).items;
        return Titles.countUp(items) && items.stream().noneMatch(below.text::contains);
    }

    static boolean isOnOneLine(String text) {
        return ONE_LINE.matcher(text).matches();
    }

    /** A title may have strayed between the width and the height, if a domain shows that they are a header. */
    private static int heightAt(LineReader lines, int from, String width) throws IOException {
        int next = nextEntry(lines, from);
        boolean isStray = !number(lines.peek(next)).equals(width) && number(lines.peek(next + 1)).equals(width)
                && new Domain(lines.peek(next + 2)).isList();
        return isStray ? next + 1 : next;
    }

    private static boolean areAHeader(Line first, Line second, Line third) {
        String width = number(first);
        boolean isSquare = width.equals(number(second));
        boolean domainFollows = new Domain(third).isList();
        if (couldBeARow(first) || couldBeARow(second)) {
            // Two rows of a puzzle never have the same digits in the same place.
            return isSquare && first.text.indexOf(width) == second.text.indexOf(width) && domainFollows;
        }
        // In "9, 9, 9" the first is a count of puzzles. Unequal numbers may be a puzzle's number and its size.
        boolean isHeader = isSquare ? !number(third).matches("\\d\\d?") : domainFollows && third.text.contains(",");
        return isHeader && Integer.parseInt(width) >= MIN_SIZE;
    }

    /** The number on a line that holds nothing else, or an empty text. */
    private static String number(Line line) {
        Matcher number = NUMBER.matcher(Comments.strip(line.text));
        return number.matches() ? number.group(1) : "";
    }

    /** Whether a line that holds just a number is like a full row, "534678912", or a sheet's, "9,,,,,,,,". */
    private static boolean couldBeARow(Line line) {
        return number(line).length() > 2 || Comments.strip(line.text).split("[,;\t]", -1).length >= MIN_SIZE;
    }

    /** How far ahead the next line is that holds something, looking from the given distance on. */
    private static int nextEntry(LineReader lines, int from) throws IOException {
        int next = from;
        while (next < from + MAX_LOOKAHEAD && isSpare(lines.peek(next))) {
            next++;
        }
        return next;
    }

    /** Whether a header may pass over the line: it is empty, or a date that is too long to be a row of 9 cells. */
    private static boolean isSpare(Line line) {
        boolean isEmpty = Comments.stripFromHeader(line.text).chars().allMatch(c -> c <= ' ' || c == ',' || c == ';');
        return line != Line.END && (isEmpty || Titles.isDate(line.text) && line.text.length() > 9);
    }

    private static Alphabet read(Line first, LineReader lines) throws IOException, Fault {
        Optional<Domain> named = Domain.named(first);
        if (named.isPresent()) {
            return named.get().alphabet(size(String.valueOf(named.get().items.size()), first));
        }
        String width = number(splitIfOneLine(first, lines));
        lines.skip(heightAt(lines, 0, width));
        Line height = lines.next();
        int size = size(width, first);
        if (!number(height).equals(width)) {
            throw height.fault(height.quote(), "the height alone, equal to the width " + size + " (no box sizes)");
        }
        int domainAt = nextEntry(lines, 0);
        Alphabet numbers = Stream.of(FOUR_OR_BOX, Alphabet.NINE, Alphabet.SIXTEEN).filter(usual -> usual.size == size)
                .findAny().orElseGet(() -> new Alphabet(size, Alphabet.numbers(1, size), true));
        Domain domain = new Domain(lines.peek(domainAt));
        if (!domain.isMeant(size) || isTopRow(lines, domainAt, numbers)) {
            return numbers;
        }
        lines.skip(domainAt + 1);
        return domain.alphabet(size);
    }

    /** "0 2 1 4" is no domain but a top row, if the rows under it have 0 for all their blanks. */
    private static boolean isTopRow(LineReader lines, int at, Alphabet numbers) throws IOException {
        List<String> marks = new ArrayList<>(new Domain(lines.peek(at)).items);
        marks.removeIf(numbers::isSymbol);
        if (marks.size() != 1 || !numbers.fits(marks.get(0))) {
            return false;
        }
        List<String> blanks = new ArrayList<>();
        for (int rows = 1, next = at; rows < numbers.size; rows++) {
            next = nextEntry(lines, next + 1);
            blanks.addAll(numbers.cells.words(Comments.strip(lines.peek(next).text)));
        }
        blanks.removeIf(numbers::isSymbol);
        return marks.containsAll(blanks) && blanks.size() >= numbers.size;
    }

    boolean allows(Alphabet ofGrid) {
        return alphabet.filter(own -> own == ofGrid || own == FOUR_OR_BOX && ofGrid == Alphabet.SIXTEEN).isPresent();
    }

    /** The refusal of a header that has got no grid, and of the text under it. */
    Fault fault(Unread text) {
        Optional<Line> unread = text.couldHoldAPuzzle ? Optional.of(text.rows.get(0)) : Optional.empty();
        String found = "no rows that fit the header on line " + line.number;
        return fault.orElse(unread.orElse(line).fault(found + unread.map(first -> ", but " + first.quote()).orElse(""),
                "one of the domain's symbols or a mark such as - in each cell" + Fault.SEE_README))
                .covering(line.number, text.end);
    }

    /** Puts the later parts of a header on one line back as lines of their own, and returns the width's. */
    private static Line splitIfOneLine(Line first, LineReader lines) {
        Matcher parts = ONE_LINE.matcher(Comments.stripFromHeader(first.text));
        if (!parts.matches()) {
            return first;
        }
        for (int group = parts.group(3) == null ? 2 : 4; group > 1; group--) {
            lines.unread(first.with(parts.group(group)));
        }
        return first.with(parts.group(1));
    }

    private static int size(String number, Line line) throws Fault {
        int size = number.matches("\\d\\d?") ? Integer.parseInt(number) : 0;
        if (size < MIN_SIZE || size > MAX_SIZE || Alphabet.boxHeight(size) == 1) {
            throw line.fault(line.quote(), "a width from " + MIN_SIZE + " to " + MAX_SIZE + " that is not prime");
        }
        return size;
    }
}
