package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The backtracking handout's width, height and domain, as people vary them: named, padded, or with no domain. */
final class Header {
    private static final int MIN_SIZE = 4;
    private static final int MAX_SIZE = 25;
    /** "9", "width: 9", or "9,,,,,,,," as a spreadsheet pads it. */
    private static final Pattern NUMBER =
            Pattern.compile("(?i)\\s*+(?:(?:width|height)\\s*+[:=,;]?\\s*+)?(-?[1-9]\\d{0,30}|0)[,;\\s]*+");
    /** "9 9", perhaps with the domain and the rows after it, as in the handout's Figure 2. */
    private static final Pattern ONE_LINE =
            Pattern.compile("\\s*+([4-9]|[1-9]\\d++)(?: ++|\t)(\\1)(?:\\s++(" + Domain.LIST + ")(.*)| *)");

    final Line line;
    /** The index of the line after the header. */
    int end;
    /** A header has either an alphabet or a fault. The rows under a faulty one are not read, as that is a guess. */
    Optional<Alphabet> alphabet = Optional.empty();
    Optional<Fault> fault = Optional.empty();
    private boolean hasDomain = true;

    private Header(Line line, int end) {
        this.line = line;
        this.end = end;
    }

    /** Gives each part of a header on one line a line of its own. */
    static void splitIfOneLine(Lines lines, int at) {
        Line line = lines.get(at);
        Matcher parts = ONE_LINE.matcher(Comments.stripFromDomain(line.text).replace(LineReader.UNDECODED, " "));
        if (parts.matches()) {
            List<Line> split = new ArrayList<>();
            for (int group = 1; group <= parts.groupCount() && parts.group(group) != null; group++) {
                split.add(line.with(parts.group(group).trim()));
            }
            lines.split(at, split);
        }
    }

    /** The header, sound or not, that begins at this index. */
    static Optional<Header> find(Lines lines, int at) {
        Header header = new Header(lines.get(at), at + 1);
        try {
            if (Domain.isNamed(header.line)) {
                Domain domain = new Domain(header.line);
                header.alphabet = Optional.of(domain.alphabet(header.size(String.valueOf(domain.items.size()))));
            } else if (beginsWithASize(lines, at)) {
                header.alphabet = Optional.of(header.readHeightAndDomain(lines));
            } else {
                return Optional.empty();
            }
        } catch (Fault found) {
            header.fault = Optional.of(found);
        }
        return Optional.of(header);
    }

    /** A number may also be a title, a count or a row. Only the lines under it tell. */
    private static boolean beginsWithASize(Lines lines, int at) {
        Line first = lines.get(at);
        String width = number(first);
        // A row must not wait for the lines after it, which a typist may never send.
        if (width.isEmpty() || couldBeARow(first) && lines.pausesAt(at + 1)) {
            return false;
        }
        int heightAt = nextFilled(lines, at + 1);
        Line second = lines.get(heightAt);
        if (number(second).equals(width)) {
            return isASquare(first, second, lines.get(nextFilled(lines, heightAt + 1)));
        }
        if (couldBeARow(first) || couldBeARow(second) && !number(second).isEmpty()) {
            return false;
        }
        if (number(second).isEmpty()) {
            return second.text.matches(Domain.LIST)
                    && new Domain(second).hasLostItsHeight(width, lines.get(nextFilled(lines, heightAt + 1)));
        }
        // Unequal numbers may be a puzzle's number and its size, unless a domain follows.
        Line third = lines.get(nextFilled(lines, heightAt + 1));
        return Integer.parseInt(width) >= MIN_SIZE && third.text.contains(",") && new Domain(third).isList();
    }

    /** Whether two lines that hold the same number are a width and a height. */
    private static boolean isASquare(Line first, Line second, Line third) {
        String width = number(first);
        if (couldBeARow(first) || couldBeARow(second)) {
            // Two rows of a puzzle never have the same digits in the same place.
            return first.text.indexOf(width) == second.text.indexOf(width) && new Domain(third).isList();
        }
        // In "9, 9, 9" the first is a count of puzzles.
        return Integer.parseInt(width) >= MIN_SIZE && !number(third).equals(width);
    }

    private Alphabet readHeightAndDomain(Lines lines) throws Fault {
        end = nextFilled(lines, end) + 1;
        Line height = lines.get(end - 1);
        int size = size(number(line));
        if (!number(height).equals(number(line))) {
            throw height.fault(height.quote(), "the height alone, equal to the width " + size + " (no box sizes)");
        }
        Alphabet numbers = Alphabet.ofNumbers(size);
        int domainAt = nextFilled(lines, end);
        Domain domain = new Domain(lines.get(domainAt));
        hasDomain = !domain.isATopRow(numbers);
        end = hasDomain ? domainAt + 1 : end;
        return hasDomain ? domain.alphabet(size) : numbers;
    }

    /** The number on a line that holds nothing else, or an empty text. */
    private static String number(Line line) {
        Matcher number = NUMBER.matcher(Comments.strip(line.text.replace(LineReader.UNDECODED, " ")));
        return number.matches() ? number.group(1) : "";
    }

    /** Whether a line that holds just a number is like a full row, "534678912", or a sheet's, "9,,,,,,,,". */
    private static boolean couldBeARow(Line line) {
        return number(line).length() > 2 || Comments.strip(line.text).split("[,;\t]", -1).length >= MIN_SIZE;
    }

    /** The index of the next line that is neither empty nor a comment. */
    private static int nextFilled(Lines lines, int from) {
        int at = from;
        while (at < from + MAX_SIZE && Titles.isEmpty(Comments.stripFromDomain(lines.get(at).text))) {
            at++;
        }
        return at;
    }

    private int size(String number) throws Fault {
        int size = number.matches("\\d\\d?") ? Integer.parseInt(number) : 0;
        boolean isPrime = IntStream.range(2, size).noneMatch(factor -> size % factor == 0);
        if (size > MAX_SIZE || isPrime) {
            throw line.fault(line.quote(), "a width from " + MIN_SIZE + " to " + MAX_SIZE + " that is not prime");
        }
        return size;
    }

    /** A size alone does not bind its grid, as "4 4" may be the size of a box. */
    boolean allows(Alphabet ofGrid) {
        return alphabet.filter(own -> own == ofGrid || !hasDomain).isPresent();
    }

    Fault lacksItsRows() {
        return line.fault("no rows that fit this header",
                "one of the domain's symbols or a mark such as - in each cell" + Fault.SEE_README);
    }
}
