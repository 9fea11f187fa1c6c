package sudoku.console;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudoku.Puzzle;

/** The format that people read: each solver's grid and count (rules 10 and 11), and a closing table of puzzles. */
final class Report implements View {
    /** The closing table is kept in memory, and a list may be of any length. */
    private static final int MAX_TABLE_ROWS = 1000;

    private final Options options;
    private final Terminal terminal;
    private final Table closingTable;
    private long puzzleCount;

    Report(Options options, Terminal terminal) {
        this.options = options;
        this.terminal = terminal;
        List<String> heads = new ArrayList<>(Arrays.asList("puzzle", "solutions"));
        options.solvers.forEach(solver -> heads.add(heads.size() - 1, solver.key()));
        closingTable = new Table(heads);
    }

    @Override
    public void refused(String name, String reason) {
        terminal.error(name + ": " + reason);
        addRow(name, new ArrayList<>(Arrays.asList(ExitStatus.BAD_INPUT.words)));
    }

    @Override
    public void began(Comparison comparison) {
        NamedPuzzle input = comparison.input;
        int size = input.puzzle.geometry().size();
        long givens = Arrays.stream(input.givens()).filter(value -> value != Puzzle.BLANK).count();
        String facts = " (" + size + "x" + size + ", " + givens + (givens == 1 ? " given)" : " givens)");
        terminal.print(puzzleCount > 0 ? System.lineSeparator() : "");
        terminal.println(Text.tail(terminal.printable(input.name()), Terminal.COLUMNS - 1 - facts.length()) + facts);
        printGrid(input, input.givens());
        if (comparison.clash.isPresent()) {
            terminal.println("No solution: " + terminal.printable(comparison.clash.get()) + ".");
            return;
        }
        if (comparison.verdict == Verdict.NONE) {
            printVerdict(comparison);
        }
        if (options.anyCountsAttempts() && comparison.limitsAttemptsByDefault()) {
            terminal.println("Each search stops at " + Text.count(Comparison.DEFAULT_ATTEMPTS)
                    + " attempts; --limit sets another limit.");
        }
    }

    @Override
    public void solving(Comparison comparison, Solver solver) {
        if (!comparison.clash.isPresent()) {
            terminal.println("");
            terminal.println(solver.title + (solver == Solver.BRUTE && options.reverse ? ", reversed" : ""));
        }
    }

    @Override
    public void finished(Comparison comparison, Result result) {
        if (comparison.clash.isPresent()) {
            return;
        }
        if (result.solution.isPresent()) {
            printGrid(comparison.input, result.solution.get());
        } else {
            terminal.println(result.status == ExitStatus.STOPPED ? "Stopped before the search could finish."
                    : "No solution.");
        }
        terminal.println(result.counts());
    }

    @Override
    public void ended(Comparison comparison) {
        if (!comparison.clash.isPresent()) {
            terminal.println("");
            Summary.print(comparison.results, terminal);
            printVerdict(comparison);
        }
        List<String> cells = new ArrayList<>();
        for (Result result : comparison.results) {
            cells.add(result.status == ExitStatus.STOPPED ? result.status.words : Text.count(result.tally.attempted()));
        }
        cells.add(comparison.verdict.count);
        addRow(comparison.input.name(), cells);
    }

    @Override
    public void allEnded() {
        if (puzzleCount > 1) {
            terminal.println("");
            boolean allCountAttempts = options.solvers.stream().allMatch(Solver::countsAttempts);
            terminal.println("Assignments attempted" + (allCountAttempts ? "" : " (fast: guesses)")
                    + ", and the extension's count of solutions");
            closingTable.print(terminal);
        }
        if (puzzleCount > MAX_TABLE_ROWS) {
            terminal.println("and " + Text.count(puzzleCount - MAX_TABLE_ROWS) + " more; --format csv lists them all");
        }
    }

    private void printGrid(NamedPuzzle input, int[] grid) {
        terminal.println(Text.boxed(grid, input.puzzle.geometry(), input.shownSymbols, Terminal.COLUMNS));
    }

    private void printVerdict(Comparison comparison) {
        terminal.println("");
        terminal.println(Verdict.HEADING);
        terminal.println(comparison.verdict.sentence);
    }

    private void addRow(String name, List<String> cells) {
        if (++puzzleCount <= MAX_TABLE_ROWS) {
            cells.add(0, terminal.printable(name.substring(name.lastIndexOf(File.separatorChar) + 1)));
            closingTable.add(cells);
        }
    }
}
