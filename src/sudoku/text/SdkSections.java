package sudoku.text;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** In a .sdk file, [Puzzle] is followed by sections with a player's progress, which look like grids but are none. */
final class SdkSections {
    private static final List<String> PROGRESS = Arrays.asList(
            "[state]", "[colours]", "[colors]", "[pencilmarks]", "[pencil marks]");

    private boolean isSdkFile;

    /** To be told of each line that is passed over. If it begins such a section, skips the section. */
    void skipIfBegunBy(Line line, LineReader lines) throws IOException {
        String name = line.text.trim().toLowerCase(Locale.ROOT);
        isSdkFile |= name.equals("[puzzle]");
        if (isSdkFile && PROGRESS.contains(name)) {
            while (!endsSection(lines.peek(0))) {
                lines.next();
            }
        }
    }

    private static boolean endsSection(Line line) {
        return line.isEmpty() || line.text.startsWith("[") || line.text.matches(".*\\p{Lu}\\p{Ll}{2}.*");
    }
}
