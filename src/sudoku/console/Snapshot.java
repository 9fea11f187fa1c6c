package sudoku.console;

import java.io.File;
import java.util.HashMap;
import java.util.Map;

/** The inputs as they were before anything was written. It keeps ". > results.txt" from solving its own output. */
final class Snapshot {
    /** The named folders that could be listed, with their contents. */
    final Map<File, Folder> folders = new HashMap<>();
    private final Map<File, Long> lengths = new HashMap<>();
    private boolean areAllEmptyFiles = true;

    void add(File named) {
        File[] contents = named.listFiles();
        if (contents == null) {
            addFile(named);
            return;
        }
        Folder folder = new Folder(contents);
        folders.put(named, folder);
        for (File file : folder.puzzleFiles) {
            addFile(file);
        }
    }

    private void addFile(File file) {
        long length = file.length();
        lengths.put(file, length);
        areAllEmptyFiles &= length == 0 && file.isFile();
    }

    /** The shell empties the output's file before the run. With nothing else to read, an empty file is a fault. */
    boolean wasEmptyBesideOtherInput(File file) {
        return !areAllEmptyFiles && lengths.get(file) == 0;
    }

    boolean hasChanged(File file) {
        return file.length() != lengths.get(file);
    }
}
