package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The ways to cut a line into cells. To read a new style of row, write a function for it and add it in allFor. */
final class Cuts {
    /** The most spare columns left of a sheet's grid. */
    private static final int WIDEST_MARGIN = 12;
    /** How far apart a frame's cells may stand, the commonest first. */
    private static final int[] PITCHES = {2, 1, 3};
    /** What may stand beside a sheet's grid: nothing, or a remark such as "Easy". */
    private static final Pattern SPARE_FIELD = Pattern.compile("|\\p{L}{3}.*");
    /** "07" or "..", where numbers go past 9. */
    private static final Pattern PADDED = Pattern.compile("0.|([-._*?])\\1");
    /** "3,,7", which has lost a cell if only the marks are counted. */
    private static final Pattern EMPTY_FIELD = Pattern.compile("[^\\s,;] ?([,;]) ?\\1[ ,;]*+[^\\s,;]");

    private Cuts() { }

    /** The cuts that could suit rows like the sample. */
    static List<Function<String, List<String>>> allFor(String sample, Alphabet alphabet) {
        List<Function<String, List<String>>> cuts = new ArrayList<>();
        for (String delimiter : new String[] {",", ";", "\t"}) {
            if (sample.contains(delimiter)) {
                addSheets(sample, delimiter, alphabet, cuts);
            }
        }
        cuts.add(text -> marked(text, alphabet));
        if (sample.contains("|")) {
            cuts.add(text -> alphabet.cells.fields(text, "|"));
            cuts.add(text -> alphabet.cells.fields(insideBars(text, alphabet), "|"));
            cuts.add(text -> framed(insideBars(text, alphabet), alphabet));
        }
        if (sample.contains("\t")) {
            cuts.add(text -> trimmedTabs(text, alphabet));
        }
        return cuts;
    }

    /** A sheet's spare columns may lie at either side or between its boxes. Spreadsheets save those on the left. */
    private static void addSheets(String sample, String delimiter, Alphabet alphabet,
            List<Function<String, List<String>>> cuts) {
        Function<String, List<String>> sheet = text -> fields(text, delimiter, alphabet);
        cuts.add(sheet);
        int columns = sample.split(delimiter, -1).length;
        int spare = columns - alphabet.size;
        boolean couldBeANineByNine = !alphabet.isDeclared && alphabet.size < 9 && columns >= 9;
        if (spare <= 0 || couldBeANineByNine) {
            return;
        }
        for (int margin = Math.min(spare, WIDEST_MARGIN); margin >= 0; margin--) {
            int left = margin;
            cuts.add(sheet.andThen(fields -> withoutMargins(fields, left, spare - left, alphabet)));
        }
        if (alphabet.size % (spare + 1) == 0) {
            cuts.add(sheet.andThen(fields -> withoutSpacers(fields, spare + 1)));
        }
    }

    /** "53..7...." or "5 3 0 | 0 7 0 | 0 0 0": each blank has a mark, so punctuation is only spacing. */
    private static List<String> marked(String line, Alphabet alphabet) {
        String text = withoutExclamationBars(line, alphabet);
        if (EMPTY_FIELD.matcher(text).find() && !alphabet.isSymbol(";")) {
            return Collections.emptyList();
        }
        List<String> words = alphabet.cells.words(text);
        boolean isSpaced = 3 * words.size() > 2 * alphabet.size;
        if (isSpaced) {
            words.replaceAll(word -> isPadded(word, alphabet) ? word.substring(1) : word);
            return words;
        }
        if (!alphabet.cells.awkwardSymbols.isEmpty()) {
            return RunTogether.cells(text, alphabet);
        }
        return alphabet.cells.pieces(text);
    }

    /** In "53.!.7.!..." each "!" is a bar. A lone one, too few to part the boxes, is a mistyped 1. */
    static String withoutExclamationBars(String text, Alphabet alphabet) {
        boolean isLone = text.indexOf('!') == text.lastIndexOf('!') && alphabet.size >= 9;
        return isLone || String.join("", alphabet.symbols).contains("!") ? text : text.replace('!', ' ');
    }

