package sudoku.text;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of a file, or a part of one, with its number for messages. */
final class Line {
    static final int MAX_LENGTH = 20_000;
    /** Stands for every line past the end of the file. */
    static final Line END = new Line(0, "");
    /** Stands for the text of a longer line. No real one has a byte-order mark left in it. */
    static final String TOO_LONG = "Too long\uFEFF";
    private static final int LONGEST_QUOTE = 40;

    final long number;
    final String text;

    Line(long number, String text) {
        this.number = number;
        this.text = text;
    }

    Line with(String otherText) {
        return new Line(number, otherText);
    }

    /** Whether the line has a letter or a digit, as a ruler or an empty line does not. */
    boolean isNote() {
        return text.codePoints().anyMatch(Character::isLetterOrDigit);
    }

    Fault fault(String found, String expected) {
        return new Fault("line " + number + ": found " + found + "; expected " + expected);
    }

    /** The line's start, for a message. A word processor's dash looks like the real thing, so it is named. */
    String quote() {
        String trimmed = text.replace('\t', ' ').trim();
        String brief = trimmed.length() > LONGEST_QUOTE ? trimmed.substring(0, LONGEST_QUOTE) + "..." : trimmed;
        Matcher stray = Pattern.compile("[\u00B7\u2010-\u2027\u2212]").matcher(text);
        String name = stray.find() ? " (with the character " + Character.getName(stray.group().charAt(0)) + ")" : "";
        return "'" + brief + "'" + name.toLowerCase(Locale.ROOT);
    }
}
