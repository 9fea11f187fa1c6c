package sudoku.window;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import javax.swing.JComponent;
import sudoku.console.Comparison;
import sudoku.console.ExitStatus;
import sudoku.console.Layout;
import sudoku.console.NamedPuzzle;
import sudoku.console.Result;
import sudoku.console.Solver;

/** One page of the window: a puzzle beside its solutions, above the solvers' counts. It scales with the window. */
final class Page extends JComponent {
    private static final long serialVersionUID = 1L;
    private static final int PAGE_WIDTH = 880;
    private static final int MARGIN = 20;
    private static final int TEXT_WIDTH = PAGE_WIDTH - 2 * MARGIN;
    private static final int GRID_TOP = Pen.LINE + 8;
    private static final int GRID_SIDE = 300;
    private static final int CAPTION_BASELINE = GRID_TOP + GRID_SIDE + Pen.LINE - 6;
    private static final int BARS_TOP = GRID_TOP + GRID_SIDE + 2 * Pen.LINE + 6;
    private static final int SOLVER_HEIGHT = 38;
    private static final Color RED = new Color(0xA52020);

    /** The results so far. They are copied here, as the comparison's own list belongs to the searching thread. */
    final transient List<Result> results = new ArrayList<>();
    /** The clash or the verdict. It is empty until the searches have ended. */
    String summary = "";
    private final String label;
    private final transient NamedPuzzle input;
    private final boolean hasClash;
    private final transient List<Solver> solvers;
    private transient Optional<int[]> extensionsSolution = Optional.empty();
    private boolean isUnsolvable;
    private boolean crashed;

    Page(String label, Comparison comparison, List<Solver> solvers) {
        this.label = label;
        this.solvers = solvers;
        input = comparison.input;
        hasClash = comparison.clash.isPresent();
    }

    static Dimension sizeFor(List<Solver> solvers) {
        return new Dimension(Display.scaled(PAGE_WIDTH), Display.scaled(pageHeight(solvers)));
    }

    private static int pageHeight(List<Solver> solvers) {
        return BARS_TOP + SOLVER_HEIGHT * solvers.size() + 4 * Pen.LINE + 4;
    }

    void addResult(Result result) {
        results.add(result);
        repaint();
    }

    void conclude(String summary, boolean isUnsolvable, Optional<int[]> extensionsSolution) {
        this.summary = summary;
        this.isUnsolvable = isUnsolvable;
        this.extensionsSolution = extensionsSolution;
        repaint();
    }

    /** Shows that the run has crashed, so that no more results will come. */
    void markCrashed() {
        crashed = true;
        repaint();
    }

    @Override
    public String toString() {
        return label;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        Pen pen = new Pen(g);
        pen.fill(Color.WHITE, 0, 0, getWidth(), getHeight());
        double scale = Math.min((double) getWidth() / PAGE_WIDTH, (double) getHeight() / pageHeight(solvers));
        g.translate((getWidth() - PAGE_WIDTH * scale) / 2, 0);
        g.scale(scale, scale);
        drawGrids(pen);
        if (hasClash) {
            pen.write(summary, Pen.PLAIN, RED, MARGIN, BARS_TOP);
        } else {
            drawBars(pen);
            drawFoot(pen);
        }
        g.dispose();
    }

    /** The puzzle and one solution or, if the solvers differ, that of each. */
    private void drawGrids(Pen pen) {
        List<String> titles = new ArrayList<>();
        List<int[]> grids = new ArrayList<>();
        results.forEach(result -> result.solution.ifPresent(solution -> {
            titles.add(result.solver.title);
            grids.add(solution);
        }));
        extensionsSolution.ifPresent(grids::add);
        IntPredicate differs = cell -> grids.stream().anyMatch(grid -> grid[cell] != grids.get(0)[cell]);
        boolean agree = grids.stream().allMatch(grid -> Arrays.equals(grid, grids.get(0)));
        int count = agree ? 1 : grids.size();
        int pitch = Math.min(GRID_SIDE + MARGIN, (TEXT_WIDTH + MARGIN) / (count + 1));
        int side = pitch - MARGIN;
        int left = (PAGE_WIDTH - pitch * count - side) / 2;
        pen.write("Puzzle", Pen.BOLD, Color.BLACK, left, Pen.LINE);
        pen.drawGrid(input.puzzle, input.givens(), cell -> false, left, GRID_TOP, side);
        for (int i = 0; i < count; i++) {
            int x = left + (i + 1) * pitch;
            pen.write(agree ? heading() : titles.get(i), Pen.BOLD, Color.BLACK, x, Pen.LINE);
            pen.drawGrid(input.puzzle, grids.isEmpty() ? input.givens() : grids.get(i), differs, x, GRID_TOP, side);
        }
        String caption = agree ? whoFoundIt(titles) : "The solutions are all valid. They differ in the amber cells.";
        int captionLeft = Math.min(left + pitch, PAGE_WIDTH - MARGIN - pen.width(caption, Pen.PLAIN));
        pen.write(caption, Pen.PLAIN, Color.BLACK, captionLeft, CAPTION_BASELINE - GRID_SIDE + side);
    }

