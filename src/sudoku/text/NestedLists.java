package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Unfolds the nested lists of a program or of JSON to a row a line, however their own lines are broken. */
final class NestedLists {
    /** "[5, 3" or "[[5" at the end of a text. */
    static final Pattern BROKEN_OFF = Pattern.compile("[\\[{(][ \"']*+[-._*?Xx\\d][-._*?Xx\\d ,\"']*+$");
    /** An innermost list, and the bracket that ends its grid if there is one. */
    private static final Pattern LIST = Pattern.compile("[\\[{(]([^\\[\\]{}()]*+)[\\]})]( *+[\\]})])?");
    /** The inside of a row has four cells with commas, or six without. Fewer are a box's or a remark's. */
    private static final Pattern ROW = Pattern.compile(" *+[^,]++(,[^,]*+){2},.*|(\\S\\S? ++){5}.*|( ++\\S\\S?){9}.*");
    /** A line of pretty-printed JSON, such as "5," or "null". */
    private static final Pattern ONE_CELL = Pattern.compile("[^\\s,\\[\\]{}]{1,6},?");
    /** Text beside a list is dropped as a name for it, unless it is so long that it could hold a puzzle. */
    private static final int LONGEST_NAME = 60;

    /** A "[" with the cells that have followed it, a line each; or Line.END. */
    private Line open = Line.END;

    boolean isOpen() {
        return open != Line.END;
    }

    /** The lines that stand for this one. There are none while a list with a line for each cell is being joined. */
    List<Line> unfold(Line line) {
        List<Line> rows = new ArrayList<>();
        String text = line.text.trim();
        if (isOpen() && ONE_CELL.matcher(text).matches() && open.text.length() < LineReader.MAX_LENGTH) {
            open = open.with(open.text + text);
            return rows;
        }
        boolean closesTheList = isOpen() && text.startsWith("]");
        if (isOpen()) {
            addRows(closesTheList ? open.with(open.text + text) : open, rows);
        }
        open = text.equals("[") ? line.with(text) : Line.END;
        if (!isOpen() && line != Line.END && !closesTheList) {
            addRows(line, rows);
        }
        return rows;
    }

    /** Adds a line for each row in the line, with an empty one after each grid; or else the line itself. */
    private static void addRows(Line line, List<Line> rows) {
        boolean hasBracket = line.text.contains("]") || line.text.contains("}") || line.text.contains(")");
        String text = hasBracket && !Domain.isNamed(line) ? Comments.strip(line.text) : "";
        int end = 0;
        for (Matcher list = LIST.matcher(text); list.find();) {
            if (ROW.matcher(list.group(1)).matches()) {
                addUnlessAName(line.with(text.substring(end, list.start())), rows);
                rows.add(line.with(list.group(1).trim()));
                if (list.group(2) != null) {
                    rows.add(line.with(""));
                }
                end = list.end();
            }
        }
        if (end == 0) {
            rows.add(line);
        } else {
            addUnlessAName(line.with(text.substring(end)), rows);
        }
    }

    private static void addUnlessAName(Line beside, List<Line> rows) {
        boolean isBetweenGrids = rows.isEmpty() || rows.get(rows.size() - 1).text.isEmpty();
        boolean breaksOff = BROKEN_OFF.matcher(beside.text).find();
        if (beside.text.length() > LONGEST_NAME || breaksOff && isBetweenGrids) {
            rows.add(beside);
        } else if (breaksOff) {
            rows.add(beside.with(""));
        }
    }
}
