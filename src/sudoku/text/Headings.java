package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows the names that people give to rows and columns, which count up from 0, 1 or A. */
final class Headings {
    private static final int A = 10;
    /** "7", "c7" or "G", as a word of its own. */
    private static final Pattern NAME = Pattern.compile("\\b(?:[A-Za-z]*+(\\d++)|[A-Za-z])\\b");

    private Headings() { }

    /** A number's value, or a letter's with A as 10, so that A follows 9 as in hexadecimal; otherwise -1. */
    static int rank(String name) {
        if (name.length() == 2 && Character.isDigit(name.charAt(0)) && Character.isDigit(name.charAt(1))) {
            return Integer.parseInt(name);
        }
        return name.length() == 1 ? Character.digit(name.charAt(0), Character.MAX_RADIX) : -1;
    }

    static boolean isFirst(String name) {
        return name.length() == 1 && rank(name) == A || rank(name) == 0 || rank(name) == 1;
    }

    /** Whether the line names at least so many columns, as in "A B C D", "c1,c2,c3,c4" or "values: 1 2 3 4". */
    static boolean areOn(Line line, int count) {
        List<String> names = new ArrayList<>();
        for (Matcher name = NAME.matcher(line.text); name.find();) {
            names.add(name.group(1) != null ? name.group(1) : name.group());
        }
        return names.size() >= count && countUp(names);
    }

    static boolean countUp(List<String> names) {
        if (!isFirst(names.get(0))) {
            return false;
        }
        for (int i = 1; i < names.size(); i++) {
            if (rank(names.get(i)) != rank(names.get(0)) + i) {
                return false;
            }
        }
        return true;
    }
}
