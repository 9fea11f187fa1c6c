package sudoku;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The experiments behind DISCUSSION.txt. Each returns a table, as lines of cells separated by "|". */
final class Experiments {
    static final int GIVENS_PER_STEP = 3;
    private static final int VALUE_ORDERS = 1001;
    private static final int REMOVAL_ORDERS = 25;
    /** One unlucky search would otherwise take longer than all the rest. */
    private static final long REMOVAL_LIMIT = 50_000_000;
    private static final int SOLUTION_CAP = 1000;
    private static final List<Solver> AGENTS = Arrays.asList(Solver.BRUTE, Solver.MRV);

    private final List<Entry> puzzles = Samples.included();
    private final Map<String, Result> results = new ConcurrentHashMap<>();
    private final Map<String, SearchTree> trees = new ConcurrentHashMap<>();

    /** In the order of their numbers. */
    List<List<String>> tables() {
        // Fills the caches on all cores, hardest first; the tables then only look things up.
        List<Runnable> jobs = new ArrayList<>();
        for (Entry entry : puzzles) {
            for (Solver agent : AGENTS) {
                jobs.add(0, () -> solve(agent, entry.puzzle, false));
                jobs.add(0, () -> solve(agent, descending(entry.puzzle), false));
                jobs.add(0, () -> tree(agent, entry.puzzle));
            }
        }
        Queue<Runnable> waiting = new ConcurrentLinkedQueue<>(jobs);
        jobs.parallelStream().forEach(any -> waiting.remove().run());
        return Arrays.asList(agreement(), attempts(), cellOrder(), valueOrder(), figure2(), fewerGivens(), others());
    }

    private List<String> agreement() {
        return table("puzzle|givens|solutions|brute force|MRV|same solution", puzzle -> {
            Result brute = solve(Solver.BRUTE, puzzle, false);
            Result mrv = solve(Solver.MRV, puzzle, false);
            return row(givens(puzzle), Verdict.of(puzzle).count, brute.status.words, mrv.status.words,
                    Arrays.equals(brute.solution, mrv.solution) ? "yes" : "no");
        });
    }

    private List<String> attempts() {
        List<String> table = new ArrayList<>();
        table.add("puzzle|agent|attempts|ratio|<log scale, 2 marks = x10");
        for (Entry entry : puzzles) {
            long brute = attempts(Solver.BRUTE, entry.puzzle);
            long mrv = attempts(Solver.MRV, entry.puzzle);
            table.add(row(name(entry), "brute", brute, "", bar("#", brute)));
            table.add(row("", "MRV", mrv, ratio(brute, mrv), bar("=", mrv)));
        }
        return table;
    }

    private List<String> cellOrder() {
        return table("puzzle|forward|reversed|ratio|top|bottom", puzzle -> {
            long forward = attempts(Solver.BRUTE, puzzle);
            long reversed = solve(Solver.BRUTE, puzzle, true).tally.attempted();
            return row(forward, reversed, ratio(forward, reversed), givens(puzzle, 0, 18), givens(puzzle, 63, 81));
        });
    }

    private List<String> valueOrder() {
        List<String> table = new ArrayList<>();
        for (Solver agent : AGENTS) {
            String title = agent == Solver.MRV ? "MRV" : "brute force";
            table.addAll(table(title + "|ascending|descending|minimum|median|maximum", puzzle -> {
                long up = attempts(agent, puzzle);
                long down = attempts(agent, descending(puzzle));
                SearchTree tree = tree(agent, puzzle);
                if (tree == null) {
                    return row(up, down, "-", "-", "-");
                }
                List<Integer> order = IntStream.range(0, 9).boxed().collect(Collectors.toList());
                long predictedUp = tree.attempts(order);
                Collections.reverse(order);
                if (predictedUp != up || tree.attempts(order) != down) {
                    throw new IllegalStateException("the search tree does not predict the real runs");
                }
                Random random = new Random(1);
                long[] counts = IntStream.range(0, VALUE_ORDERS).mapToLong(i -> tree.attempts(Samples.order(9, random)))
                        .sorted().toArray();
                return row(up, down, counts[0], counts[VALUE_ORDERS / 2], counts[VALUE_ORDERS - 1]);
            }));
        }
        // Without the files' numbers, so that the table fits.
        table.replaceAll(line -> line.replaceFirst("^\\d\\d-", ""));
        return table;
    }

    private List<String> figure2() {
        List<String> table = new ArrayList<>(Collections.singletonList(
                "agent|cell|right value|lost on smaller values|on larger values"));
        Puzzle puzzle = Samples.file("07-figure-2");
        for (Solver agent : AGENTS) {
            tree(agent, puzzle).steps.stream().filter(step -> step.lost(1, 9) > 0).limit(3).forEach(step -> table.add(
                    row(agent == Solver.MRV ? "MRV" : "brute", puzzle.geometry.cellName(step.cell), step.right,
                            step.lost(1, step.right), step.lost(step.right, 9))));
        }
        return table;
    }

