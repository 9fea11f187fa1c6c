package sudoku.text;

import java.io.IOException;

/** Shows the coming lines to another reader without using them up, so nothing is lost if that reader declines. */
public final class Preview {
    private final LineReader lines;
    private int linesShown;

    Preview(LineReader lines) {
        this.lines = lines;
    }

    /** Without its ending and its indentation; empty past the end of the input. */
    public String nextLine() throws IOException {
        return lines.peek(linesShown++).text;
    }

    /** Whether the lines shown are followed by an empty line, the end of the input, or a typist's pause. */
    public boolean isAtBreak() throws IOException {
        return lines.pausesAt(linesShown) || lines.peek(linesShown).text.isEmpty();
    }

    int linesShown() {
        return linesShown;
    }
}
