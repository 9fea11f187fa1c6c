package sudoku.text;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Test;
import sudoku.Puzzle;
import sudoku.Samples;

/** Writes seeded random puzzles in random accepted styles and reads them back: whole, joined or damaged. */
public class RandomFileTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 400);

    private final Random random = new Random(Integer.getInteger("seed", 7));
    /** The file being made, which of its lines are rows with a given, and its puzzles. */
    private final List<String> lines = new ArrayList<>();
    private final List<Integer> rowLines = new ArrayList<>();
    private final List<String> puzzles = new ArrayList<>();
    private List<String> symbols;
    private String separator;
    private String blank;

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private void writeFile() {
        boolean header = random.nextBoolean();
        int size = Integer.parseInt(header ? pick("4", "6", "9", "9", "12", "16", "25")
                : pick("9", "9", "9", "16", "6"));
        String first = header ? pick("1", "A", "\u03B1", "word") : size == 16 ? pick("1", "A") : "1";
        symbols = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            symbols.add(first.equals("1") ? String.valueOf(i + 1)
                    : first.substring(1) + (char) (first.equals("word") ? 'A' + i : first.charAt(0) + i));
        }
        separator = pick(symbols.contains("10") ? " " : "", " ", "  ", ",", ", ", ";", "\t");
        blank = pick("-", ".", "0", "_", "*", "?", symbols.contains("X") || header ? "-" : "X",
                separator.matches("[,;\t] ?") ? "" : "-");
        String bar = separator.matches("[,;\t] ?") ? separator : pick(separator, " | ", "|", " ");
        String indent = blank.isEmpty() ? "" : pick("", "", "   ", "\t", "\u00A0");
        String ruler = pick("none", "none", "", "------+------+------");
        String title = pick("", "", "Puzzle 12", "# a comment", "Hard, 24 clues");
        lines.clear();
        rowLines.clear();
        puzzles.clear();
        for (int count = Integer.parseInt(pick("1", "1", "2", "3")); count > 0; count--) {
            lines.add(title);
            if (header) {
                lines.addAll(Arrays.asList("" + size, "" + size, String.join(pick(",", ", "), symbols)));
            }
            writeGrid(size, indent, bar, ruler);
        }
    }

    private void writeGrid(int size, String indent, String bar, String ruler) {
        Puzzle puzzle = Samples.random(size, 1 + random.nextInt(size * size * (size == 16 ? 5 : 8) / 10), random);
        // A sheet whose left column is empty has two readings.
        if (blank.isEmpty() && IntStream.range(0, size).allMatch(row -> puzzle.given(row * size) == Puzzle.BLANK)) {
            writeGrid(size, indent, bar, ruler);
            return;
        }
        puzzles.add(Samples.line(Samples.givens(puzzle), symbols));
        for (int row = 0; row < size; row++) {
            if (!ruler.equals("none") && row > 0 && row % puzzle.geometry().boxHeight() == 0) {
                lines.add(ruler);
            }
            StringBuilder text = new StringBuilder(indent);
            for (int column = 0; column < size; column++) {
                int value = puzzle.given(row * size + column);
                text.append(column == 0 ? "" : column % puzzle.geometry().boxWidth() == 0 ? bar : separator)
                        .append(value == 0 ? blank : symbols.get(value - 1));
            }
            if (symbols.stream().anyMatch(text.toString()::contains)) {
                rowLines.add(lines.size());
            }
            lines.add(text + pick("", "", " "));
        }
    }

    private String text() {
        String ending = pick("\n", "\r\n", "\r");
        return String.join(ending, lines) + pick("", ending, ending + ending);
    }

    /** No answer differs from the file's puzzle, and none is lost in silence. Returns whether there was a fault. */
    private boolean assertNothingSilent(String change) {
        List<String> found = Found.of(text());
        String context = change + "\n" + String.join("\n", lines) + "\n" + found;
        List<String> read = new ArrayList<>(found);
        boolean anyFault = read.removeIf(finding -> finding.matches("!line \\d.*"));
        assertTrue(context, anyFault ? puzzles.containsAll(read) : puzzles.equals(read));
        return anyFault;
    }

    @Test
    public void readsBackWhatWasWritten() {
        for (int round = 0; round < ROUNDS; round++) {
            writeFile();
            String encoding = pick("UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE");
            String text = (encoding.equals("UTF-8") ? pick("", "\uFEFF") : "\uFEFF") + text();
            assertEquals(String.join("\n", lines), puzzles, Found.of(text.getBytes(Charset.forName(encoding))));
        }
    }

    @Test
    public void joinedFilesGiveThePuzzlesOfBoth() {
        for (int round = 0; round < ROUNDS; round++) {
            writeFile();
            List<String> firstLines = new ArrayList<>(lines);
            List<String> firstPuzzles = new ArrayList<>(puzzles);
            writeFile();
            String between = pick("", "Next one", "# next", "=========");
            lines.add(0, between);
            lines.addAll(0, firstLines);
            puzzles.addAll(0, firstPuzzles);
            assertNothingSilent("joined by '" + between + "'");
        }
    }

    @Test
    public void aDamagedRowIsRefusedAndNeverGivesAnotherPuzzle() {
        for (int round = 0; round < 2 * ROUNDS; round++) {
            writeFile();
            int at = rowLines.get(random.nextInt(rowLines.size()));
            String row = lines.get(at);
            String symbol = symbols.stream().filter(row::contains).reduce((a, b) -> b).get();
            String damage = pick("lost", "doubled", "mistyped", "short", "long", "garbled");
            // A grid may have empty cells or dashes around it, so these can make up for a lost or doubled row.
            if (damage.matches("lost|doubled") && blank.matches("-?")
                    && rowLines.size() < puzzles.size() * symbols.size()) {
                continue;
            }
            // A row that lists the symbols in order is, when doubled, a sound row under column headings.
            if (damage.equals("doubled") && row.replaceAll("[\\h,;|]", "").equals(String.join("", symbols))) {
                continue;
            }
            lines.remove(at);
            if (damage.equals("doubled")) {
                lines.addAll(at, Arrays.asList(row, row));
            } else if (!damage.equals("lost")) {
                String cut = row.replaceFirst(symbol + separator + "|" + separator + symbol, "");
                lines.add(at, damage.equals("mistyped") ? row.replaceFirst(symbol, pick("z", "%", "\u00F8"))
                        : damage.equals("long") ? row.replaceFirst(symbol, symbol + separator + symbol)
                        : damage.equals("short") && !cut.equals(row) ? cut : row.replaceFirst(symbol, "oops?"));
            }
            assertTrue(damage + "\n" + String.join("\n", lines), assertNothingSilent(damage + " line " + (at + 1)));
        }
    }

    @Test
    public void aTitleAnywhereGivesTheOriginalsOrSaysWhyNot() {
        for (int round = 0; round < 2 * ROUNDS; round++) {
            writeFile();
            String title = pick(pick(SampleTitles.ALL), pick(SampleTitles.ALL), pick(SampleTitles.ALL), "");
            int at = random.nextInt(lines.size() + 1);
            lines.add(at, title);
            assertNothingSilent(title + " on line " + (at + 1));
        }
    }

    @Test
    public void anyBytesGiveAPuzzleOrACleanFault() {
        byte[] likely = "0123456789.-,;|#/[]\"\t\r\n  ".getBytes(StandardCharsets.US_ASCII);
        for (int round = 0; round < 2 * ROUNDS; round++) {
            writeFile();
            byte[] bytes = (round % 5 == 0 ? String.join("\n", puzzles) : text()).getBytes(StandardCharsets.UTF_8);
            for (int changes = 1 + random.nextInt(6); changes > 0; changes--) {
                int at = random.nextInt(random.nextBoolean() ? bytes.length : Math.min(bytes.length, 30));
                bytes[at] = random.nextInt(4) == 0 ? (byte) random.nextInt() : likely[random.nextInt(likely.length)];
            }
            int length = round % 4 == 0 ? random.nextInt(bytes.length) : bytes.length;
            List<String> found = Found.of(Arrays.copyOf(bytes, length));
            assertFalse(found.isEmpty());
            found.forEach(finding -> assertTrue(finding,
                    !finding.startsWith("!") || finding.matches("(?s).*found .*; expected .*")));
        }
    }
}
