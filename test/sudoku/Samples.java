package sudoku;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puzzles for the tests, the benchmark and the discussion: the included ones, and seeded random ones. */
final class Samples {
    static final String WIKIPEDIA = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    static final String SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    /** No givens clash, and a short search shows that there is no solution. */
    static final String UNSOLVABLE = "531" + WIKIPEDIA.substring(3);
    static final String CLASHING = "535" + WIKIPEDIA.substring(3);

    private Samples() { }

    static List<Entry> included() {
        List<Entry> entries = new ArrayList<>();
        Inputs inputs = new Inputs(Collections.singletonList("puzzles"), null, null);
        for (Entry entry = inputs.next(); entry != null; entry = inputs.next()) {
            entries.add(entry);
        }
        return entries;
    }

    static Puzzle file(String name) {
        return new Inputs(Collections.singletonList("puzzles/" + name + ".txt"), null, null).next().puzzle;
    }

    static List<Entry> read(String text) {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    static List<Entry> read(byte[] bytes) {
        List<Entry> entries = new ArrayList<>();
        try {
            PuzzleReader reader = new PuzzleReader("file", new ByteArrayInputStream(bytes));
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                entries.add(entry);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return entries;
    }

    static Puzzle parse(String line) {
        return read(line).get(0).puzzle;
    }

    /** The cells run together, with "." for a blank. */
    static String line(int[] grid, List<String> symbols) {
        return Arrays.stream(grid).mapToObj(value -> value == 0 ? "." : symbols.get(value - 1))
                .collect(Collectors.joining());
    }

    static String line(Puzzle puzzle) {
        return line(puzzle.givens(), puzzle.symbols);
    }

    /** A line of 81 or 256 cells, cut into rows. */
    static String rows(String line, String ending) {
        return line.replaceAll("(.{" + (int) Math.sqrt(line.length()) + "})", "$1" + ending);
    }

    static String inCspFormat(String line, String ending) {
        return "9" + ending + "9" + ending + "1,2,3,4,5,6,7,8,9" + ending + rows(line.replace('.', '-'), ending)
                + ending;
    }

    static Result solve(Solver solver, Puzzle puzzle) {
        return Result.of(solver, puzzle, false, unlimited());
    }

    static Tally unlimited() {
        return new Tally(Tally.NO_LIMIT, null);
    }

    static List<String> numbers(int from, int count) {
        return IntStream.range(from, from + count).mapToObj(String::valueOf).collect(Collectors.toList());
    }

    static List<Integer> order(int count, Random random) {
        List<Integer> order = IntStream.range(0, count).boxed().collect(Collectors.toList());
        Collections.shuffle(order, random);
        return order;
    }

    /** A solvable puzzle: a shuffled full grid with that many cells blanked. */
    static Puzzle random(int size, int blanks, Random random) {
        Geometry geometry = new Geometry(size);
        int[] full = new int[geometry.cellCount];
        Arrays.setAll(full, cell -> (cell / size % geometry.boxHeight * geometry.boxWidth
                + cell / size / geometry.boxHeight + cell % size) % size + 1);
        int[] givens = reshuffled(new Puzzle(geometry, numbers(1, size), full), random).givens();
        order(givens.length, random).subList(0, blanks).forEach(cell -> givens[cell] = Puzzle.BLANK);
        return new Puzzle(geometry, numbers(1, size), givens);
    }

    /** The same puzzle in disguise: values renamed, and rows and columns moved without breaking a box. */
    static Puzzle reshuffled(Puzzle puzzle, Random random) {
        Geometry geometry = puzzle.geometry;
        int size = geometry.size;
        List<Integer> rows = groupedOrder(size, geometry.boxHeight, random);
        List<Integer> columns = groupedOrder(size, geometry.boxWidth, random);
        List<Integer> values = order(size, random);
        boolean transposed = geometry.boxHeight == geometry.boxWidth && random.nextBoolean();
        int[] givens = new int[geometry.cellCount];
        for (int cell = 0; cell < givens.length; cell++) {
            int row = rows.get(cell / size);
            int column = columns.get(cell % size);
            int value = puzzle.given(transposed ? column * size + row : row * size + column);
            givens[cell] = value == Puzzle.BLANK ? value : values.get(value - 1) + 1;
        }
        return new Puzzle(geometry, puzzle.symbols, givens);
    }

    private static List<Integer> groupedOrder(int size, int groupSize, Random random) {
        List<Integer> order = new ArrayList<>();
        for (int group : order(size / groupSize, random)) {
            order(groupSize, random).forEach(member -> order.add(group * groupSize + member));
        }
        return order;
    }
}
