package sudoku.text;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A line that may be a header's list of symbols. */
final class Domain {
    /** "1,2,3,4" or "a, b, c, d". */
    static final String LIST = "[^\\s,]++(?: ?, ?[^\\s,]++){3,99}";
    /** "symbols: A B C D" says what it is, and so needs no width and height. */
    private static final Pattern NAMED = Pattern.compile(
            "(?i)^.*?\\b(?:domain|symbols) ?[:=,] ?(?=(" + LIST + "|\\S( \\S){3,99})\\s*$)");
    /** "Domain " or "Values = " before the list, and the ",,,," that a spreadsheet pads it with. */
    private static final Pattern TRIMMINGS = Pattern.compile(
            "(?i)^\\s*+(domain\\b\\s*[:=,;]?|\\p{L}[\\p{L} ]+[:=](?! *,))|(?<![,;\\s])(,*+|;*+)\\s*+$");
    /** "{1,2,3,4}", or the same in quotes or square brackets. */
    private static final Pattern ENCLOSED = Pattern.compile("^[\"{\\[]([^,\"].*[^,\"])[\"}\\]]$");
    /** A byte that is not UTF-8 is taken for a space, unless it is part of a word. */
    private static final Pattern UNDECODED_SPACE = Pattern.compile("\uFFFD{2,}+|(?<!\\p{L})\uFFFD(?!\\p{L})");

    final List<String> items;
    private final Line line;
    /** The items that could be symbols, each once. */
    private final Set<String> distinct;

    Domain(Line line) {
        this.line = line;
        // Any character may be a symbol, so a list of single ones is taken just as it stands.
        List<String> literal = Arrays.asList(line.text.trim().split(",", -1));
        boolean isLiteral = literal.size() > 1 && literal.stream().allMatch(item -> item.codePoints().count() == 1);
        String spaced = UNDECODED_SPACE.matcher(Comments.stripFromDomain(line.text)).replaceAll(" ");
        String trimmed = TRIMMINGS.matcher(NAMED.matcher(spaced).replaceFirst("")).replaceAll("").trim();
        String list = ENCLOSED.matcher(trimmed).replaceFirst("$1");
        items = isLiteral ? literal : Arrays.asList(list.split(list.contains(",") ? "\\s*,\\s*" : "[;\\s]+"));
        distinct = new HashSet<>(items);
        distinct.removeIf(item -> item.trim().isEmpty() || item.chars().anyMatch(Character::isISOControl));
        distinct.removeIf(item -> item.contains(LineReader.UNDECODED));
    }

    /** Whether the line names its list as the domain. One of 1 to 9 declares nothing, and is a mere note. */
    static boolean isNamed(Line line) {
        return NAMED.matcher(Comments.stripFromDomain(line.text)).find() && !new Domain(line).items.equals(Grid.DIGITS);
    }

    /** Whether the line lists several things and none twice. A row such as "5,3,-,-" repeats its blank. */
    boolean isList() {
        return items.size() > 3 && distinct.size() == items.size();
    }

    /** Whether the line under a height is no domain, sound or not, but the top row. "0 2 1 4" has a blank, so it is. */
    boolean isATopRow(Alphabet numbers) {
        boolean hasCommas = Comments.stripFromDomain(line.text).contains(",");
        if (isList() && items.size() == numbers.size) {
            return !hasCommas && !Titles.countUp(items) && items.stream().allMatch(numbers::fits)
                    && items.stream().anyMatch(numbers::isMark);
        }
        return !hasCommas || numbers.cells.fields(line.text, ",").stream().filter(numbers::isMark).count() > 1;
    }

    /** "a,b,c,d" under a lone "4" is a domain, unless it only heads columns. Its rows would else pass for notes. */
    boolean hasLostItsHeight(String width, Line below) {
        boolean headsColumns = Titles.countUp(items) && items.stream().noneMatch(below.text::contains);
        return isList() && width.equals(String.valueOf(items.size())) && !headsColumns
                && items.stream().noneMatch(Alphabet.NINE::isSymbol);
    }

    Alphabet alphabet(int size) throws Fault {
        if (!isList() || items.size() != size) {
            throw line.fault(distinct.size() + " distinct symbols in the domain " + line.quote(),
                    size + ", separated by commas");
        }
        return new Alphabet(size, items, true);
    }
}
