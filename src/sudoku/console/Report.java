package sudoku.console;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import sudoku.Puzzle;

/** The format that people read: each solver's grid and count (rules 10 and 11), and a closing table of puzzles. */
final class Report implements View {
    /** The closing table is kept in memory, and a list may be of any length. */
    private static final int MAX_TABLE_ROWS = 1000;

    private final Terminal terminal;
    private final List<Solver> solvers;
    private final List<String> values;
    private final boolean reverse;
    private final Table closingTable;
    private long puzzleCount;

    Report(Terminal terminal, List<Solver> solvers, List<String> values, boolean reverse) {
        this.terminal = terminal;
        this.solvers = solvers;
        this.values = values;
        this.reverse = reverse;
        List<String> heads = new ArrayList<>(Arrays.asList("puzzle", "solutions"));
        solvers.forEach(solver -> heads.add(heads.size() - 1, solver.key()));
        closingTable = new Table(heads);
    }

    @Override
    public void refused(String name, String reason) {
        terminal.error(name + ": " + reason);
        addClosingRow(name, new ArrayList<>(Arrays.asList(ExitStatus.BAD_INPUT.words)));
    }

    @Override
    public void began(Comparison comparison) {
        NamedPuzzle input = comparison.input;
        int size = input.puzzle.geometry().size();
        long givens = Arrays.stream(input.givens()).filter(value -> value != Puzzle.BLANK).count();
        String facts = " (" + size + "x" + size + ", " + givens + (givens == 1 ? " given)" : " givens)");
        terminal.print(puzzleCount > 0 ? System.lineSeparator() : "");
        terminal.println(Layout.tail(terminal.printable(input.name()), Terminal.COLUMNS - 1 - facts.length()) + facts);
        printGrid(input, input.givens());
        if (comparison.clash.isPresent()) {
            terminal.println(terminal.printable(comparison.summary()));
        } else if (!values.isEmpty()) {
            terminal.println("Value order: " + terminal.printable(String.join(",", values)));
        }
    }

    @Override
    public void solving(Comparison comparison, Solver solver) {
        if (!comparison.clash.isPresent()) {
            terminal.println("");
            terminal.println(solver.title + (solver == Solver.BRUTE && reverse ? ", reversed" : ""));
        }
    }

    @Override
    public void finished(Comparison comparison, Result result) {
        if (comparison.clash.isPresent()) {
            return;
        }
        if (result.solution.isPresent()) {
            printGrid(comparison.input, result.solution.get());
        } else if (result.whyStopped.isPresent()) {
            terminal.println(result.whyStoppedAndAdvice(comparison.input.puzzle));
        } else {
            terminal.println("No solution.");
        }
        terminal.println(result.counts());
    }

    @Override
    public void ended(Comparison comparison) {
        if (!comparison.clash.isPresent()) {
            printVerdict(comparison);
            terminal.println("");
            printSummary(comparison.results);
        }
        List<String> cells = new ArrayList<>();
        for (Result result : comparison.results) {
            String attempts = Layout.count(result.tally.attempted());
            cells.add(result.status == ExitStatus.STOPPED ? result.status.words : attempts);
        }
        cells.add(comparison.verdict().count);
        addClosingRow(comparison.input.name(), cells);
    }

    @Override
    public void allEnded() {
        if (puzzleCount > 1) {
            terminal.println("");
            boolean allCountAttempts = solvers.stream().allMatch(Solver::countsAttempts);
            terminal.println("Assignments attempted" + (allCountAttempts ? "" : " (fast: guesses)")
                    + ", and the extension's count of solutions");
            closingTable.print(terminal);
        }
        if (puzzleCount > MAX_TABLE_ROWS) {
            terminal.println("and " + Layout.count(puzzleCount - MAX_TABLE_ROWS) + " more; --format csv lists all");
        }
    }

    private void printGrid(NamedPuzzle input, int[] grid) {
        terminal.println(Layout.boxed(grid, input.puzzle.geometry(), input.shownSymbols, Terminal.COLUMNS));
    }

    private void printVerdict(Comparison comparison) {
        terminal.println("");
        terminal.println(comparison.verdict().sentence);
        comparison.extensionsSolution().ifPresent(solution -> {
            terminal.println("Every search was stopped, so here is the extension's solution:");
            printGrid(comparison.input, solution);
        });
    }

    private void addClosingRow(String name, List<String> cells) {
        if (++puzzleCount <= MAX_TABLE_ROWS) {
            cells.add(0, terminal.printable(name.substring(name.lastIndexOf(File.separatorChar) + 1)));
            closingTable.add(cells);
        }
    }

    /** The table that compares the solvers. It is short, so that it stays on a 25-line console. */
    private void printSummary(List<Result> results) {
        boolean anyAgent = results.stream().anyMatch(result -> result.selections.isPresent());
        List<String> heads = Arrays.asList("solver", "attempts", "placed", "ms", "forced", "branching", "dead ends");
        Table table = new Table(anyAgent ? heads : heads.subList(0, 4));
        results.forEach(result -> table.add(summaryRow(result)));
        table.print(terminal);
        if (anyAgent) {
            terminal.println("(A selected cell is forced, branching or a dead end if it has one legal value,");
            terminal.println("several or none.)");
        }
        if (results.stream().anyMatch(result -> result.status == ExitStatus.STOPPED)) {
            terminal.println("A count with + is that of a search that was stopped.");
        }
        printAgreement(results);
        OptionalLong mrv = attempts(results, Solver.MRV);
        OptionalLong brute = attempts(results, Solver.BRUTE);
        if (mrv.isPresent() && brute.isPresent()) {
            terminal.println(ratio(mrv.getAsLong(), brute.getAsLong()));
        }
    }

    private static List<String> summaryRow(Result result) {
        boolean guessing = !result.solver.countsAttempts();
        List<String> row = new ArrayList<>(Arrays.asList(result.solver.key(),
                (guessing ? result.solver.effort(result.tally) : Layout.count(result.tally.attempted()))
                        + (result.status == ExitStatus.STOPPED ? "+" : ""),
                guessing ? "-" : Layout.count(result.tally.placed()), Layout.count(result.millis)));
        result.selections.ifPresent(cells -> cells.counts().forEach(count -> row.add(Layout.count(count))));
        return row;
    }

    private void printAgreement(List<Result> results) {
        List<String> solutions = new ArrayList<>();
        results.forEach(result -> result.solution.map(Arrays::toString).ifPresent(solutions::add));
        if (solutions.size() > 1) {
            terminal.println("The " + solutions.size() + " solvers "
                    + (solutions.size() < results.size() ? "that finished " : "")
                    + (solutions.stream().distinct().count() == 1 ? "agree: they found the same solution."
                    : "differ: they found different solutions, all valid."));
        }
    }

    /** The solver's count of attempts, or nothing if it was not run or was stopped. */
    private static OptionalLong attempts(List<Result> results, Solver solver) {
        return results.stream().filter(result -> result.solver == solver && result.status != ExitStatus.STOPPED)
                .mapToLong(result -> result.tally.attempted()).findFirst();
    }

    private static String ratio(long mrv, long brute) {
        if (mrv == brute) {
            return "MRV and brute force made the same number of attempts.";
        }
        double times = (double) Math.max(mrv, brute) / Math.min(mrv, brute);
        return String.format(Locale.US, "MRV made " + (times < 2 ? "%.2f" : "%,.1f")
                + " times %s attempts than brute force.", times, mrv < brute ? "fewer" : "more");
    }
}