    private String whoFoundIt(List<String> finders) {
        if (extensionsSolution.isPresent()) {
            return "The extension is a faster solver that deduces values.";
        }
        return finders.isEmpty() ? "" : "Found by: " + String.join(", ", finders);
    }

    /** The heading of the one grid beside the puzzle. */
    private String heading() {
        if (results.stream().anyMatch(result -> result.status == ExitStatus.SOLVED)) {
            return "Solution";
        }
        if (extensionsSolution.isPresent()) {
            return "The extension's solution";
        }
        if (isUnsolvable || results.stream().anyMatch(result -> result.status == ExitStatus.NO_SOLUTION)) {
            return "No solution";
        }
        if (results.size() == solvers.size()) {
            return "Stopped";
        }
        return crashed ? "The solver crashed" : "Searching...";
    }

    /** The solvers run in turn, so only the first that has no result has begun. */
    private String whyNoResult(int solver) {
        if (solver == results.size()) {
            return crashed ? "crashed" : "searching...";
        }
        return crashed ? "not run" : "waiting";
    }

    private void drawBars(Pen pen) {
        long most = results.stream().mapToLong(result -> result.tally.attempted()).max().orElse(0);
        int decades = Math.max(9, (int) Math.ceil(Math.log10(most + 1)));
        double decade = (double) TEXT_WIDTH / decades;
        for (int i = 0; i < solvers.size(); i++) {
            int y = BARS_TOP + i * SOLVER_HEIGHT;
            String words = whyNoResult(i);
            if (i < results.size()) {
                Result result = results.get(i);
                String outcome = result.status.words + (result.metItsLimit() ? " at its limit: " : ": ");
                words = (result.solution.isPresent() ? "" : outcome) + result.counts();
                long attempts = result.solver.countsAttempts() ? result.tally.attempted() : 0;
                pen.fill(result.status == ExitStatus.STOPPED ? Pen.FAINT : Pen.INK_BLUE, MARGIN, y + 6,
                        (int) (decade * Math.log10(Math.max(1, attempts))), 12);
            }
            pen.write(solvers.get(i).title, Pen.BOLD, Color.BLACK, MARGIN, y);
            pen.write(words, Pen.PLAIN, Color.BLACK, MARGIN + 190, y);
        }
        int axis = BARS_TOP + solvers.size() * SOLVER_HEIGHT - 12;
        Font small = Pen.PLAIN.deriveFont(11f);
        pen.fill(Color.GRAY, MARGIN, axis, TEXT_WIDTH, 1);
        for (int power = 0; power <= decades; power++) {
            int x = MARGIN + (int) (power * decade);
            String tick = "1" + Layout.repeat("0", power % 3) + (power < 3 ? "" : "kMGTPE".charAt(power / 3 - 1));
            pen.fill(Color.GRAY, x, axis, 1, 5);
            pen.writeCentered(tick, small, Color.DARK_GRAY, x, axis + 13);
        }
        pen.writeCentered("Assignments attempted (log scale)", small, Color.DARK_GRAY, PAGE_WIDTH / 2, axis + 30);
    }

    /** The verdict is set apart by a rule, as it may be the extension's, which has no part in what is above. */
    private void drawFoot(Pen pen) {
        int top = BARS_TOP + solvers.size() * SOLVER_HEIGHT + 2 * Pen.LINE;
        results.stream().filter(Result::metItsLimit).findFirst().ifPresent(stopped -> {
            String howToGoOn = isUnsolvable ? "" : " To go on, run it from a prompt with a higher --limit.";
            pen.write(stopped.whyStoppedAndAdvice(input.puzzle) + howToGoOn, Pen.PLAIN, Color.BLACK, MARGIN, top);
        });
        pen.fill(Pen.FAINT, MARGIN, top + Pen.LINE / 2, TEXT_WIDTH, 1);
        pen.write(summary, Pen.PLAIN, isUnsolvable ? RED : Color.BLACK, MARGIN, top + 3 * Pen.LINE / 2);
    }
}
