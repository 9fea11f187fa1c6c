package sudoku.console;

import java.io.File;
import java.util.HashMap;
import java.util.Map;

/** The inputs as they were before anything was written. It keeps ". > results.txt" from solving its own output. */
final class Snapshot {
    /** Those that could be listed. */
    final Map<File, Folder> folders = new HashMap<>();
    private final Map<File, Long> lengths = new HashMap<>();

    void add(File named) {
        File[] contents = named.listFiles();
        if (contents == null) {
            lengths.put(named, named.length());
            return;
        }
        Folder folder = new Folder(contents);
        folders.put(named, folder);
        for (File file : folder.puzzleFiles) {
            lengths.put(file, file.length());
        }
    }

    /** The shell empties the output's file before the run starts. A lone file can only be meant as input. */
    boolean wasEmptyAmongSeveral(File file) {
        return lengths.size() > 1 && lengths.get(file) == 0;
    }

    boolean hasChanged(File file) {
        return file.length() != lengths.get(file);
    }
}
