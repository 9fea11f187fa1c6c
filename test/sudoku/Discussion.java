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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reruns the experiments, and rewrites the tables of DISCUSSION.txt and the files of puzzles/fewer-givens. A table
 * is the indented lines below a caption that starts "Table N.". With "check" it fails instead of rewriting.
 * Either way it fails if the prose quotes a count or a ratio that is in no table.
 */
final class Discussion {
    /** Three digits or more, or a decimal; not a part of a name, nor the number of a figure. */
    private static final Pattern COUNT = Pattern.compile(
            "(?<![\\w.,/-])(?<!Figure )(\\d{1,3}(,\\d{3})+(\\.\\d+)?|\\d+\\.\\d+|\\d{3,})(?![\\w/-])");
    private static final Pattern TABLE = Pattern.compile("(?m)(^Table (\\d)\\. .*\r\n(?:\\S.*\r\n)*)(?: .*\r\n)*");

    private Discussion() { }

    public static void main(String[] args) throws IOException {
        boolean check = Arrays.asList(args).contains("check");
        List<List<String>> tables = new Experiments().tables();
        Path file = Paths.get("DISCUSSION.txt");
        StringBuffer text = new StringBuffer();
        Set<String> tabulated = new HashSet<>();
        List<String> problems = new ArrayList<>();
        int tablesSeen = 0;
        Matcher table = TABLE.matcher(read(file));
        for (; table.find(); tablesSeen++) {
            String captioned = table.group(1) + layOut(tables.get(Integer.parseInt(table.group(2)) - 1));
            table.appendReplacement(text, Matcher.quoteReplacement(captioned));
            tabulated.addAll(counts(captioned));
        }
        update(file, table.appendTail(text).toString(), check, problems);
        if (tablesSeen != tables.size()) {
            problems.add(file + " has " + tablesSeen + " of the " + tables.size() + " tables");
        }
        counts(text.toString()).stream().filter(count -> !tabulated.contains(count))
                .forEach(count -> problems.add(file + " quotes " + count + ", which is in no table"));
        for (int left = 30; left >= 0; left -= Experiments.GIVENS_PER_STEP) {
            update(Paths.get(String.format(Locale.US, "puzzles/fewer-givens/%02d-givens.txt", left)),
                    Samples.inCspFormat(Samples.line(Experiments.thinned(left, 1)), "\r\n"), check, problems);
        }
        problems.forEach(System.out::println);
        System.out.println(problems.isEmpty() ? file + " matches the program."
                : "Run \"make discussion\" and mend the prose.");
        System.exit(problems.isEmpty() ? 0 : 1);
    }

    private static Set<String> counts(String text) {
        Set<String> counts = new HashSet<>();
        for (Matcher count = COUNT.matcher(text); count.find();) {
            counts.add(count.group());
        }
        return counts;
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.US_ASCII).replaceAll("\r?\n", "\r\n");
    }

    private static void update(Path file, String text, boolean check, List<String> problems) throws IOException {
        if (!check) {
            Files.write(file, text.getBytes(StandardCharsets.US_ASCII));
        } else if (!Files.exists(file) || !read(file).equals(text)) {
            problems.add(file + " is out of date");
        }
    }

    /** The first column, and cells that start with "<", are aligned left; the others right. */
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
                boolean left = i == 0 || cells[i].startsWith("<");
                line += String.format((i == 0 ? " %" : "  %") + (left ? "-" : "") + widths[i] + "s",
                        cells[i].replace("<", ""));
            }
            text.append(line.replaceAll(" +$", "")).append("\r\n");
        }
        return text.toString();
    }
}
