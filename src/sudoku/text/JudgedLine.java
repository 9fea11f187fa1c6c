package sudoku.text;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Every way to take one line for a row, and what it costs to take it for none. */
final class JudgedLine {
    /** Frames are drawn with these as well as with "|". */
    private static final String[] BARS = {"\u00A6", "\u2502", "\u2503", "\u2551"};
    /** The "Clu" of "Clues: 30". */
    private static final Pattern WORD = Pattern.compile("\\p{Lu}\\p{Ll}{2}");
    private static final Comparator<Row> PLAINEST_FIRST =
            Comparator.comparing((Row row) -> row.kind.isFaulty()).thenComparingInt(row -> row.styleCost);

    final Line line;
    /** By their style. */
    final Map<String, Row> rows = new LinkedHashMap<>();
    /** Whether it says something, as a ruler, a comment or an empty line does not. */
    final boolean isNote;
    /** A note of several lines is paid for once. */
    final boolean continuesNote;
    final int skipCost;
    /** A line that plainly is a row is not tried as a smaller or a damaged one with a label, which saves much time. */
    private int plainSize;

    /** Only the first alphabet can be a declared one. */
    JudgedLine(Line line, List<Alphabet> alphabets, Line previous) {
        this.line = line;
        continuesNote = WORD.matcher(line.text).lookingAt() && WORD.matcher(previous.text).lookingAt();
        String text = alphabets.get(0).uncommented(line);
        for (String bar : BARS) {
            text = alphabets.get(0).isSymbol(bar) ? text : text.replace(bar.charAt(0), '|');
        }
        isNote = line.with(text).isNote();
        for (Label label : Label.all(text)) {
            for (Alphabet alphabet : alphabets) {
                if (alphabet.size >= plainSize) {
                    addRows(label, alphabet);
                }
            }
        }
        skipCost = rows.values().stream().filter(row -> !row.hasLostAllTabs()).min(PLAINEST_FIRST)
                .map(row -> row.skipCost(line.text.equals(previous.text))).orElse(0);
    }

    Optional<Row> rowIn(String style) {
        return Optional.ofNullable(rows.get(style));
    }

    private void addRows(Label label, Alphabet alphabet) {
        for (Cut cut : Cut.all(label.rest, alphabet)) {
            int slack = label.exists() && plainSize > 0 ? 0 : alphabet.size / 4;
            if (Math.abs(cut.cells.size() - alphabet.size) <= slack) {
                Row row = new Row(line, alphabet, label, cut);
                if (row.kind != Row.Kind.GARBLED) {
                    rows.put(row.style, row);
                }
                if (!row.kind.isFaulty() && cut.cost == 0 && alphabet.size == 9) {
                    plainSize = alphabet.size;
                }
            }
        }
    }
}
