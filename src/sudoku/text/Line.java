package sudoku.text;

import java.util.ArrayList;
import java.util.List;

/** A line of a file, or a part of one, that knows where it stands. */
final class Line {
    static final int MAX_LENGTH = 20_000;
    /** Stands for every line past the end of the file. */
    static final Line END = new Line(0, "", 0);
    private static final int LONGEST_QUOTE = 40;

    final long number;
    final String text;
    /** How many characters of the file's line come before this text. */
    private final int offset;

    Line(long number, String text, int offset) {
        this.number = number;
        this.text = text;
        this.offset = offset;
    }

    Line part(int start, int end) {
        return new Line(number, text.substring(start, end), offset + text.codePointCount(0, start));
    }

    Line unindented() {
        int start = 0;
        while (start < text.length() && text.charAt(start) == ' ') {
            start++;
        }
        return start == 0 ? this : part(start, text.length());
    }

    /** The parts before, between and after any of these characters, empty ones too. */
    List<Line> split(String delimiters) {
        List<Line> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || delimiters.indexOf(text.charAt(at)) >= 0) {
                parts.add(part(start, at));
                start = at + 1;
            }
        }
        return parts;
    }

    /** The same place with no text: an empty cell, or an empty line. */
    Line emptied() {
        return part(0, 0);
    }

    boolean isEmpty() {
        return text.trim().isEmpty();
    }

    boolean hasLetterOrDigit() {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isLetterOrDigit(text.codePointAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** A comment starts at "//", or at a "#" that begins a word. */
    Line withoutComment() {
        Line line = withoutSlashComment();
        for (int at = line.text.indexOf('#'); at >= 0; at = line.text.indexOf('#', at + 1)) {
            if (at == 0 || text.charAt(at - 1) <= ' ') {
                return part(0, at);
            }
        }
        return line;
    }

    Line withoutSlashComment() {
        int at = text.indexOf("//");
        return at < 0 ? this : part(0, at);
    }

    static List<String> texts(List<Line> lines) {
        List<String> texts = new ArrayList<>(lines.size());
        for (Line line : lines) {
            texts.add(line.text);
        }
        return texts;
    }

    String warning(String whatWasDone) {
        return "line " + number + ": " + whatWasDone;
    }

    Fault fault(String found, String expected) {
        return new Fault("line " + number + ": found " + found + "; expected " + expected);
    }

    /** The fault that this text is not what belongs here. */
    Fault unexpected(String expected) {
        return new Fault("line " + number + ", column " + (offset + 1) + ": found " + quote()
                + "; expected " + expected);
    }

    String quote() {
        String trimmed = text.length() > 1 ? text.replace('\t', ' ').trim() : text;
        return "'" + (trimmed.length() > LONGEST_QUOTE ? trimmed.substring(0, LONGEST_QUOTE) + "..." : trimmed) + "'";
    }

    static String plural(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
