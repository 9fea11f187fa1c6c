package sudoku;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Times the solvers on seeded reshufflings of the included puzzles, and verifies every answer. The environment
 * variable LIST names another list for the whole-process timing. PEER is a shell command to time in turn with it;
 * it gets the list on standard input, and as a file name in place of "{}".
 *
 * <p>README.txt's times are of the whole process, as here, but the median of 25 alternating runs, on two cores of a
 * 2.6 GHz EPYC with OpenJDK 17. The peer is tdoku, built with -march=native. The longer list has ten shuffled copies of
 * each puzzle. On 20,000 shuffles (digits and lines permuted) of the New Sudoku Players' Forum's 375 hardest, this
 * program takes 0.63 s and tdoku 0.82 s. Which wins depends on the processor and its load.
 */
final class Benchmark {
    private static final int RESHUFFLINGS = 5;
    private static final long ATTEMPT_LIMIT = 20_000_000;
    private static final int LIST_LENGTH = 100_000;
    private static final int ROUNDS = 5;
    private static final File OUTPUT = new File("build/bench-output.txt");

    private Benchmark() { }

    public static void main(String[] args) throws IOException, InterruptedException {
        String list = System.getenv().getOrDefault("LIST", "");
        if (list.isEmpty()) {
            compareSolvers();
            list = "build/bench-list.txt";
            List<String> lines = new ArrayList<>();
            reshuffled(LIST_LENGTH).forEach(puzzle -> lines.add(Samples.line(puzzle)));
            Files.write(new File(list).toPath(), lines, StandardCharsets.US_ASCII);
        }
        compareProcesses(list, System.getenv().getOrDefault("PEER", ""));
    }

    private static List<Puzzle> reshuffled(int count) {
        List<Puzzle> included = Samples.included();
        Random random = new Random(1);
        List<Puzzle> puzzles = new ArrayList<>();
        while (puzzles.size() < count) {
            puzzles.add(Samples.reshuffled(included.get(puzzles.size() % included.size()), random));
        }
        return puzzles;
    }

    private static void compareSolvers() {
        List<Puzzle> puzzles = reshuffled(RESHUFFLINGS * Samples.included().size());
        print("%d reshuffled puzzles, each search stopped at %,d attempts", puzzles.size(), ATTEMPT_LIMIT);
        print("%-6s %7s %13s %9s %9s", "solver", "solved", "attempts", "ms", "ns each");
        String list = puzzles.stream().map(Samples::line).collect(Collectors.joining("\n"));
        for (String solver : new String[] {"mrv", "brute", "color"}) {
            Run run = Run.of(list, "--format csv --solver " + solver + " --limit " + ATTEMPT_LIMIT + " -");
            long attempts = 0;
            double millis = 0;
            int solved = 0;
            for (int row = 1; row <= puzzles.size(); row++) {
                require(!run.csv(row, "status").equals("no-solution"), solver + " missed a solution");
                attempts += Long.parseLong(run.csv(row, "attempted"));
                millis += Long.parseLong(run.csv(row, "millis"));
                solved += run.csv(row, "status").equals("solved") ? 1 : 0;
            }
            print("%-6s %7d %,13d %,9.0f %,9.0f", solver, solved, attempts, millis, 1e6 * millis / attempts);
        }
    }

    private static void compareProcesses(String list, String peer) throws IOException, InterruptedException {
        require(new File(list).isFile(), "no such list: " + list);
        String command = peer.replace("{}", '"' + list + '"');
        ProcessBuilder theirs = File.separatorChar == '/' ? new ProcessBuilder("sh", "-c", command)
                : new ProcessBuilder("cmd", "/c", command);
        double[] ourSeconds = new double[ROUNDS];
        double[] peerSeconds = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            peerSeconds[round] = peer.isEmpty() ? 0 : seconds(theirs.redirectInput(new File(list)));
            ourSeconds[round] = seconds(Jdk.java("-jar", "sudoku.jar", "--format", "line", list));
        }
        print("%s: %,d answers verified; whole process, median of %d", list, verify(list), ROUNDS);
        print("this solver %8.2f s", median(ourSeconds));
        if (!peer.isEmpty()) {
            print("peer        %8.2f s, which is %.2f times as long (its answers are not checked)",
                    median(peerSeconds), median(peerSeconds) / median(ourSeconds));
        }
    }

    private static double seconds(ProcessBuilder builder) throws IOException, InterruptedException {
        Files.deleteIfExists(OUTPUT.toPath());
        long start = System.nanoTime();
        int status = builder.redirectOutput(OUTPUT).redirectError(ProcessBuilder.Redirect.INHERIT).start().waitFor();
        require(status == 0, builder.command() + " exited with status " + status);
        return (System.nanoTime() - start) / 1e9;
    }

    private static int verify(String list) throws IOException {
        List<Puzzle> puzzles = PuzzleReader.read(new File(list).toPath());
        List<String> answers = Files.readAllLines(OUTPUT.toPath());
        require(answers.size() == puzzles.size(), answers.size() + " answers to " + puzzles.size() + " puzzles");
        for (int i = 0; i < answers.size(); i++) {
            String answer = answers.get(i);
            Puzzle puzzle = puzzles.get(i);
            int[] grid = Arrays.stream(answer.split(answer.contains(" ") ? " " : ""))
                    .mapToInt(symbol -> puzzle.symbols().indexOf(symbol) + 1).toArray();
            require(Rules.isSolution(puzzle, grid), "wrong answer " + answer);
        }
        return answers.size();
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            System.err.println("bench: " + otherwise);
            System.exit(1);
        }
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.US, format, values));
    }
}
