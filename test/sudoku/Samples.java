package sudoku;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puzzles for the tests and the benchmark: the included ones, and seeded random ones. */
public final class Samples {
    public static final String WIKIPEDIA =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    public static final String SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    /** No givens clash, and a short search shows that there is no solution. */
    public static final String UNSOLVABLE = "531" + WIKIPEDIA.substring(3);
    public static final String CLASHING = "535" + WIKIPEDIA.substring(3);
    public static final String SIX_BY_SIX = "6\n6\n1,2,3,4,5,6\n1-----\n------\n------\n------\n------\n-----2\n";
    /** Showing that it has no solution takes 1,029 guesses, just more than the verdict on a 16x16 may make. */
    public static final String HARD_TO_REFUTE = "A.16..B0.2.E........3..A..5.0.86..........07.EF.4.....9E1.D....3"
            + "...DF2E....6....32.C.....F.........A...8.0B..72..0E8.43..1A.FC.."
            + "06...D4..81F...ED....E8..570C..A.E....A19.4..6.7...5.F..D...2.9."
            + "......7...6....2C7.....D.3..8..16DF..3......EA5..532....84......";

    private Samples() { }

    public static List<Puzzle> included() {
        return Arrays.stream(new File("puzzles").list((folder, name) -> name.endsWith(".txt"))).sorted()
                .map(name -> file(name.replace(".txt", ""))).collect(Collectors.toList());
    }

    public static Puzzle file(String name) {
        try {
            return PuzzleReader.read(Paths.get("puzzles", name + ".txt")).get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(String file) throws IOException {
        return new String(Files.readAllBytes(Paths.get(file)), StandardCharsets.ISO_8859_1);
    }

    public static Puzzle parse(String text) {
        try {
            return PuzzleReader.parse(text).get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static int[] givens(Puzzle puzzle) {
        return IntStream.range(0, puzzle.geometry().cellCount()).map(puzzle::given).toArray();
    }

    public static Puzzle withGivens(Puzzle puzzle, int[] givens) {
        return new Puzzle(puzzle.geometry(), puzzle.symbols(), givens);
    }

    public static String repeat(String text, int times) {
        return String.join("", Collections.nCopies(times, text));
    }

    /** The cells run together, with "." for a blank. */
    public static String line(int[] grid, List<String> symbols) {
        return Arrays.stream(grid).mapToObj(value -> value == 0 ? "." : symbols.get(value - 1))
                .collect(Collectors.joining());
    }

    public static String line(Puzzle puzzle) {
        return line(givens(puzzle), puzzle.symbols());
    }

    /** A line of 81 or 256 cells, cut into rows. */
    public static String rows(String line, String ending) {
        return line.replaceAll("(.{" + (int) Math.sqrt(line.length()) + "})", "$1" + ending);
    }

    public static String inCspFormat(String line, String ending) {
        return "9" + ending + "9" + ending + "1,2,3,4,5,6,7,8,9" + ending + rows(line.replace('.', '-'), ending)
                + ending;
    }

    public static String inCspFormat(Puzzle puzzle) {
        int size = puzzle.geometry().size();
        StringBuilder text = new StringBuilder(size + "\n" + size + "\n" + String.join(",", puzzle.symbols()));
        for (int cell = 0; cell < size * size; cell++) {
            text.append(cell % size == 0 ? "\n" : " ").append(puzzle.given(cell) == 0 ? "-" : puzzle.given(cell));
        }
        return text.toString();
    }

    public static List<String> numbers(int from, int count) {
        return IntStream.range(from, from + count).mapToObj(String::valueOf).collect(Collectors.toList());
    }

    public static List<Integer> order(int count, Random random) {
        List<Integer> order = IntStream.range(0, count).boxed().collect(Collectors.toList());
        Collections.shuffle(order, random);
        return order;
    }

    /** A solvable puzzle: a shuffled full grid with that many cells blanked. */
    public static Puzzle random(int size, int blanks, Random random) {
        Geometry geometry = new Geometry(size);
        int[] full = new int[geometry.cellCount()];
        Arrays.setAll(full, cell -> (cell / size % geometry.boxHeight() * geometry.boxWidth()
                + cell / size / geometry.boxHeight() + cell % size) % size + 1);
        int[] givens = givens(reshuffled(new Puzzle(geometry, numbers(1, size), full), random));
        order(givens.length, random).subList(0, blanks).forEach(cell -> givens[cell] = Puzzle.BLANK);
        return new Puzzle(geometry, numbers(1, size), givens);
    }

    /** The same puzzle in disguise: values renamed, and rows and columns moved without breaking a box. */
    public static Puzzle reshuffled(Puzzle puzzle, Random random) {
        Geometry geometry = puzzle.geometry();
        int size = geometry.size();
        List<Integer> rows = groupedOrder(size, geometry.boxHeight(), random);
        List<Integer> columns = groupedOrder(size, geometry.boxWidth(), random);
        List<Integer> values = order(size, random);
        boolean transposed = geometry.boxHeight() == geometry.boxWidth() && random.nextBoolean();
        int[] givens = new int[geometry.cellCount()];
        for (int cell = 0; cell < givens.length; cell++) {
            int row = rows.get(cell / size);
            int column = columns.get(cell % size);
            int value = puzzle.given(transposed ? column * size + row : row * size + column);
            givens[cell] = value == Puzzle.BLANK ? value : values.get(value - 1) + 1;
        }
        return new Puzzle(geometry, puzzle.symbols(), givens);
    }

    private static List<Integer> groupedOrder(int size, int groupSize, Random random) {
        List<Integer> order = new ArrayList<>();
        for (int group : order(size / groupSize, random)) {
            order(groupSize, random).forEach(member -> order.add(group * groupSize + member));
        }
        return order;
    }
}
