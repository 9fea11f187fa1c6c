package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text of a header's lines, above all the list of symbols. */
final class Domain {
    /** "1,2,3,4" or "a, b, c, d". */
    static final String LIST = "[^\\s,]++(?: ?, ?[^\\s,]++){3,99}";
    /** "width:" before a value, and the ",,,," that a spreadsheet pads it with. */
    private static final Pattern TRIMMINGS = Pattern.compile(
            "(?i)^\\s*+(width|height|domain)\\b\\s*[:=,;]?|(?<![,;\\s])(,*+|;*+)\\s*+$");
    /** "symbols: A B C D" says what it is, and so needs no width and height. */
    private static final Pattern NAMED = Pattern.compile(
            "(?i)\\b(?:domain|symbols) ?[:=,] ?(" + LIST + "|\\S(?: \\S){3,99})\\s*$");
    /** "values: " */
    private static final Pattern ANY_NAME = Pattern.compile("^\\p{L}[\\p{L} ]+[:=] *+(?!,)");
    /** "{1,2,3,4}", or the same in quotes or square brackets. */
    private static final Pattern ENCLOSED = Pattern.compile("^[\"{\\[]([^,\"].*[^,\"])[\"}\\]]$");

    private Domain() { }

    /** What the line gives, without a name, padding or a comment. */
    static String bare(Line line) {
        return TRIMMINGS.matcher(uncommented(line).text).replaceAll("").trim();
    }

    /** A "#" beside a comma is a symbol. */
    static Line uncommented(Line line) {
        boolean hashIsSymbol = line.text.contains("#,") || line.text.contains(",#") || line.text.contains(", #");
        return hashIsSymbol ? line.withoutSlashComment() : line.withoutComment();
    }

    /** The list on a line that names it as the domain. One of 1 to 9 declares nothing, and is a mere note. */
    static Optional<Line> named(Line line) {
        Matcher named = NAMED.matcher(uncommented(line).text);
        if (!named.find()) {
            return Optional.empty();
        }
        Line list = line.part(named.start(1), named.end(1));
        return items(list).equals(UsualSymbols.DIGITS) ? Optional.empty() : Optional.of(list);
    }

    static List<String> items(Line line) {
        // Any character may be a symbol, so a list of single ones is taken just as it stands.
        List<String> literal = Arrays.asList(line.text.trim().split(",", -1));
        if (literal.size() > 1 && literal.stream().allMatch(item -> item.codePointCount(0, item.length()) == 1)) {
            return literal;
        }
        String list = ENCLOSED.matcher(ANY_NAME.matcher(bare(line)).replaceFirst("")).replaceFirst("$1");
        return Arrays.asList(list.split(list.contains(",") ? "\\s*,\\s*" : "[;\\s]+"));
    }

    /** Whether the line lists several things, none twice, as a row with blanks would. */
    static boolean looksLikeOne(Line line) {
        List<String> items = items(line);
        return items.size() > 3 && distinct(items).size() == items.size();
    }

    /** Whether the line is meant for the domain, sound or not, rather than being a first row with no domain above. */
    static boolean isMeant(Line line, int size) {
        List<String> items = items(line);
        List<String> blanks = new ArrayList<>(Arrays.asList(line.text.split(",", -1)));
        blanks.removeIf(item -> !Blanks.include(item.trim()));
        return isSound(items, size) || bare(line).contains(",") && blanks.size() < 2;
    }

    static List<String> symbols(Line line, int size) throws Fault {
        List<String> items = items(line);
        if (!isSound(items, size)) {
            throw line.fault(Line.plural(distinct(items).size(), "distinct symbol") + " in the domain " + line.quote(),
                    size + ", separated by commas");
        }
        return items;
    }

    private static boolean isSound(List<String> items, int size) {
        return items.size() == size && distinct(items).size() == size;
    }

    /** Leaves out what cannot be a symbol. */
    private static Set<String> distinct(List<String> items) {
        Set<String> distinct = new HashSet<>(items);
        distinct.removeIf(item -> item.trim().isEmpty() || item.chars().anyMatch(Character::isISOControl));
        return distinct;
    }
}
