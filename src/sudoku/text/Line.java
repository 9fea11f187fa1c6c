package sudoku.text;

import java.util.regex.Pattern;

/** A line of a file, or a part of one, with its number for messages. */
final class Line {
    static final int MAX_LENGTH = 20_000;
    /** Stands for every line past the end of the file. */
    static final Line END = new Line(0, "");
    private static final int LONGEST_QUOTE = 40;
    private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[\\p{L}\\p{Nd}]");

    final long number;
    final String text;

    Line(long number, String text) {
        this.number = number;
        this.text = text;
    }

    Line with(String otherText) {
        return new Line(number, otherText);
    }

    /** A comment starts at "//", or at a "#" that begins a word. */
    String uncommented() {
        String code = before("//");
        for (int at = code.indexOf('#'); at >= 0; at = code.indexOf('#', at + 1)) {
            if (at == 0 || code.charAt(at - 1) <= ' ') {
                return code.substring(0, at);
            }
        }
        return code;
    }

    /** Whether it says something, as a ruler or an empty line does not. */
    boolean isNote() {
        return LETTER_OR_DIGIT.matcher(text).find();
    }

    String before(String marker) {
        int at = text.indexOf(marker);
        return at < 0 ? text : text.substring(0, at);
    }

    String warning(String whatWasDone) {
        return "line " + number + ": " + whatWasDone;
    }

    Fault fault(String found, String expected) {
        return new Fault("line " + number + ": found " + found + "; expected " + expected);
    }

    String quote() {
        String trimmed = text.replace('\t', ' ').trim();
        return "'" + (trimmed.length() > LONGEST_QUOTE ? trimmed.substring(0, LONGEST_QUOTE) + "..." : trimmed) + "'";
    }
}
