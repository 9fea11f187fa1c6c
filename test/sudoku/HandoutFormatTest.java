package sudoku;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Test;
import sudoku.text.Found;

/** Seeded files in the handouts' formats, with symbols and rows that invite a wrong guess. Each is read exactly. */
public class HandoutFormatTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 1500);
    private static final List<String> DIGITS = Samples.numbers(1, 9);
    /** A domain is any nine from one of these. */
    private static final String[] CHARACTERS = {
        "0123456789", "ABCDEFGHIJ", "abcdefghix", "RSTUVWXYZ", "!\"#$%&'()*+./:;<=>?@[\\]^_`{|}~", ".0_*Xx1234",
    };
    /** Column numbers, an id, or the shape of a date such as 1923.6.19 or 3.12.1952. */
    private static final String TITLE = "\\d{9}|19\\d\\d\\.\\d+\\.\\d+|\\d\\d?\\.\\d\\d?\\.19\\d\\d";
    private static final String WORDS = "red tan blue gold gray pink 10 11 12 1.5 -1 row";

    private final Random random = new Random(Integer.getInteger("seed", 15));

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private List<String> anyNine(String[] pool) {
        List<String> domain = new ArrayList<>(Arrays.asList(pool));
        while (domain.size() > 9) {
            domain.remove(random.nextInt(domain.size()));
        }
        if (random.nextBoolean()) {
            Collections.shuffle(domain, random);
        }
        return domain;
    }

    /** Each row is from a puzzle, or else is empty, full, counting up, or random and so likely to clash. */
    private int[] givens() {
        int[] givens = Samples.givens(Samples.random(9, 30 + random.nextInt(35), random));
        for (int row = 0; row < 9; row++) {
            String kind = pick("puzzle", "puzzle", "puzzle", "empty", "full", "counting", "random");
            List<Integer> order = Samples.order(9, random);
            for (int column = 0; column < 9; column++) {
                int cell = row * 9 + column;
                if (kind.equals("empty")) {
                    givens[cell] = Puzzle.BLANK;
                } else if (kind.equals("full")) {
                    givens[cell] = order.get(column) + 1;
                } else if (kind.equals("counting")) {
                    givens[cell] = column + 1;
                } else if (kind.equals("random")) {
                    givens[cell] = random.nextInt(10);
                }
            }
        }
        return givens;
    }

    private static List<String> rows(int[] givens, List<String> domain, String separator, String blank) {
        List<String> rows = new ArrayList<>();
        for (int start = 0; start < givens.length; start += 9) {
            List<String> cells = new ArrayList<>();
            for (int value : Arrays.copyOfRange(givens, start, start + 9)) {
                cells.add(value == Puzzle.BLANK ? blank : domain.get(value - 1));
            }
            rows.add(String.join(separator, cells));
        }
        return rows;
    }

    private static List<String> withHeader(int[] givens, List<String> domain, String separator) {
        List<String> lines = new ArrayList<>(Arrays.asList("9", "9", String.join(",", domain)));
        lines.addAll(rows(givens, domain, separator, "-"));
        return lines;
    }

    private String text(List<String> lines) {
        String ending = pick("\n", "\r\n", "\r");
        return String.join(ending, lines) + Samples.repeat(ending, random.nextInt(4));
    }

    private static Optional<Puzzle> readStrictly(List<String> lines) {
        try {
            return Optional.of(HandoutReader.read(lines));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static void assertIs(String text, List<String> domain, int[] givens, Puzzle puzzle) {
        assertEquals(text, domain, puzzle.symbols());
        assertEquals(text, Arrays.toString(givens), Arrays.toString(Samples.givens(puzzle)));
    }

    /** With no header, a clash may come from a title in place of an edge row, or from a row that was typed twice. */
    private static boolean isInDoubt(List<String> lines) {
        boolean hasACopy = IntStream.range(1, lines.size()).anyMatch(at -> lines.get(at).equals(lines.get(at - 1)));
        return lines.size() == 9 && (hasACopy || lines.get(0).matches(TITLE) || lines.get(8).matches(TITLE))
                && Rules.findClash(readStrictly(lines).get()).isPresent();
    }

    private void assertBothReadersAgree(List<String> lines, List<String> domain, int[] givens) throws IOException {
        String text = text(lines);
        assertIs(text, domain, givens, readStrictly(lines).get());
        if (!isInDoubt(lines) || lines.stream().noneMatch(line -> line.matches("\\d{9}"))) {
            PuzzleReader reader = new PuzzleReader(Run.stream(text), false);
            assertIs(text, domain, givens, reader.next().get());
            assertFalse(text, reader.next().isPresent());
        }
    }

    @Test
    public void theBacktrackingFormatIsReadExactlyByBothReaders() throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            List<String> domain = anyNine(pick(CHARACTERS).split(""));
            int[] givens = givens();
            assertBothReadersAgree(withHeader(givens, domain, ""), domain, givens);
        }
    }

    @Test
    public void theColoringFormatIsReadExactlyByBothReaders() throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            int[] givens = givens();
            assertBothReadersAgree(rows(givens, DIGITS, "", "."), DIGITS, givens);
        }
    }

    @Test
    public void everyPuzzleOfAFileInOneFormatIsReadExactly() throws IOException {
        for (boolean hasHeader : new boolean[] {false, true}) {
            List<String> lines = new ArrayList<>();
            List<int[]> puzzles = new ArrayList<>();
            List<Integer> firstLines = new ArrayList<>();
            while (puzzles.size() < ROUNDS) {
                int[] givens = givens();
                List<String> ownLines = hasHeader ? withHeader(givens, DIGITS, "") : rows(givens, DIGITS, "", ".");
                if (!isInDoubt(ownLines)) {
                    puzzles.add(givens);
                    firstLines.add(lines.size() + 1);
                    lines.addAll(ownLines);
                    lines.addAll(Collections.nCopies(hasHeader ? random.nextInt(2) : 1, ""));
                }
            }
            PuzzleReader reader = new PuzzleReader(Run.stream(text(lines)), false);
            for (int i = 0; i < ROUNDS; i++) {
                assertIs("line " + firstLines.get(i), DIGITS, puzzles.get(i), reader.next().get());
                assertEquals((long) firstLines.get(i), reader.lineNumber());
            }
            assertFalse(reader.next().isPresent());
        }
    }

    @Test
    public void aClashUnderATopRowThatCountsUpIsNoReasonToRefuseAFilesOnlyPuzzle() {
        String cells = "123456789" + Samples.repeat(".", 71) + "9";
        assertEquals(Arrays.asList(cells), Found.of(Samples.rows(cells, "\n")));
    }

    @Test
    public void aHeaderBeatsEveryGuessWithWordsSeparatorsAndInLaterPuzzles() throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            List<String> lines = new ArrayList<>();
            List<String> expected = new ArrayList<>();
            for (int count = 0; count < 2; count++) {
                boolean inWords = random.nextInt(4) == 0;
                List<String> domain = anyNine(inWords ? WORDS.split(" ") : pick(CHARACTERS).split(""));
                int[] givens = givens();
                lines.addAll(withHeader(givens, domain, inWords ? pick(" ", ",") : pick("", " ", ",")));
                lines.addAll(Collections.nCopies(random.nextInt(2), ""));
                expected.add(Samples.line(givens, domain));
            }
            String text = text(lines);
            assertEquals(text, expected, Found.of(text));
        }
    }

    @Test
    public void theStrictReaderTakesNothingElse() throws IOException {
        List<String> sound = withHeader(givens(), DIGITS, "");
        for (int line = 0; line < sound.size(); line++) {
            for (String changed : new String[] {"", sound.get(line) + "1", "." + sound.get(line).substring(1)}) {
                List<String> lines = new ArrayList<>(sound);
                lines.set(line, changed);
                boolean isNewDomain = line == 2 && changed.startsWith(".");
                assertFalse(lines.toString(), !isNewDomain && readStrictly(lines).isPresent());
            }
        }
    }
}
