package sudoku.text;

import java.util.Locale;

/** A line of a file, or a part of one, without the spaces at its ends. It keeps its number for messages. */
final class Line {
    /** Stands for every line past the end of the file. */
    static final Line END = new Line(0, "");
    private static final int LONGEST_QUOTE = 40;
    /** What a word processor makes of dots and dashes. They look like the real thing, so a message names them. */
    private static final String LOOKALIKES = "\u00B7\u2010\u2011\u2012\u2013\u2014\u2022\u2026\u2212";

    final long number;
    final String text;

    Line(long number, String text) {
        this.number = number;
        this.text = text;
    }

    Line with(String otherText) {
        return new Line(number, otherText);
    }

    Fault fault(String found, String expected) {
        return new Fault("line " + number + ": found " + found + "; expected " + expected, number, number);
    }

    /** The line's start, for a message. */
    String quote() {
        String trimmed = text.replace('\t', ' ').trim();
        String brief = trimmed.length() > LONGEST_QUOTE ? trimmed.substring(0, LONGEST_QUOTE) + "..." : trimmed;
        for (char c : LOOKALIKES.toCharArray()) {
            if (text.indexOf(c) >= 0) {
                return "'" + brief + "' (with the character " + Character.getName(c).toLowerCase(Locale.ROOT) + ")";
            }
        }
        return "'" + brief + "'";
    }

    /** The end of a message about a line that may be no puzzle at all. */
    String ifATitle() {
        return text.startsWith("#") ? "" : "; if this line is a title, begin it with #";
    }
}
