package sudoku.console;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;

/** The command line, parsed and checked. */
public final class Options {
    public static final String STANDARD_INPUT = "-";

    public final List<String> files = new ArrayList<>();
    public final List<Solver> solvers = new ArrayList<>();
    public boolean window;
    Format format;
    /** The symbols of --values in their order, or none. */
    List<String> values = Collections.emptyList();
    OptionalLong limit = OptionalLong.empty();
    boolean reverse;
    boolean trace;
    private boolean color;

    public Options(String... args) throws UsageException {
        Deque<String> rest = new LinkedList<>(Arrays.asList(args));
        while (!rest.isEmpty()) {
            String word = rest.remove();
            if (word.equals("--")) {
                files.addAll(rest);
                rest.clear();
            } else if (word.startsWith("-") && !word.equals(STANDARD_INPUT) && !isAPuzzle(word)) {
                readOption(word, rest);
            } else {
                files.add(word);
            }
        }
        if (color) {
            applyColor();
        }
        format = format == null ? Format.REPORT : format;
        if (solvers.isEmpty()) {
            solvers.addAll(format.isAnswerOnly ? Collections.singletonList(Solver.FAST)
                    : Arrays.asList(Solver.MRV, Solver.BRUTE, Solver.COLOR));
        }
        if (format.isAnswerOnly && solvers.size() > 1) {
            throw new UsageException("--format grid and --format line take one solver, not " + solvers.size());
        }
        if (trace && !anyCountsAttempts()) {
            throw new UsageException("--trace needs --solver mrv, brute or color; fast makes no attempts");
        }
    }

    /** --help is looked for before the parsing, so that no mistake in the other arguments keeps the user from it. */
    public static boolean asksForHelp(String... args) {
        List<String> words = Arrays.asList(args);
        List<String> options = words.contains("--") ? words.subList(0, words.indexOf("--")) : words;
        return options.contains("--help") || options.contains("-h");
    }

    public static ExitStatus printHelp(Terminal terminal) {
        terminal.println(String.join(System.lineSeparator(),
                "Usage: java -jar sudoku.jar [options] [--] [FILE | FOLDER | -]...",
                "",
                "Solves each FILE, and the .txt files in each FOLDER. A lone - stands for",
                "standard input, where you can paste a puzzle.",
                "",
                "If you name nothing, a file chooser opens. Standard input is read in its place",
                "if a puzzle is piped in, if there is no display, or if csv, grid or line output",
                "is redirected. So \"--format csv > out.csv\" waits for a typed puzzle.",
                "",
                "  --solver LIST  any of " + names(Solver.values()) + " (default: mrv,brute,color)",
                "  --format NAME  report (default), csv, grid or line; grid and line print only",
                "                 the answer of one solver (default: fast), using all cores",
                "  --color        --solver color --format grid; with no file, standard input",
                "  --reverse      brute force starts from the last cell",
                "  --values LIST  the order in which to try values, such as 9,8,7,6,5,4,3,2,1",
                "  --limit N      stop each solver after N attempts (fast: N guesses)",
                "  --trace        print every attempt (with csv, on standard error); the",
                "                 colorer's vertices count from 0",
                "  --window       also show the results in a window, as a double-click does",
                "  --help, -h     print this text",
                "",
                "grid prints the solution's rows in the input's line ending, with an empty line",
                "between puzzles. line prints its cells, or \"no solution\", \"stopped\" or",
                "\"invalid\". csv has the columns puzzle, solver, status, attempted, placed,",
                "millis, solution and solutions (0, 1, many or unknown). There, text that could",
                "start a formula gets an apostrophe, and a refusal gets one row, with the status",
                "invalid. A file's later puzzles are named FILE:LINE.",
                "",
                "Input is UTF-8, or UTF-16 with a byte-order mark, with at most 20,000",
                "characters a line. One line can hold a 9x9 or a 16x16. A sheet with empty cells",
                "can have up to 12 spare columns on the left. A 16x16 with no header has 0 for a",
                "symbol if it is a whole solution in 0-F, or if its blanks have another mark.",
                "An empty file is skipped. A file that changes during the run is refused, so",
                "keep the output elsewhere.",
                "",
                Limits.help(),
                "",
                "Exit status: 0 solved, 1 no solution, 2 bad input, bad usage or no puzzle at",
                "all, 3 stopped (as by a closed pipe) or crashed; of several puzzles, the",
                "highest. Ctrl-C prints the counts so far and exits with 130."));
        terminal.flush();
        return ExitStatus.SOLVED;
    }

