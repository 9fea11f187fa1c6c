package sudoku.console;

/** The formats that programs read: csv, grid and line. Whatever else must be said goes to standard error. */
final class ProgramFormat implements View {
    /** An East Asian spreadsheet takes the full-width forms too. */
    private static final String FORMULA_STARTS = "=+-@\uFF1D\uFF0B\uFF0D\uFF20";

    private final Options options;
    private final Options.Format format;
    private final Terminal terminal;
    private boolean anyGridPrinted;

    ProgramFormat(Options options, Terminal terminal) {
        this.options = options;
        this.terminal = terminal;
        format = options.format;
        if (format == Options.Format.CSV) {
            terminal.println("puzzle,solver,status,attempted,placed,millis,solution,solutions");
        }
    }

    @Override
    public void refused(String name, String reason) {
        terminal.error(name + ": " + reason);
        // Even a refused puzzle gets its line, so that answers and puzzles stay in step.
        if (format == Options.Format.LINE) {
            terminal.println(ExitStatus.BAD_INPUT.words);
        }
    }

    @Override
    public void began(Comparison comparison) {
        if (comparison.clash.isPresent()) {
            terminal.error(comparison.input.name() + ": no solution: " + comparison.clash.get());
        }
    }

    @Override
    public void finished(Comparison comparison, Result result) {
        if (format == Options.Format.CSV) {
            printCsvRow(comparison, result);
        } else if (format == Options.Format.GRID) {
            printGrid(comparison, result);
        } else {
            terminal.println(result.solution.isPresent() ? answer(comparison, result, "") : result.status.words);
        }
        if (result.status == ExitStatus.STOPPED) {
            boolean isUnsolvable = comparison.exitStatus(options) == ExitStatus.NO_SOLUTION;
            terminal.error(comparison.input.name() + ": " + result.solver.key() + " stopped after "
                    + result.solver.effort(result.tally) + " (see --limit)" + result.advice(comparison.input.puzzle)
                    + (isUnsolvable ? "; it is proved that there is no solution" : ""));
        }
    }

    /** The rows of the solution, as the coloring handout asks, with an empty line between puzzles. */
    private void printGrid(Comparison comparison, Result result) {
        if (result.solution.isPresent()) {
            String ending = comparison.input.lineEnding;
            terminal.print((anyGridPrinted ? ending : "") + answer(comparison, result, ending) + ending);
            anyGridPrinted = true;
        } else if (result.status == ExitStatus.NO_SOLUTION && !comparison.clash.isPresent()) {
            terminal.error(comparison.input.name() + ": no solution");
        }
    }

    private void printCsvRow(Comparison comparison, Result result) {
        boolean counted = result.solver.countsAttempts();
        terminal.println(String.join(",",
                quoted(terminal.printable(comparison.input.name())),
                result.solver.key(),
                result.status.words.replace(' ', '-'),
                counted ? String.valueOf(result.tally.attempted()) : "",
                counted ? String.valueOf(result.tally.placed()) : "",
                String.valueOf(result.millis),
                quoted(answer(comparison, result, "/")),
                comparison.verdict().count));
    }

    /** Empty if there is no solution. */
    private static String answer(Comparison comparison, Result result, String betweenRows) {
        return result.solution.map(grid -> Layout.rows(grid, comparison.input.shownSymbols, betweenRows)).orElse("");
    }

    /** The apostrophe keeps a spreadsheet from running the text as a formula. */
    private static String quoted(String text) {
        boolean formula = !text.trim().isEmpty() && FORMULA_STARTS.indexOf(text.trim().charAt(0)) >= 0;
        return text.isEmpty() ? "" : "\"" + (formula ? "'" : "") + text.replace("\"", "\"\"") + "\"";
    }
}
