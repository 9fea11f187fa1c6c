package sudoku.text;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rows of another style, each with a label before or after it. The labels count up from 0, 1 or A.
 *
 * <pre>
 *   A | 5 3 . . 7 . . . .      r1: 53..7....      5,3,,,7,,,,,1
 * </pre>
 */
final class LabelledStyle implements Style {
    /** "A ", "1. ", "r1: ", "| 1 |" or "1,". One delimiter goes with the label, as the next may end an empty cell. */
    private static final Pattern BEFORE = Pattern.compile(
            "[\\s|\"]*+(?:[Rr](?=\\d))?(?<label>\\d\\d?|[A-Za-z])[.:)\"]?(?: *+[,;\t]| +|(?=\\|))(?<row>.*)");
    /** " A", ",1" or ", 1". Its delimiter goes with it, or else that would seem to begin an empty cell. */
    private static final Pattern AFTER = Pattern.compile(
            "(?<row>.*)(?:[,;\t] *+|(?<![,;\t ]) ++)(?<label>\\d\\d?|[A-Za-z])[ |]*+");

    private final Pattern pattern;
    private final Style rows;

    private LabelledStyle(Pattern pattern, Style rows) {
        this.pattern = pattern;
        this.rows = rows;
    }

    static Style before(Style rows) {
        return new LabelledStyle(BEFORE, rows);
    }

    static Style after(Style rows) {
        return new LabelledStyle(AFTER, rows);
    }

    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException, Fault {
        Matcher first = pattern.matcher(lines.peek(0).withoutComment().text);
        if (!first.matches() || !Headings.isFirst(first.group("label"))) {
            return Optional.empty();
        }
        int firstRank = Headings.rank(first.group("label"));
        return rows.read(new Rewritten(lines, new Unlabeller(firstRank, alphabet)), alphabet);
    }

    /** Takes the labels off, makes empty lines of rulers and column headings, and ends where the counting does. */
    private final class Unlabeller implements Function<Line, List<Line>> {
        private final Alphabet alphabet;
        private int expected;

        Unlabeller(int firstRank, Alphabet alphabet) {
            expected = firstRank;
            this.alphabet = alphabet;
        }

        @Override
        public List<Line> apply(Line line) {
            return Collections.singletonList(unlabelled(line.withoutComment()));
        }

        private Line unlabelled(Line line) {
            if (!line.hasLetterOrDigit() || Headings.areOn(line, alphabet.size)) {
                return line.emptied();
            }
            Matcher matcher = pattern.matcher(line.text);
            int rank = matcher.matches() ? Headings.rank(matcher.group("label")) : -1;
            // One label may be skipped: many leave out the letter I, and a lost row deserves its own message.
            if (rank != expected && rank != expected + 1) {
                return Line.END;
            }
            expected = rank + 1;
            return line.part(matcher.start("row"), matcher.end("row"));
        }
    }
}
