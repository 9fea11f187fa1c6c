package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A list of lists in a program or in JSON. Each innermost list is a row, however the lines are broken.
 *
 * <pre>
 *   board = [[5, 3, 0, 0, 7, 0, 0, 0, 0], [6, 0, 0, 1, 9, 5, 0, 0, 0],
 * </pre>
 */
final class NestedListStyle implements Style {
    private static final String OPENING = "[{(";
    private static final String CLOSING = "]})";

    private final Style rows = new FirstOf(new PlainStyle(), new SheetStyle(','));

    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException, Fault {
        Line first = lines.peek(0).withoutComment();
        if (!opensList(first) && lists(first, alphabet).isEmpty()) {
            return Optional.empty();
        }
        return rows.read(new Rewritten(lines, new ListPerLine(alphabet)), alphabet);
    }

    private static boolean opensList(Line line) {
        return line.text.trim().equals("[");
    }

    /** The contents of the line's innermost brackets, where they have most of a row's cells. */
    static List<Line> lists(Line line, Alphabet alphabet) {
        List<Line> lists = new ArrayList<>();
        int start = -1;
        for (int at = 0; at < line.text.length(); at++) {
            if (OPENING.indexOf(line.text.charAt(at)) >= 0) {
                start = at + 1;
            } else if (CLOSING.indexOf(line.text.charAt(at)) >= 0 && start >= 0) {
                lists.add(line.part(start, at));
                start = -1;
            }
        }
        lists.removeIf(list -> !alphabet.isMostOfARow(Cells.words(list, alphabet).size())
                && !alphabet.isMostOfARow(list.split(",").size()));
        return lists;
    }

    /** Gives each row a line of its own. */
    private static final class ListPerLine implements Function<Line, List<Line>> {
        private final Alphabet alphabet;
        /** Pretty-printed JSON has a line for each cell. This is the row so far, or END outside of one. */
        private Line open = Line.END;

        ListPerLine(Alphabet alphabet) {
            this.alphabet = alphabet;
        }

        @Override
        public List<Line> apply(Line line) {
            if (open != Line.END && isOneCell(line) && open.text.length() < Line.MAX_LENGTH) {
                open = new Line(open.number, open.text + line.text.trim(), 0);
                return Collections.emptyList();
            }
            List<Line> rows = new ArrayList<>();
            if (open != Line.END) {
                rows.add(open);
            }
            open = opensList(line) ? new Line(line.number, "", 0) : Line.END;
            List<Line> lists = lists(line.withoutComment(), alphabet);
            rows.addAll(lists);
            if (lists.size() > 1) {
                // Keeps a damaged grid from running into the one on the next line.
                rows.add(line.emptied());
            } else if (lists.isEmpty() && open == Line.END) {
                rows.add(line);
            }
            return rows;
        }

        private boolean isOneCell(Line line) {
            List<Line> words = Cells.words(line, alphabet);
            boolean hasBracket = line.text.contains("[") || line.text.contains("]");
            return !hasBracket && (words.isEmpty() || words.size() == 1 && alphabet.fits(words.get(0).text));
        }
    }
}
