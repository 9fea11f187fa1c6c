package sudoku.examples;

import java.io.IOException;
import java.nio.file.Paths;
import java.util.Locale;
import java.util.function.Function;
import sudoku.Agent;
import sudoku.Backtracker;
import sudoku.MrvAgent;
import sudoku.Puzzle;
import sudoku.PuzzleReader;
import sudoku.Tally;

/** Prints the attempts of plain MRV, and of MRV with each example beside this file. README.txt says how to run it. */
public final class Compare {
    private Compare() { }

    public static void main(String[] args) {
        if (args.length != 1) {
            System.err.println("usage: sudoku.examples.Compare FILE");
            System.exit(2);
        }
        try {
            PuzzleReader.read(Paths.get(args[0])).forEach(Compare::printTable);
        } catch (IOException e) {
            System.err.println("cannot read the puzzle: " + e.getMessage());
            System.exit(2);
        }
    }

    private static void printTable(Puzzle puzzle) {
        Agent mrv = new MrvAgent();
        System.out.printf("%-28s %13s%n", "search", "attempts");
        printRow("MRV", tally -> new Backtracker(puzzle, mrv, tally));
        printRow("+ degree heuristic", tally -> new Backtracker(puzzle, new DegreeHeuristic(), tally));
        printRow("+ least-constraining value", tally -> new LeastConstrainingValue(puzzle, mrv, tally));
        printRow("+ forward checking", tally -> new ForwardChecking(puzzle, mrv, tally));
        printRow("+ arc consistency", tally -> new ArcConsistency(puzzle, mrv, tally));
    }

    private static void printRow(String name, Function<Tally, Backtracker> search) {
        Tally tally = new Tally();
        boolean isSolved = search.apply(tally).backtrackingSearch().isPresent();
        System.out.printf(Locale.US, "%-28s %,13d%s%n", name, tally.attempted(), isSolved ? "" : "  no solution");
    }
}
