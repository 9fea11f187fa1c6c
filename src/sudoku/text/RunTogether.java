package sudoku.text;

import java.util.ArrayList;
import java.util.List;

/** Cuts symbols of several characters that have nothing between them, such as "red--tanblue", into a row's cells. */
final class RunTogether {
    private final Line line;
    /** The symbols, and the marks that can only be blanks. */
    private final List<String> cellTexts;
    /** ways[at][count] = in how many ways, up to 2, the text from there on is so many cells. */
    private final int[][] ways;
    private final int size;

    RunTogether(Line line, Alphabet alphabet) {
        this.line = line;
        size = alphabet.size;
        cellTexts = cellTexts(alphabet);
        ways = new int[line.text.length() + 1][size + 1];
        ways[line.text.length()][0] = 1;
        for (int at = line.text.length() - 1; at >= 0; at--) {
            List<String> starting = cellsAt(at);
            for (int count = 0; count <= size; count++) {
                int sum = starting.isEmpty() && Cells.isSeparator(line.text.charAt(at)) ? ways[at + 1][count] : 0;
                for (String cell : starting) {
                    sum += count == 0 ? 0 : ways[at + cell.length()][count - 1];
                }
                ways[at][count] = Math.min(2, sum);
            }
        }
    }

    private static List<String> cellTexts(Alphabet alphabet) {
        List<String> texts = new ArrayList<>(alphabet.declared);
        String inSymbols = String.join("", alphabet.declared);
        for (char mark : Blanks.MARKS.toCharArray()) {
            // With 10 among the symbols, "10" is not a 1 and a blank. The handout's own blank is always possible.
            if (mark == '-' ? !texts.contains("-") : inSymbols.indexOf(mark) < 0) {
                texts.add(String.valueOf(mark));
            }
        }
        return texts;
    }

    /** 0, 1, or 2 for more than one. */
    int wayCount() {
        return ways[0][size];
    }

    /** The cells, if there is just one way. */
    List<Line> cells() {
        List<Line> cells = new ArrayList<>();
        int at = 0;
        while (cells.size() < size) {
            int length = 0;
            for (String cell : cellsAt(at)) {
                if (ways[at + cell.length()][size - cells.size() - 1] > 0) {
                    length = cell.length();
                }
            }
            if (length > 0) {
                cells.add(line.part(at, at + length));
            }
            at += Math.max(length, 1);
        }
        return cells;
    }

    private List<String> cellsAt(int at) {
        List<String> starting = new ArrayList<>(cellTexts);
        starting.removeIf(cell -> !line.text.startsWith(cell, at));
        return starting;
    }
}
