package sudoku.text;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every way to take one line for a row, and what it costs to take it for none. */
final class JudgedLine {
    /** The bars that frames are drawn with, besides "|". */
    private static final String[] BARS = {"\u00A6", "\u2502", "\u2503", "\u2551"};
    private static final Comparator<Row> PLAINEST_FIRST =
            Comparator.comparing((Row row) -> row.kind.isFaulty()).thenComparingInt(row -> row.styleCost);

    final Line line;
    final Line above;
    /** The rows that the line could be, by their style. */
    final Map<String, Row> rows = new LinkedHashMap<>();
    /** Whether the line says something, as a ruler, a comment or an empty line does not. */
    final boolean isNote;
    final int skipCost;

    /** Only the first alphabet can be a declared one. */
    JudgedLine(Line line, List<Alphabet> alphabets, Line above) {
        this.line = line;
        this.above = above;
        String text = Comments.stripFromRow(line.text, alphabets.get(0));
        for (String bar : BARS) {
            text = alphabets.get(0).isSymbol(bar) ? text : text.replace(bar.charAt(0), '|');
        }
        isNote = line.with(text).isNote();
        for (Label label : Label.all(text)) {
            // A sure 9x9 row is not also tried as a smaller or a damaged one with a label, which saves much time.
            boolean isSure = rows.values().stream().anyMatch(row -> row.isTooSureToSkip() && row.values.length == 9);
            alphabets.stream().filter(alphabet -> !isSure || alphabet.size >= 9)
                    .forEach(alphabet -> addRows(label, alphabet, isSure ? 0 : alphabet.size / 4));
        }
        skipCost = rows.values().stream().filter(row -> !row.hasLostAllTabs).min(PLAINEST_FIRST)
                .map(row -> row.skipCost(line.text.equals(above.text))).orElse(0);
    }

    private void addRows(Label label, Alphabet alphabet, int slack) {
        Cut.all(label.rest, alphabet).stream()
                .filter(cut -> Math.abs(cut.cells.size() - alphabet.size) <= slack)
                .map(cut -> new Row(line, alphabet, label, cut))
                .filter(row -> row.kind != Row.Kind.GARBLED)
                .forEach(row -> rows.put(row.style, row));
    }
}
