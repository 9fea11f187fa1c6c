package sudoku.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A file's warnings. The first few tell its author enough, so one more says that the rest are left out. */
public final class Warnings {
    private static final int MOST = 3;

    private final List<String> warnings = new ArrayList<>();
    private final List<String> view = Collections.unmodifiableList(warnings);

    /** It begins with "line N". */
    public void add(String warning) {
        if (warnings.size() < MOST) {
            warnings.add(warning);
        } else if (warnings.size() == MOST) {
            warnings.add(warning + " (any later warnings are left out)");
        }
    }

    /** Unmodifiable, and grows as reading goes on. */
    public List<String> list() {
        return view;
    }
}
