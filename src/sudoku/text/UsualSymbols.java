package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The symbols of a grid that has no header: 1 to n, and for 16x16 also 0-F, 0-15, 1-G and A-P, in either case. */
final class UsualSymbols {
    static final List<String> DIGITS = numbers(1, 9);
    private static final List<String> UP_TO_SIXTEEN = numbers(1, 16);

    private UsualSymbols() { }

    static List<String> numbers(int first, int count) {
        List<String> numbers = new ArrayList<>();
        for (int number = first; number < first + count; number++) {
            numbers.add(String.valueOf(number));
        }
        return Collections.unmodifiableList(numbers);
    }

    /** Whether any of the usual sets for this size has the symbol, leaving aside 0. */
    static boolean include(String cell, int size) {
        if (cell.length() != 1) {
            return size == 16 && UP_TO_SIXTEEN.contains(cell);
        }
        char c = cell.charAt(0);
        boolean isDigit = c >= '1' && c <= '0' + Math.min(size, 9);
        return isDigit || size == 16 && (c >= 'A' && c <= 'P' || c >= 'a' && c <= 'p');
    }

    /** The set that suits a whole grid's cells. */
    static List<String> of(List<Line> cells, int size, List<String> warnings) throws Fault {
        List<String> texts = Line.texts(cells);
        if (size == 16) {
            return ofSixteen(cells.get(0), texts);
        }
        List<String> fromOne = size == 9 ? DIGITS : numbers(1, size);
        if (texts.contains("0") && hasOtherBlanks(texts) && noRowRepeatsZero(texts, size)) {
            if (!texts.contains(String.valueOf(size))) {
                throw twoReadings(cells.get(0), fromOne, numbers(0, size));
            }
            warnings.add(cells.get(texts.indexOf("0")).warning("took 0 for a blank, though the grid has other blanks"));
        }
        return fromOne;
    }

    private static List<String> ofSixteen(Line top, List<String> texts) throws Fault {
        List<List<String>> sets = setsOfSixteen(texts);
        sets.sort(Comparator.comparingInt(symbols -> strangers(texts, symbols)));
        List<String> best = sets.get(0);
        boolean hasGivens = !texts.stream().allMatch(Blanks::include);
        // Where 0-F fits it wins, since the handout names it.
        boolean isHex = best.get(15).equalsIgnoreCase("F");
        if (strangers(texts, sets.get(1)) == 0 && hasGivens && !isHex) {
            throw twoReadings(top, best, sets.get(1));
        }
        return best;
    }

    /** 0 is a value when the grid is full or marks its blanks in some other way, and a blank otherwise. */
    private static List<List<String>> setsOfSixteen(List<String> texts) {
        boolean isFull = noRowRepeatsZero(texts, 16) && Collections.frequency(texts, "0") == 16
                && Collections.disjoint(texts, Arrays.asList("G", "g", "P", "p", "16"));
        boolean zeroIsValue = isFull || hasOtherBlanks(texts);
        boolean lowerCase = count(texts, 'a', 'p') > count(texts, 'A', 'P');
        List<List<String>> sets = new ArrayList<>();
        if (zeroIsValue) {
            sets.add(letters("0123456789ABCDEF", lowerCase));
            sets.add(numbers(0, 16));
        }
        if (!zeroIsValue || !texts.contains("0")) {
            sets.add(letters("123456789ABCDEFG", lowerCase));
            sets.add(UP_TO_SIXTEEN);
            sets.add(letters("ABCDEFGHIJKLMNOP", lowerCase));
        }
        return sets;
    }

    private static List<String> letters(String capitals, boolean lowerCase) {
        String letters = lowerCase ? capitals.toLowerCase(Locale.ROOT) : capitals;
        return Collections.unmodifiableList(Arrays.asList(letters.split("")));
    }

    private static long count(List<String> texts, char from, char to) {
        return String.join("", texts).chars().filter(c -> c >= from && c <= to).count();
    }

    private static boolean hasOtherBlanks(List<String> texts) {
        for (String text : texts) {
            if (Blanks.include(text) && !text.equals("0")) {
                return true;
            }
        }
        return false;
    }

    private static boolean noRowRepeatsZero(List<String> texts, int size) {
        for (int start = 0; start < texts.size(); start += size) {
            if (Collections.frequency(texts.subList(start, start + size), "0") > 1) {
                return false;
            }
        }
        return true;
    }

    private static int strangers(List<String> texts, List<String> symbols) {
        return (int) texts.stream().filter(text -> !symbols.contains(text) && !Blanks.include(text)).count();
    }

    private static Fault twoReadings(Line at, List<String> one, List<String> other) {
        int last = one.size() - 1;
        return at.fault("a grid with two readings, as its symbols could be " + one.get(0) + "-" + one.get(last)
                + " or " + other.get(0) + "-" + other.get(last), "a header that names them");
    }
}