    private List<String> fewerGivens() {
        List<String> table = new ArrayList<>(Arrays.asList("|brute|brute|MRV|MRV|median||kept|kept",
                "givens|median|maximum|median|maximum|solutions|unique|brute|MRV"));
        Puzzle whole = Samples.file("02-wikipedia");
        int[] original = solve(Solver.MRV, whole, false).solution;
        for (long left = givens(whole); left >= 0; left -= GIVENS_PER_STEP) {
            long count = left;
            List<Puzzle> step = IntStream.rangeClosed(1, REMOVAL_ORDERS).mapToObj(seed -> thinned(count, seed))
                    .collect(Collectors.toList());
            long[] brute = sorted(step, puzzle -> bounded(Solver.BRUTE, puzzle).tally.attempted());
            long[] mrv = sorted(step, puzzle -> bounded(Solver.MRV, puzzle).tally.attempted());
            long[] solutions = sorted(step, puzzle -> Solutions.of(puzzle, SOLUTION_CAP, Samples.unlimited()).count());
            Function<Solver, Long> kept = agent -> step.stream()
                    .filter(puzzle -> Arrays.equals(original, bounded(agent, puzzle).solution)).count();
            int middle = REMOVAL_ORDERS / 2;
            long most = brute[REMOVAL_ORDERS - 1];
            table.add(row(left, brute[middle], Text.count(most) + (most == REMOVAL_LIMIT ? "+" : ""),
                    mrv[middle], mrv[REMOVAL_ORDERS - 1],
                    Text.count(solutions[middle]) + (solutions[middle] == SOLUTION_CAP ? "+" : ""),
                    Arrays.stream(solutions).filter(n -> n == 1).count(), kept.apply(Solver.BRUTE),
                    kept.apply(Solver.MRV)));
        }
        return table;
    }

    private List<String> others() {
        return table("puzzle|MRV attempts|cells scored|colorer attempts|guesses", puzzle -> {
            long[] scored = new long[1];
            Agent mrv = new MrvAgent();
            new Backtracker(puzzle, grid -> {
                for (int cell = grid.firstUnassigned(); cell != Assignment.NONE; cell = grid.nextUnassigned(cell)) {
                    scored[0]++;
                }
                return mrv.selectUnassignedVariable(grid);
            }, Samples.unlimited()).backtrackingSearch();
            return row(attempts(Solver.MRV, puzzle), scored[0], attempts(Solver.COLOR, puzzle),
                    attempts(Solver.FAST, puzzle));
        });
    }

    /** The Wikipedia puzzle with only that many givens left. One seed is one order of removal. */
    static Puzzle thinned(long givensLeft, int seed) {
        Puzzle whole = Samples.file("02-wikipedia");
        int[] givens = whole.givens();
        Samples.order(81, new Random(seed)).stream().filter(cell -> whole.given(cell) != Puzzle.BLANK).skip(givensLeft)
                .forEach(cell -> givens[cell] = Puzzle.BLANK);
        return new Puzzle(whole.geometry, whole.symbols, givens);
    }

    private List<String> table(String heading, Function<Puzzle, String> cells) {
        List<String> table = new ArrayList<>(Collections.singletonList(heading));
        puzzles.forEach(entry -> table.add(name(entry) + "|" + cells.apply(entry.puzzle)));
        return table;
    }

    private Result bounded(Solver solver, Puzzle puzzle) {
        return solve(solver, puzzle, false, REMOVAL_LIMIT);
    }

    private Result solve(Solver solver, Puzzle puzzle, boolean reversed) {
        return solve(solver, puzzle, reversed, Tally.NO_LIMIT);
    }

    private Result solve(Solver solver, Puzzle puzzle, boolean reversed, long limit) {
        String key = solver + Samples.line(puzzle) + puzzle.symbols + reversed + limit;
        if (!results.containsKey(key)) {
            results.put(key, Result.of(solver, puzzle, reversed, new Tally(limit, null)));
        }
        return results.get(key);
    }

    /** Null unless the puzzle has exactly one solution. */
    private SearchTree tree(Solver agent, Puzzle puzzle) {
        String key = agent + Samples.line(puzzle);
        if (!trees.containsKey(key) && Verdict.of(puzzle) == Verdict.ONE) {
            trees.put(key, new SearchTree(puzzle, agent == Solver.MRV ? new MrvAgent() : new BruteForceAgent(false)));
        }
        return trees.get(key);
    }

    private long attempts(Solver solver, Puzzle puzzle) {
        return solve(solver, puzzle, false).tally.attempted();
    }

    private static long[] sorted(List<Puzzle> puzzles, ToLongFunction<Puzzle> measure) {
        return puzzles.parallelStream().mapToLong(measure).sorted().toArray();
    }

    private static Puzzle descending(Puzzle puzzle) {
        return puzzle.withDomain(Arrays.asList("987654321".split("")));
    }

    private static long givens(Puzzle puzzle) {
        return givens(puzzle, 0, 81);
    }

    private static long givens(Puzzle puzzle, int from, int to) {
        return Arrays.stream(puzzle.givens(), from, to).filter(value -> value != Puzzle.BLANK).count();
    }

    private static String name(Entry entry) {
        return new File(entry.name()).getName().replace(".txt", "");
    }

    private static String ratio(long first, long second) {
        double ratio = (double) first / second;
        return String.format(Locale.US, ratio < 1 ? "%.2f" : "%,.1f", ratio);
    }

    private static String bar(String mark, long count) {
        return "<" + Text.repeat(mark, (int) Math.round(2 * Math.log10(count)));
    }

    private static String row(Object... cells) {
        return Arrays.stream(cells).map(cell -> cell instanceof Long ? Text.count((Long) cell) : cell.toString())
                .collect(Collectors.joining("|"));
    }
}
