package sudoku.console;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A folder's contents in order, sorted into the .txt files to solve and the rest. */
final class Folder {
    /** macOS keeps the icon and tags of a file in a hidden one that has this before the same name. */
    private static final String MAC_COMPANION = "._";
    private static final int MAX_NAMED = 5;

    final List<File> puzzleFiles = new ArrayList<>();
    final List<String> skippedNames = new ArrayList<>();

    Folder(File[] contents) {
        Arrays.sort(contents);
        for (File file : contents) {
            String name = file.getName();
            if (name.startsWith(MAC_COMPANION)) {
                continue;
            }
            if (file.isDirectory()) {
                skippedNames.add(name + File.separator);
            } else if (name.toLowerCase(Locale.ROOT).endsWith(".txt")) {
                puzzleFiles.add(file);
            } else {
                skippedNames.add(name);
            }
        }
    }

    String skippedInBrief() {
        int named = Math.min(skippedNames.size(), MAX_NAMED);
        int more = skippedNames.size() - named;
        return String.join(", ", skippedNames.subList(0, named)) + (more > 0 ? " and " + more + " more" : "");
    }
}
