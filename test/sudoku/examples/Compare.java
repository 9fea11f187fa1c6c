package sudoku.examples;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import sudoku.Agent;
import sudoku.Backtracker;
import sudoku.MrvAgent;
import sudoku.Puzzle;
import sudoku.PuzzleReader;
import sudoku.Tally;

/** Prints the counts of plain MRV, and of MRV with each example beside this file. README.txt says how to run it. */
public final class Compare {
    private Compare() { }

    public static void main(String[] args) {
        if (args.length == 0) {
            System.err.println("usage: sudoku.examples.Compare FILE_OR_FOLDER...");
            System.exit(2);
        }
        boolean areAllRead = true;
        for (String name : args) {
            for (File file : filesIn(new File(name))) {
                areAllRead &= printTables(file);
            }
        }
        System.exit(areAllRead ? 0 : 2);
    }

    /** A folder's .txt files, or else the name itself. */
    private static File[] filesIn(File named) {
        File[] files = named.listFiles(file -> file.getName().toLowerCase(Locale.ROOT).endsWith(".txt"));
        if (files == null || files.length == 0) {
            return new File[] {named};
        }
        Arrays.sort(files);
        return files;
    }

    private static boolean printTables(File file) {
        if (!file.isFile()) {
            System.err.println(file + ": no such file, or a folder with no .txt file");
            return false;
        }
        try {
            List<Puzzle> puzzles = PuzzleReader.read(file.toPath());
            for (int i = 0; i < puzzles.size(); i++) {
                printTable(puzzles.size() == 1 ? file.getPath() : file + ", puzzle " + (i + 1), puzzles.get(i));
            }
            return true;
        } catch (IOException e) {
            System.err.println(file + ": " + e.getMessage());
            return false;
        }
    }

    private static void printTable(String name, Puzzle puzzle) {
        Agent mrv = new MrvAgent();
        System.out.println(name);
        System.out.printf("%-28s %13s %13s%n", "search", "attempts", "placed");
        printRow("MRV", tally -> new Backtracker(puzzle, mrv, tally));
        printRow("+ degree heuristic", tally -> new Backtracker(puzzle, new DegreeHeuristic(), tally));
        printRow("+ least-constraining value", tally -> new LeastConstrainingValue(puzzle, mrv, tally));
        printRow("+ forward checking", tally -> new ForwardChecking(puzzle, mrv, tally));
        printRow("+ arc consistency", tally -> new ArcConsistency(puzzle, mrv, tally));
        System.out.println();
    }

    private static void printRow(String name, Function<Tally, Backtracker> search) {
        Tally tally = new Tally();
        boolean isSolved = search.apply(tally).backtrackingSearch().isPresent();
        System.out.printf(Locale.US, "%-28s %,13d %,13d%s%n", name, tally.attempted(), tally.placed(),
                isSolved ? "" : "  no solution");
    }
}
