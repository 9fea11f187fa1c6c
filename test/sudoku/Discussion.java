package sudoku;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs the commands that DISCUSSION.txt gives, and rewrites its tables.
 * A table is the indented lines below a caption that starts "Table N.". With "check" it fails instead of rewriting.
 * Either way it fails if the prose quotes a count or a ratio that is in no command's output, nor in ProseFigures.
 */
final class Discussion {
    /** Three digits or more, or a decimal; not a part of a name, the number of a figure, or a row of a solution. */
    private static final Pattern COUNT = Pattern.compile(
            "(?<![\\w.,/-])(?<!Figure )(\\d{1,3}(,\\d{3})+(\\.\\d+)?|\\d+\\.\\d+|\\d{3,8})(?![\\w/-])");
    private static final Pattern TABLE = Pattern.compile("(?m)(^Table (\\d)\\. .*\r\n(?:\\S.*\r\n)*)(?: .*\r\n)*");
    private static final Path FILE = Paths.get("DISCUSSION.txt");
    /** Columns of a solver's row in the report. */
    private static final int ATTEMPTS = 1;
    private static final int BRANCHING = 5;

    private final String document;
    private final Set<String> printed = ConcurrentHashMap.newKeySet();
    private final List<String> problems = new CopyOnWriteArrayList<>();

    private Discussion() throws IOException {
        document = Samples.text(FILE.toString()).replaceAll("\r?\n", "\r\n");
    }

    public static void main(String[] args) throws IOException {
        List<String> problems = new Discussion().update(Arrays.asList(args).contains("check"));
        problems.forEach(System.out::println);
        System.out.println(problems.isEmpty() ? FILE + " matches the program."
                : "Run \"make discussion\" or \"build.bat discussion\", and mend the prose.");
        System.exit(problems.isEmpty() ? 0 : 1);
    }

    private List<String> update(boolean check) throws IOException {
        List<List<String>> runs = Stream.of("puzzles", "--reverse puzzles", "--values \"9,8,7,6,5,4,3,2,1\" puzzles",
                "puzzles/fewer-givens").parallel().map(this::reports).collect(Collectors.toList());
        List<String> tables = Arrays.asList(comparison(runs.get(0)), orders(runs.get(0), runs.get(1), runs.get(2)),
                fewerGivens(runs.get(3)));
        ProseFigures.phrases().forEach(phrase -> printed.addAll(counts(phrase)));
        tables.forEach(computed -> printed.addAll(counts(computed)));
        StringBuffer text = new StringBuffer();
        int tablesSeen = 0;
        Matcher table = TABLE.matcher(document);
        for (; table.find(); tablesSeen++) {
            String captioned = table.group(1) + tables.get(Integer.parseInt(table.group(2)) - 1);
            table.appendReplacement(text, Matcher.quoteReplacement(captioned));
        }
        String updated = table.appendTail(text).toString();
        if (tablesSeen != tables.size()) {
            problems.add(FILE + " has " + tablesSeen + " of the " + tables.size() + " tables");
        }
        counts(updated).stream().filter(count -> !printed.contains(count))
                .forEach(count -> problems.add(FILE + " quotes " + count + ", which no command printed"));
        if (!check) {
            Files.write(FILE, updated.getBytes(StandardCharsets.US_ASCII));
        } else if (!updated.equals(document)) {
            problems.add(FILE + " is out of date");
        }
        return problems;
    }

    /** The report on each puzzle. */
    private List<String> reports(String args) {
        if (!document.contains("java -jar sudoku.jar " + args)) {
            problems.add(FILE + " does not give the command for " + args);
        }
        String out = Run.of("", args.replace("\"", "")).out;
        // Times are left out, as they could match any figure by chance.
        printed.addAll(counts(Run.withoutTimes(out)));
        return Arrays.asList(out.split("\n(?=puzzles.)"));
    }

    private static String comparison(List<String> plain) {
        List<String> rows = new ArrayList<>(Arrays.asList("puzzle|givens|difficulty|brute force|MRV|winner"));
        for (String report : plain) {
            boolean agree = solution(report, "Brute-force agent").equals(solution(report, "MRV agent"));
            rows.add(String.join("|", name(report) + (agree ? "" : " *"), givens(report), difficulty(report),
                    attempts(report, "brute"), attempts(report, "mrv"), winner(report)));
        }
        return layOut(rows);
    }

