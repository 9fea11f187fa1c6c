package sudoku.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;

/** The comparison of the solvers that ends a puzzle's report. It is short, so that it stays on a 25-line console. */
final class Summary {
    private Summary() { }

    static void print(List<Result> results, Terminal terminal) {
        boolean anyAgent = results.stream().anyMatch(result -> result.selections.isPresent());
        List<String> heads = Arrays.asList("solver", "attempts", "placed", "ms", "forced", "branching", "dead ends");
        Table table = new Table(anyAgent ? heads : heads.subList(0, 4));
        results.forEach(result -> table.add(row(result)));
        table.print(terminal);
        if (anyAgent) {
            terminal.println("(A selected cell is forced, branching or a dead end if it has one legal value,");
            terminal.println("several or none.)");
        }
        if (results.stream().anyMatch(result -> result.status == ExitStatus.STOPPED)) {
            terminal.println("A count with + is that of a search that was stopped.");
        }
        printAgreement(results, terminal);
        OptionalLong mrv = attempts(results, Solver.MRV);
        OptionalLong brute = attempts(results, Solver.BRUTE);
        if (mrv.isPresent() && brute.isPresent()) {
            terminal.println(ratio(mrv.getAsLong(), brute.getAsLong()));
        }
    }

    private static List<String> row(Result result) {
        boolean guessing = !result.solver.countsAttempts();
        List<String> row = new ArrayList<>(Arrays.asList(result.solver.key(),
                (guessing ? result.guesses() : Text.count(result.tally.attempted()))
                        + (result.status == ExitStatus.STOPPED ? "+" : ""),
                guessing ? "-" : Text.count(result.tally.placed()), Text.count(result.millis)));
        result.selections.ifPresent(cells -> cells.counts().forEach(count -> row.add(Text.count(count))));
        return row;
    }

    private static void printAgreement(List<Result> results, Terminal terminal) {
        List<String> solutions = new ArrayList<>();
        results.forEach(result -> result.solution.map(Arrays::toString).ifPresent(solutions::add));
        if (solutions.size() > 1) {
            terminal.println("The " + solutions.size() + " solvers "
                    + (solutions.size() < results.size() ? "that finished " : "")
                    + (solutions.stream().distinct().count() == 1 ? "agree: they found the same solution."
                    : "differ: they found different solutions, all valid."));
        }
    }

    /** Nothing unless that solver ran to the end. */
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
