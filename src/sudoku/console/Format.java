package sudoku.console;

import java.util.List;

/** The formats that --format can name, and the View that prints each. */
enum Format {
    REPORT(false) {
        @Override
        View printer(Terminal terminal, List<Solver> solvers, List<String> values, boolean reverse) {
            return new Report(terminal, solvers, values, reverse);
        }
    },
    CSV(false) {
        @Override
        View printer(Terminal terminal, List<Solver> solvers, List<String> values, boolean reverse) {
            return new ProgramFormat.Csv(terminal);
        }
    },
    GRID(true) {
        @Override
        View printer(Terminal terminal, List<Solver> solvers, List<String> values, boolean reverse) {
            return new ProgramFormat.Grid(terminal);
        }
    },
    LINE(true) {
        @Override
        View printer(Terminal terminal, List<Solver> solvers, List<String> values, boolean reverse) {
            return new ProgramFormat.Line(terminal);
        }
    };

    /** Whether the format shows one solver's answer, with no counts and no number of solutions. */
    final boolean isAnswerOnly;

    Format(boolean isAnswerOnly) {
        this.isAnswerOnly = isAnswerOnly;
    }

    /** The solvers, the order of values and the direction are the user's options, for a format that shows them. */
    abstract View printer(Terminal terminal, List<Solver> solvers, List<String> values, boolean reverse);
}