    private static String orders(List<String> plain, List<String> reversed, List<String> descending) {
        List<String> rows = new ArrayList<>(Arrays.asList("|brute,|brute,|brute,|MRV,|MRV,",
                "puzzle|unchanged|reversed|9 to 1|unchanged|9 to 1"));
        for (int i = 0; i < plain.size(); i++) {
            rows.add(String.join("|", name(plain.get(i)), attempts(plain.get(i), "brute"),
                    attempts(reversed.get(i), "brute"), attempts(descending.get(i), "brute"),
                    attempts(plain.get(i), "mrv"), attempts(descending.get(i), "mrv")));
        }
        rows.add(String.join("|", "puzzles helped", "", timesHelped(plain, reversed, "brute"),
                timesHelped(plain, descending, "brute"), "", timesHelped(plain, descending, "mrv")));
        rows.add(String.join("|", "greatest gain", "", greatestGain(plain, reversed, "brute"),
                greatestGain(plain, descending, "brute"), "", greatestGain(plain, descending, "mrv")));
        return layOut(rows);
    }

    private static String greatestGain(List<String> plain, List<String> changed, String solver) {
        double gain = IntStream.range(0, plain.size())
                .mapToDouble(i -> (double) attemptCount(plain.get(i), solver) / attemptCount(changed.get(i), solver))
                .max().getAsDouble();
        return String.format(Locale.US, "%,.0fx", gain);
    }

    /** The files' names sort from the fewest givens to the most, and the last is the original puzzle. */
    private static String fewerGivens(List<String> reports) {
        List<String> rows = new ArrayList<>(Arrays.asList("givens|brute force|MRV|solutions|who finds the original"));
        String original = solution(reports.get(reports.size() - 1), "MRV agent");
        for (String report : reports) {
            boolean bruteDoes = solution(report, "Brute-force agent").equals(original);
            boolean mrvDoes = solution(report, "MRV agent").equals(original);
            String who = bruteDoes && mrvDoes ? "both" : bruteDoes ? "brute force" : mrvDoes ? "MRV" : "neither";
            rows.add(1, String.join("|", givens(report), attempts(report, "brute"), attempts(report, "mrv"),
                    hasSeveralSolutions(report) ? "several" : "one", who));
        }
        return layOut(rows);
    }

    private static String timesHelped(List<String> plain, List<String> changed, String solver) {
        return IntStream.range(0, plain.size())
                .filter(i -> attemptCount(changed.get(i), solver) < attemptCount(plain.get(i), solver)).count()
                + " of " + plain.size();
    }

    /** MRV never branches if cells with one value left are enough. No deduction finishes a puzzle with two answers. */
    private static String difficulty(String report) {
        if (hasSeveralSolutions(report)) {
            return "unrated";
        }
        if (row(report, "mrv").get(BRANCHING).equals("0")) {
            return "easy";
        }
        return new HiddenSingles(Samples.file(name(report))).hasGuessed ? "hard" : "medium";
    }

    private static boolean hasSeveralSolutions(String report) {
        return find(report, "(exactly one|more than one) solution").equals("more than one");
    }

    private static String givens(String report) {
        return find(report, "(\\d+) givens\\)");
    }

    /** The agent with fewer attempts, and by what factor. */
    private static String winner(String report) {
        double brute = attemptCount(report, "brute");
        double mrv = attemptCount(report, "mrv");
        return mrv < brute ? String.format(Locale.US, "MRV %,.1fx", brute / mrv)
                : String.format(Locale.US, "brute %,.1fx", mrv / brute);
    }

    private static String solution(String report, String agent) {
        return find(report, agent + "\n([-+| \\d\n]+\\+)");
    }

    private static String attempts(String report, String solver) {
        return row(report, solver).get(ATTEMPTS);
    }

    private static long attemptCount(String report, String solver) {
        return Long.parseLong(attempts(report, solver).replace(",", ""));
    }

    private static String name(String report) {
        return find(report, "([\\w-]+)\\.txt");
    }

    private static List<String> row(String report, String solver) {
        return Arrays.asList(find(report, "\n(" + solver + " .*)").split(" +"));
    }

    private static String find(String report, String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(report);
        if (!matcher.find()) {
            throw new IllegalStateException("no " + pattern + " in " + report);
        }
        return matcher.group(1);
    }

    private static Set<String> counts(String text) {
        Set<String> counts = new HashSet<>();
        for (Matcher count = COUNT.matcher(text); count.find();) {
            counts.add(count.group());
        }
        return counts;
    }

    /** The first column is aligned left, and the others right. */
    private static String layOut(List<String> rows) {
        int[] widths = new int[rows.get(0).split("\\|", -1).length];
        for (String row : rows) {
            String[] cells = row.split("\\|", -1);
            Arrays.setAll(widths, i -> Math.max(widths[i], cells[i].length()));
        }
        StringBuilder text = new StringBuilder();
        for (String row : rows) {
            String[] cells = row.split("\\|", -1);
            String line = "";
            for (int i = 0; i < cells.length; i++) {
                line += String.format((i == 0 ? " %-" : "  %") + widths[i] + "s", cells[i]);
            }
            text.append(line.replaceAll(" +$", "")).append("\r\n");
        }
        return text.toString();
    }
}
