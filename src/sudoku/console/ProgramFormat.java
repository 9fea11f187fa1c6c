package sudoku.console;

/** The formats that programs read: csv, grid and line. Whatever else must be said goes to standard error. */
abstract class ProgramFormat implements View {
    /** A row for each solver and puzzle, and one for each refusal, under a row of headings. */
    static final class Csv extends ProgramFormat {
        /** What a spreadsheet takes for the start of a formula. An East Asian one takes the full-width forms too. */
        private static final String FORMULA_STARTS = "=+-@\uFF1D\uFF0B\uFF0D\uFF20";

        Csv(Terminal terminal) {
            super(terminal);
            terminal.println("puzzle,solver,status,attempted,placed,millis,solution,solutions");
        }

        @Override
        void print(Comparison comparison, Result result) {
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

        @Override
        public void refused(String name, String reason) {
            super.refused(name, reason);
            terminal.println(quoted(terminal.printable(name)) + ",," + ExitStatus.BAD_INPUT.words + ",,,,,");
        }

        /** The apostrophe keeps a spreadsheet from running the text as a formula. */
        private static String quoted(String text) {
            boolean formula = !text.trim().isEmpty() && FORMULA_STARTS.indexOf(text.trim().charAt(0)) >= 0;
            return text.isEmpty() ? "" : "\"" + (formula ? "'" : "") + text.replace("\"", "\"\"") + "\"";
        }
    }

    /** The rows of the solution, as the coloring handout asks, with an empty line between puzzles. */
    static final class Grid extends ProgramFormat {
        private boolean anyPrinted;

        Grid(Terminal terminal) {
            super(terminal);
        }

        @Override
        void print(Comparison comparison, Result result) {
            if (result.solution.isPresent()) {
                String ending = comparison.input.lineEnding;
                terminal.print((anyPrinted ? ending : "") + answer(comparison, result, ending) + ending);
                anyPrinted = true;
            } else if (result.status == ExitStatus.NO_SOLUTION && !comparison.clash.isPresent()) {
                terminal.error(comparison.input.name() + ": no solution");
            }
        }
    }

    /** A line for each puzzle, even a refused one, so that answers and puzzles stay in step. */
    static final class Line extends ProgramFormat {
        Line(Terminal terminal) {
            super(terminal);
        }

        @Override
        void print(Comparison comparison, Result result) {
            terminal.println(result.solution.isPresent() ? answer(comparison, result, "") : result.status.words);
        }

        @Override
        public void refused(String name, String reason) {
            super.refused(name, reason);
            terminal.println(ExitStatus.BAD_INPUT.words);
        }
    }

    final Terminal terminal;

    ProgramFormat(Terminal terminal) {
        this.terminal = terminal;
    }

    abstract void print(Comparison comparison, Result result);

    @Override
    public void refused(String name, String reason) {
        terminal.error(name + ": " + reason);
    }

    @Override
    public void began(Comparison comparison) {
        if (comparison.clash.isPresent()) {
            terminal.error(comparison.input.name() + ": no solution: " + comparison.clash.get());
        }
    }

    @Override
    public void finished(Comparison comparison, Result result) {
        print(comparison, result);
        if (result.status == ExitStatus.STOPPED) {
            boolean isUnsolvable = comparison.exitStatus() == ExitStatus.NO_SOLUTION;
            terminal.error(comparison.input.name() + ": " + result.solver.key() + " stopped after "
                    + result.solver.effort(result.tally) + " (see --limit)" + result.advice(comparison.input.puzzle)
                    + (isUnsolvable ? "; it is proved that there is no solution" : ""));
        }
    }

    /** The solution's cells, or an empty text if there is none. */
    static String answer(Comparison comparison, Result result, String betweenRows) {
        return result.solution.map(grid -> Layout.rows(grid, comparison.input.shownSymbols, betweenRows)).orElse("");
    }
}
