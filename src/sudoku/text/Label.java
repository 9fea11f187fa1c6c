package sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A row's label, before it or after it or both, and the text that is left without it. */
final class Label {
    /** "A ", "1. ", "r1: ", "Row 1: ", "| 1 |" or "1,". Just one delimiter goes with it: the next ends a cell. */
    private static final Pattern BEFORE = Pattern.compile(
            "(?i)[\\s|\"]*+(?:row ?)?(?:r?0?(?=\\d))?(\\d\\d?|[a-z])[.:)\"]?(?: *+[,;\t]| +|(?=\\|))(.*)");
    /** " A", ",1" or ", 1". Its delimiter goes with it, or else that would seem to begin an empty cell. */
    private static final Pattern AFTER = Pattern.compile(
            "(.*)(?:[,;\t] *+|(?<![,;\t ]) ++)(\\d\\d?|[A-Za-z])[ |]*+");

    /** The label's side of the row, and its name. Both are empty for a line that is taken to have no label. */
    final String side;
    final String name;
    final String rest;

    private Label(String side, String name, String rest) {
        this.side = side;
        this.name = name;
        this.rest = rest;
    }

    /** Each way to take a label off the text, the first of which is to take none. */
    static List<Label> all(String text) {
        List<Label> labels = new ArrayList<>();
        labels.add(new Label("", "", text));
        Matcher before = BEFORE.matcher(text);
        if (before.matches()) {
            labels.add(new Label("before", before.group(1), before.group(2)));
        }
        for (Label label : new ArrayList<>(labels)) {
            Matcher after = AFTER.matcher(label.rest);
            if (after.matches()) {
                labels.add(new Label(label.side + "after", after.group(2), after.group(1)));
            }
        }
        return labels;
    }

    boolean exists() {
        return !name.isEmpty();
    }

    /** The top row, which is row 0, may be named 0, 1 or A. Many leave out I, as it looks like 1. */
    boolean suits(int row) {
        char letter = (char) ('A' + row);
        return !exists() || Stream.of(row, row + 1, letter, letter < 'I' ? letter : (char) (letter + 1))
                .anyMatch(suitable -> name.equalsIgnoreCase(suitable.toString()));
    }
}
