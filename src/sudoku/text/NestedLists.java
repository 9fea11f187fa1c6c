package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** In a program or in JSON each innermost list is a row, however the lines are broken: "board = [[5, 3, 0, 0], [6,". */
final class NestedLists {
    /** "[[5" or "{{5", but not "([1]", which is too short for a row. */
    static final Pattern HAS_OPENING = Pattern.compile(
            "(?s).*[\\[{(]{2}(?!\\d{1,3}[\\]})])[\"']*[-._*?Xx\\d].*");
    /** "]]" or "}}". */
    static final Pattern CLOSING = Pattern.compile("[\\]})]{2}");
    /** An innermost list, and the bracket that ends its grid if there is one. */
    private static final Pattern LIST = Pattern.compile("[\\[{(]([^\\[\\]{}()]*+)[\\]})]( *+[\\]})])?");
    /** Four cells with commas, or six without, are more than a box's or a remark's. */
    private static final Pattern CELLS = Pattern.compile("([^,]*+,){3}.*|( *+\\S\\S?(?!\\S)){6}.*");
    /** A line of pretty-printed JSON, such as "5," or "null". */
    private static final Pattern ONE_CELL = Pattern.compile("\\s*+[^\\s,\\[\\]{}]++,?\\s*+");

    private NestedLists() { }

    /** Takes the next line. A list that has a line for each cell comes back as one line. */
    static Line nextJoined(LineReader lines) throws IOException {
        Line line = lines.next();
        if (!line.text.trim().equals("[") || !ONE_CELL.matcher(lines.peek(0).text).matches()
                || lines.peek(0).text.trim().length() > "\"null\",".length()) {
            return line;
        }
        StringBuilder row = new StringBuilder("[");
        while (ONE_CELL.matcher(lines.peek(0).text).matches() && row.length() < Line.MAX_LENGTH) {
            row.append(lines.next().text.trim());
        }
        return line.with(row + (lines.peek(0).text.trim().startsWith("]") ? lines.next().text.trim() : ""));
    }

    /** A line for each of its rows, with an empty one after each grid; or else just the line. */
    static List<Line> split(Line line) {
        List<Line> rows = new ArrayList<>();
        for (Matcher list = LIST.matcher(Comments.strip(line.text)); list.find();) {
            if (CELLS.matcher(list.group(1)).matches()) {
                rows.add(line.with(list.group(1)));
                if (list.group(2) != null) {
                    rows.add(line.with(""));
                }
            }
        }
        Line whole = line.text.matches("],?\\s*") ? line.with("") : line;
        return rows.isEmpty() ? Collections.singletonList(whole) : rows;
    }
}
