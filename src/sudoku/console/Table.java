package sudoku.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows of a name and its numbers, in columns as wide as their contents. A row may lack its last cells. */
final class Table {
    /** To fit the console, a longer name is cut, but never to less than this. */
    private static final int NAME_ROOM = 24;

    private final List<List<String>> rows = new ArrayList<>();
    private final int[] widths;

    Table(List<String> heads) {
        widths = new int[heads.size()];
        add(heads);
    }

    void add(List<String> row) {
        rows.add(row);
        for (int i = 0; i < row.size(); i++) {
            widths[i] = Math.max(widths[i], Layout.width(row.get(i)));
        }
    }

    void print(Terminal terminal) {
        int spare = Terminal.COLUMNS - 1 - Arrays.stream(widths).skip(1).sum();
        int numbers = widths.length - 1;
        int gap = spare - 2 * numbers >= Math.min(widths[0], NAME_ROOM) ? 2 : 1;
        int nameWidth = Math.min(widths[0], Math.max(NAME_ROOM, spare - gap * numbers));
        for (List<String> row : rows) {
            String name = Layout.tail(row.get(0), nameWidth);
            StringBuilder line = new StringBuilder(name + Layout.repeat(" ", nameWidth - Layout.width(name)));
            for (int i = 1; i < row.size(); i++) {
                line.append(Layout.repeat(" ", gap + widths[i] - row.get(i).length())).append(row.get(i));
            }
            terminal.println(line.toString());
        }
    }
}