    static boolean isAPuzzle(String word) {
        return word.length() >= 81 && word.matches("[-._*?\\dXx]{81}|[-.\\w]{256}");
    }

    public boolean isForPrograms() {
        return format != Format.REPORT;
    }

    boolean anyCountsAttempts() {
        return !solvers.equals(Collections.singletonList(Solver.FAST));
    }

    private void readOption(String word, Deque<String> rest) throws UsageException {
        switch (word.contains("=") ? word.substring(0, word.indexOf('=') + 1) : word) {
            case "--solver": case "--solver=":
                for (String name : argument(word, rest).split(",", -1)) {
                    Solver solver = named("solver", name, Solver.values());
                    if (!solvers.contains(solver)) {
                        solvers.add(solver);
                    }
                }
                break;
            case "--format": case "--format=":
                format = named("format", argument(word, rest), Format.values());
                break;
            case "--values": case "--values=":
                values = Arrays.asList(argument(word, rest).trim().split("\\s*,\\s*", -1));
                break;
            case "--limit": case "--limit=":
                limit = OptionalLong.of(count(argument(word, rest)));
                break;
            case "--color":
                color = true;
                break;
            case "--reverse":
                reverse = true;
                break;
            case "--trace":
                trace = true;
                break;
            case "--window":
                window = true;
                break;
            default:
                throw new UsageException("unknown option " + word);
        }
    }

    private void applyColor() throws UsageException {
        if (solvers.isEmpty()) {
            solvers.add(Solver.COLOR);
        }
        if (!solvers.equals(Collections.singletonList(Solver.COLOR))) {
            throw new UsageException("--color means --solver color, so it takes no other solver");
        }
        format = format == null ? Format.GRID : format;
        if (files.isEmpty()) {
            files.add(STANDARD_INPUT);
        }
    }

    private static String argument(String option, Deque<String> rest) throws UsageException {
        if (option.contains("=")) {
            return option.substring(option.indexOf('=') + 1);
        }
        if (rest.isEmpty()) {
            throw new UsageException(option + " needs a value");
        }
        return rest.remove();
    }

    /** Takes thousands separators too, so that a count can be pasted from the report. */
    private static long count(String text) throws UsageException {
        if (!text.matches("\\d+|\\d{1,3}(,\\d{3})+")
                || new BigInteger(text.replace(",", "")).bitLength() >= Long.SIZE) {
            // PowerShell takes 2,089,748 for a list of numbers, and passes 2,89,748.
            throw new UsageException("--limit: found '" + text + "'; expected a whole number from 0 to 2^63 - 1"
                    + (text.contains(",") ? "; leave the commas out" : ""));
        }
        return Long.parseLong(text.replace(",", ""));
    }

    private static <T extends Enum<T>> T named(String kind, String name, T[] choices) throws UsageException {
        for (T choice : choices) {
            if (choice.name().equalsIgnoreCase(name.trim())) {
                return choice;
            }
        }
        throw new UsageException("unknown " + kind + " '" + name + "'; expected one of " + names(choices));
    }

    private static String names(Enum<?>[] choices) {
        return Arrays.toString(choices).replaceAll("[\\[\\] ]", "").toLowerCase(Locale.ROOT);
    }
}
