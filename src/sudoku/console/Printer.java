package sudoku.console;

/** The formats that programs read: grid, line and csv. Whatever else must be said goes to standard error. */
final class Printer implements View {
    private final Options.Format format;
    private final Terminal terminal;
    private boolean anyGrid;

    Printer(Options.Format format, Terminal terminal) {
        this.format = format;
        this.terminal = terminal;
        if (format == Options.Format.CSV) {
            terminal.println("puzzle,solver,status,attempted,placed,millis,solution,solutions");
        }
    }

    @Override
    public void refused(String name, String reason) {
        terminal.error(name + ": " + reason);
        if (format == Options.Format.LINE) {
            terminal.println(ExitStatus.BAD_INPUT.words);
        }
    }

    @Override
    public void began(Comparison comparison) {
        comparison.clash.ifPresent(clash -> terminal.error(comparison.input.name() + ": no solution: " + clash));
    }

    @Override
    public void finished(Comparison comparison, Result result) {
        NamedPuzzle input = comparison.input;
        if (format == Options.Format.CSV) {
            terminal.println(String.join(",", field(terminal.printable(input.name())), result.solver.key(),
                    result.status.words.replace(' ', '-'),
                    result.solver.countsAttempts() ? result.tally.attempted() + "," + result.tally.placed() : ",",
                    String.valueOf(result.millis), field(answer(input, result, "/")), comparison.verdict.count));
        } else if (format == Options.Format.LINE) {
            terminal.println(result.solution.isPresent() ? answer(input, result, "") : result.status.words);
        } else if (result.solution.isPresent()) {
            String ending = input.lineEnding;
            terminal.print((anyGrid ? ending : "") + answer(input, result, ending) + ending);
            anyGrid = true;
        } else if (result.status == ExitStatus.NO_SOLUTION && !comparison.clash.isPresent()) {
            terminal.error(input.name() + ": no solution");
        }
        if (result.status == ExitStatus.STOPPED) {
            terminal.error(input.name() + ": " + result.solver.key() + " stopped after "
                    + result.solver.effort(result.tally) + " (see --limit)"
                    + (comparison.verdict == Verdict.NONE ? "; the extension proved that there is no solution" : ""));
        }
    }

    private static String answer(NamedPuzzle input, Result result, String betweenRows) {
        return result.solution.map(grid -> Text.rows(grid, input.shownSymbols, betweenRows)).orElse("");
    }

    /** The apostrophe keeps a spreadsheet from running the text as a formula. */
    private static String field(String text) {
        boolean formula = !text.trim().isEmpty() && "=+-@".indexOf(text.trim().charAt(0)) >= 0;
        return text.isEmpty() ? "" : "\"" + (formula ? "'" : "") + text.replace("\"", "\"\"") + "\"";
    }
}
