package sudoku.text;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line that may be a header's list of symbols. */
final class Domain {
    /** "1,2,3,4" or "a, b, c, d". */
    static final String LIST = "[^\\s,]++(?: ?, ?[^\\s,]++){3,99}";
    /** "symbols: A B C D" says what it is, and so needs no width and height. */
    private static final Pattern NAMED = Pattern.compile(
            "(?i)\\b(?:domain|symbols) ?[:=,] ?(" + LIST + "|\\S(?: \\S){3,99})\\s*$");
    /** "Domain " or "values: " before the list, and the ",,,," that a spreadsheet pads it with. */
    private static final Pattern TRIMMINGS = Pattern.compile(
            "(?i)^\\s*+(domain\\b\\s*[:=,;]?|\\p{L}[\\p{L} ]+[:=](?! *,))|(?<![,;\\s])(,*+|;*+)\\s*+$");
    /** "{1,2,3,4}", or the same in quotes or square brackets. */
    private static final Pattern ENCLOSED = Pattern.compile("^[\"{\\[]([^,\"].*[^,\"])[\"}\\]]$");

    final List<String> items;
    private final Line line;
    /** The items that could be symbols, each once. */
    private final Set<String> distinct;

    Domain(Line line) {
        this.line = line;
        // Any character may be a symbol, so a list of single ones is taken just as it stands.
        List<String> literal = Arrays.asList(line.text.trim().split(",", -1));
        boolean isLiteral = literal.size() > 1 && literal.stream().allMatch(item -> item.codePoints().count() == 1);
        String trimmed = TRIMMINGS.matcher(Comments.stripFromHeader(line.text)).replaceAll("").trim();
        String list = ENCLOSED.matcher(trimmed).replaceFirst("$1");
        items = isLiteral ? literal : Arrays.asList(list.split(list.contains(",") ? "\\s*,\\s*" : "[;\\s]+"));
        distinct = new HashSet<>(items);
        distinct.removeIf(item -> item.trim().isEmpty() || item.chars().anyMatch(Character::isISOControl));
        distinct.removeIf(item -> item.contains(LineReader.UNDECODED));
    }

    /** The list on a line that names it as the domain. One of 1 to 9 declares nothing, and is a mere note. */
    static Optional<Domain> named(Line line) {
        Matcher named = NAMED.matcher(Comments.stripFromHeader(line.text));
        if (!named.find()) {
            return Optional.empty();
        }
        Domain domain = new Domain(line.with(named.group(1)));
        return domain.items.equals(Alphabet.NINE.symbols) ? Optional.empty() : Optional.of(domain);
    }

    /** Whether the line lists several things and none twice. A row such as "5,3,-,-" repeats its blank. */
    boolean isList() {
        return items.size() > 3 && distinct.size() == items.size();
    }

    /** Whether the line is meant for the domain, sound or not, rather than being a first row with no domain above. */
    boolean isMeant(int size) {
        long blanks = Alphabet.NINE.cells.fields(line.text, ',').stream().filter(Alphabet.NINE::isBlank).count();
        return isList() && items.size() == size || Comments.stripFromHeader(line.text).contains(",") && blanks < 2;
    }

    Alphabet alphabet(int size) throws Fault {
        if (!isList() || items.size() != size) {
            throw line.fault(distinct.size() + " distinct symbols in the domain " + line.quote(),
                    size + ", separated by commas");
        }
        return new Alphabet(size, items, true);
    }
}
