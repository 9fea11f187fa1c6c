package sudoku.examples;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import sudoku.Agent;
import sudoku.Backtracker;
import sudoku.BruteForceAgent;
import sudoku.MrvAgent;
import sudoku.Puzzle;
import sudoku.PuzzleReader;

/** Prints the counts of the two agents, alone and with the examples beside this file. README.txt says how to run it. */
public final class Compare {
    private static final String[] HOW_TO_READ = {
        "Branching (selected cells with several legal values) is the size of a search.",
        "MRV branches just as often with arc consistency, whose AC-3 finds only the",
        "forced cells that MRV takes anyway. AC-3's own work is counted nowhere.",
        "A stopped search met its row's cap on attempts, so its counts are incomplete.",
    };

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
        System.out.println(String.join(System.lineSeparator(), HOW_TO_READ));
        System.exit(areAllRead ? 0 : 2);
    }

    /** A folder's .txt files, or else the name itself. */
    private static File[] filesIn(File named) {
        File[] files = named.listFiles(file -> file.getName().toLowerCase(Locale.ROOT).endsWith(".txt"));
        if (files == null || files.length == 0 || named.getPath().isEmpty()) {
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

    /** Each cap is a few seconds' work, and so is lower where an attempt takes longer. */
    private static void printTable(String name, Puzzle puzzle) {
        Agent brute = new BruteForceAgent();
        Agent mrv = new MrvAgent();
        System.out.println(name);
        System.out.printf("%-33s %11s %10s %10s%n", "search", "attempts", "placed", "branching");
        new Trial("brute force", Backtracker::new, brute, 700_000_000).print(puzzle);
        new Trial("brute force with forward checking", ForwardChecking::new, brute, 6_000_000).print(puzzle);
        new Trial("MRV", Backtracker::new, mrv, 200_000_000).print(puzzle);
        new Trial("MRV with the degree heuristic", Backtracker::new, new DegreeHeuristic(), 5_000_000).print(puzzle);
        new Trial("MRV with least-constraining value", LeastConstrainingValue::new, mrv, 5_000_000).print(puzzle);
        new Trial("MRV with forward checking", ForwardChecking::new, mrv, 6_000_000).print(puzzle);
        new Trial("MRV with arc consistency", ArcConsistency::new, mrv, 1_000_000).print(puzzle);
        System.out.println();
    }
}