    private static boolean isPadded(String word, Alphabet alphabet) {
        return alphabet.size > 9 && !alphabet.fits(word) && PADDED.matcher(word).matches();
    }

    /** "5,3,,,7,,,,": in a sheet, a blank may be an empty cell. pandas writes 5 as "5.0". */
    private static List<String> fields(String text, String delimiter, Alphabet alphabet) {
        List<String> fields = alphabet.cells.fields(text, delimiter);
        fields.replaceAll(cell -> cell.endsWith(".0") && !alphabet.fits(cell) ? cell.replaceFirst("..$", "") : cell);
        return fields;
    }

    /** ",5,3,,,7,,,,,,Easy": a sheet with so many columns at each side that hold nothing but remarks. */
    private static List<String> withoutMargins(List<String> fields, int left, int right, Alphabet alphabet) {
        int end = fields.size() - right;
        for (int at = 0; at < fields.size(); at++) {
            boolean isInAMargin = at < left || at >= end;
            if (isInAMargin && (alphabet.isSymbol(fields.get(at)) || !SPARE_FIELD.matcher(fields.get(at)).matches())) {
                return fields;
            }
        }
        return left < end ? fields.subList(left, end) : fields;
    }

    /** "5,3,,,,7,,,,,": a sheet with an empty column between its boxes. */
    private static List<String> withoutSpacers(List<String> fields, int boxes) {
        int boxWidth = fields.size() / boxes;
        for (int at = boxWidth; boxWidth > 1 && at < fields.size() && fields.get(at).isEmpty(); at += boxWidth) {
            fields.remove(at);
        }
        return fields;
    }

    /** A sheet with tabs, after an editor has trimmed them from the ends of its lines. */
    private static List<String> trimmedTabs(String text, Alphabet alphabet) {
        List<String> cells = alphabet.cells.fields(text, "\t");
        boolean hasMarks = cells.stream().anyMatch(cell -> alphabet.isMark(cell) && !cell.isEmpty());
        if (text.endsWith("\t") || hasMarks) {
            return Collections.emptyList();
        }
        cells.addAll(Collections.nCopies(Math.max(alphabet.size - cells.size(), 0), ""));
        return cells;
    }

    /** The inside of "| 5 | 3 |   |", or nothing if anything stands outside its bars. */
    private static String insideBars(String text, Alphabet alphabet) {
        int left = text.indexOf('|');
        int right = text.lastIndexOf('|');
        boolean isEnclosed = left < right
                && alphabet.cells.words(text.substring(0, left) + text.substring(right + 1)).isEmpty();
        return isEnclosed ? text.substring(left + 1, right) : "";
    }

    /** " 5 3   |   7   |       ": a frame with spaces for blanks, in which only its place tells a cell's column. */
    private static List<String> framed(String inside, Alphabet alphabet) {
        String[] boxes = inside.split("\\|", -1);
        List<String> cells = new ArrayList<>();
        for (String box : boxes) {
            if (box.length() == boxes[0].length() && boxes.length <= alphabet.size / 2) {
                cells.addAll(cellsInBox(box, alphabet.size / boxes.length));
            }
        }
        return cells;
    }

    /** The cells of " 5 3   ", or none unless they are evenly spaced, with one space or none at either side. */
    private static List<String> cellsInBox(String box, int count) {
        for (int pitch : PITCHES) {
            int padding = box.length() - (count - 1) * pitch - 1;
            List<String> cells = new ArrayList<>();
            for (int at = padding / 2; (padding == 0 || padding == 2) && cells.size() < count; at += pitch) {
                cells.add(box.substring(at, at + 1).trim());
            }
            if (!cells.isEmpty() && String.join("", cells).equals(box.replace(" ", ""))) {
                return cells;
            }
        }
        return Collections.emptyList();
    }
}
