package sudoku.console;

import java.io.File;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.BadInputException;
import sudoku.Puzzle;
import sudoku.PuzzleReader;

/** Reads the named files and folders, one after another, and tells a listener of each puzzle and fault. */
final class InputReader {
    /** A listener is told of each puzzle and fault in the order of the input. */
    interface Listener {
        void accept(NamedPuzzle input);

        void refuse(String name, String reason);

        default void skipEmpty(String name) { }

        /** The answers so far are due: a note must follow them, or whoever feeds the input is waiting for them. */
        default void catchUp() { }
    }

    private static final String CHANGED = "it changed during the run; run again, with the output going elsewhere";

    private final Options options;
    private final Terminal terminal;
    private final Listener listener;
    private final Snapshot atStart = new Snapshot();
    private final List<String> filesRead = new ArrayList<>();
    private final Set<String> refusedNames = new HashSet<>();
    /** The latest puzzle's symbols. A list's puzzles share theirs, so whether they can be shown is checked once. */
    private List<String> symbols = Collections.emptyList();
    private List<String> shownSymbols;

    InputReader(Options options, Terminal terminal, Listener listener) {
        this.options = options;
        this.terminal = terminal;
        this.listener = listener;
    }

    void read(List<String> paths) {
        for (String path : paths) {
            atStart.add(new File(withoutStrayQuote(path)));
        }
        for (String path : paths) {
            read(withoutStrayQuote(path));
        }
        listener.catchUp();
        for (String name : filesRead) {
            if (atStart.hasChanged(new File(name))) {
                refuseFile(name, CHANGED);
            }
        }
    }

    /** A file that has a refusal already gets only the message, as each refusal takes a line of the output. */
    private void refuseFile(String name, String reason) {
        if (refusedNames.contains(name)) {
            listener.catchUp();
            terminal.error(name + ": " + reason);
        } else {
            listener.refuse(name, reason);
        }
    }

    private void read(String path) {
        boolean standard = path.equals(Options.STANDARD_INPUT);
        String name = standard ? "standard input" : path;
        try {
            if (standard) {
                read(name, new PuzzleReader(catchingUp(promptedInput()), terminal.interactive));
            } else if (path.isEmpty()) {
                // JDK 25 would take it for the current folder.
                listener.refuse("\"\"", "an empty argument names no file or folder");
            } else {
                read(name, new File(name));
            }
        } catch (IOException e) {
            refuseFile(name, "cannot read it: " + e.getMessage());
        }
    }

    /** PowerShell 5.1 passes the tab-completed ".\my puzzles\" with a quote in place of its last backslash. */
    private static String withoutStrayQuote(String path) {
        boolean stray = path.length() > 1 && path.endsWith("\"") && !new File(path).exists();
        return stray ? path.substring(0, path.length() - 1) : path;
    }

    private static String whyNotFound(String name) {
        if (Options.isAPuzzle(name)) {
            return "this is a puzzle, not a file's name; put it in a file, or give it on standard input";
        }
        if (name.contains("\uFFFD")) {
            return "not found, as the name seems to hold characters that this system's locale cannot represent;"
                    + " rename the file, or change the locale";
        }
        if (name.contains("?")) {
            // Either a pattern that matched nothing, or what Windows passes for a letter outside its code page.
            return "no such file or folder (if you did not type the ?, give the file a plainer name)";
        }
        if (name.contains("\" ")) {
            // The stray quote has swallowed the arguments after it.
            return "no such file or folder (leave out the \\ at the end of a quoted name)";
        }
        return "no such file or folder";
    }

    private InputStream promptedInput() {
        if (!terminal.interactive) {
            return new PasteReminder(terminal);
        }
        terminal.note("Type or paste a puzzle's rows, pressing Enter after the last.");
        terminal.note(PasteReminder.HOW_TO_FINISH);
        return terminal.in;
    }

    private void read(String name, File file) throws IOException {
        if (atStart.folders.containsKey(file)) {
            readFolder(name, atStart.folders.get(file));
        } else if (!file.exists()) {
            listener.refuse(name, whyNotFound(name));
        } else if (file.isDirectory()) {
            listener.refuse(name, "cannot list this folder");
        } else if (!file.isFile()) {
            try (InputStream pipe = new FileInputStream(file)) {
                read(name, new PuzzleReader(catchingUp(pipe), false));
            }
        } else if (atStart.wasEmptyBesideOtherInput(file)) {
            listener.catchUp();
            listener.skipEmpty(name);
            terminal.note("Note: skipped " + name + ", as it was empty when the run began");
        } else {
            try (InputStream in = whileUnchanged(file)) {
                read(name, new PuzzleReader(in, false));
            }
            filesRead.add(name);
        }
    }

    private void readFolder(String name, Folder folder) {
        if (folder.puzzleFiles.isEmpty()) {
            listener.refuse(name, "no .txt file in this folder");
        }
        for (File file : folder.puzzleFiles) {
            read(file.getPath());
        }
        if (!folder.skippedNames.isEmpty()) {
            listener.catchUp();
            terminal.note("Note: skipped in " + name + " (subfolders and files not .txt): "
                    + folder.skippedInBrief());
        }
    }

    private void read(String name, PuzzleReader reader) throws IOException {
        for (boolean first = true; !Thread.currentThread().isInterrupted(); first = false) {
            try {
                Optional<Puzzle> puzzle = reader.next();
                if (!puzzle.isPresent()) {
                    return;
                }
                accept(name, first ? 0 : reader.lineNumber(), puzzle.get(), reader.lineEnding());
            } catch (BadInputException e) {
                listener.refuse(name, e.getMessage());
                refusedNames.add(name);
            }
        }
    }

    private void accept(String name, long line, Puzzle asRead, String lineEnding) {
        Puzzle puzzle;
        try {
            puzzle = options.values.isEmpty() ? asRead : asRead.withDomain(options.values);
        } catch (IllegalArgumentException e) {
            listener.refuse(line == 0 ? name : name + ":" + line, "--values: " + e.getMessage());
            return;
        }
        if (!symbols.equals(puzzle.symbols())) {
            symbols = puzzle.symbols();
            String all = String.join("", symbols);
            shownSymbols = terminal.printable(all).equals(all) ? symbols : positions(name);
        }
        listener.accept(new NamedPuzzle(name, line, puzzle, shownSymbols, lineEnding));
    }

    private List<String> positions(String name) {
        terminal.error(name + ": this console cannot encode the symbols, so they are shown as their positions in"
                + " the domain " + String.join(",", symbols));
        return IntStream.rangeClosed(1, symbols.size()).mapToObj(String::valueOf).collect(Collectors.toList());
    }

    /** A stream that fails once the file has changed, as a file that the output is added to would never end. */
    private InputStream whileUnchanged(File file) throws IOException {
        return new FileInputStream(file) {
            @Override
            public int read(byte[] bytes, int start, int length) throws IOException {
                if (atStart.hasChanged(file)) {
                    throw new IOException(CHANGED);
                }
                return super.read(bytes, start, length);
            }
        };
    }

    private InputStream catchingUp(InputStream pipe) {
        return new FilterInputStream(pipe) {
            @Override
            public int available() {
                return Terminal.bytesWaiting(pipe);
            }

            @Override
            public int read(byte[] bytes, int start, int length) throws IOException {
                if (available() == 0) {
                    listener.catchUp();
                }
                return super.read(bytes, start, length);
            }
        };
    }
}
