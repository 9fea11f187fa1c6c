package sudoku.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Lines as a style has rewritten them, for instance without their labels, so that another style can read them. */
final class Rewritten implements Lines {
    private final Lines source;
    private final Function<Line, List<Line>> rewrite;
    private final List<Line> lines = new ArrayList<>();
    private int sourceLinesUsed;
    private boolean ended;

    /** The function is given each line once, in order, and returns any number in its place. Line.END ends them. */
    Rewritten(Lines source, Function<Line, List<Line>> rewrite) {
        this.source = source;
        this.rewrite = rewrite;
    }

    @Override
    public Line peek(int distance) throws IOException {
        while (lines.size() <= distance && !ended) {
            Line next = source.peek(sourceLinesUsed++);
            List<Line> replacement = next == Line.END ? new ArrayList<>() : rewrite.apply(next);
            ended = next == Line.END || replacement.contains(Line.END);
            lines.addAll(replacement);
        }
        return distance < lines.size() ? lines.get(distance) : Line.END;
    }

    @Override
    public boolean pausesAt(int distance) throws IOException {
        return distance >= lines.size() && source.pausesAt(sourceLinesUsed);
    }
}
