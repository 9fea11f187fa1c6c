package sudoku.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The symbols of a grid that has no header: 1 to n, and for 16x16 also 0-F, 0-15, 1-G and A-P, in either case. */
final class UsualSymbols {
    /** Where 0-F fits it wins, since the handout names it. */
    private static final List<List<String>> SETS_OF_SIXTEEN = Arrays.asList(
            letters("0123456789ABCDEF"), letters("0123456789abcdef"), numbers(0, 16), numbers(1, 16),
            letters("123456789ABCDEFG"), letters("123456789abcdefg"),
            letters("ABCDEFGHIJKLMNOP"), letters("abcdefghijklmnop"));
    /** All but 0, which only the whole grid can tell from a blank. */
    static final List<String> ANY_OF_SIXTEEN = SETS_OF_SIXTEEN.stream().flatMap(List::stream).distinct()
            .filter(symbol -> !symbol.equals("0")).collect(Collectors.toList());

    private UsualSymbols() { }

    static List<String> numbers(int first, int count) {
        return IntStream.range(first, first + count).mapToObj(String::valueOf).collect(Collectors.toList());
    }

    /** The set that suits a 16x16 grid. 0 is a value if the grid is full or has other blanks, and a blank otherwise. */
    static List<String> ofSixteen(List<String> cells, Line top) throws Fault {
        List<String> givens = new ArrayList<>(cells);
        givens.retainAll(ANY_OF_SIXTEEN);
        int zeros = Collections.frequency(cells, "0");
        boolean isFull = zeros == 16 && Collections.disjoint(cells, Arrays.asList("G", "g", "P", "p", "16"));
        boolean zeroIsValue = isFull || givens.size() + zeros < cells.size();
        List<List<String>> sets = new ArrayList<>(SETS_OF_SIXTEEN);
        sets.removeIf(symbols -> symbols.contains("0") ? !zeroIsValue : zeroIsValue && zeros > 0);
        sets.sort(Comparator.comparingLong(symbols -> -givens.stream().filter(symbols::contains).count()));
        List<String> best = sets.get(0);
        List<String> rival = sets.get(1);
        if (rival.containsAll(givens) && !givens.isEmpty() && !best.get(15).equalsIgnoreCase("F")) {
            throw top.fault("a grid with two readings, as its symbols could be " + best.get(0) + "-" + best.get(15)
                    + " or " + rival.get(0) + "-" + rival.get(15), "a header that names them");
        }
        return best;
    }

    private static List<String> letters(String letters) {
        return Arrays.asList(letters.split(""));
    }
}
