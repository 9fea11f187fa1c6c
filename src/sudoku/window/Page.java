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
    private static final int SUMMARY_BASELINE = GRID_TOP + GRID_SIDE + Pen.LINE;
    private static final int SOLVER_HEIGHT = 38;
    private static final Color RED = new Color(0xA52020);

    /** The comparison's own list belongs to the searching thread, so one is kept here. */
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
        return GRID_TOP + GRID_SIDE + 4 * Pen.LINE + SOLVER_HEIGHT * solvers.size() + MARGIN;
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

    /** No more results will come. */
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
        pen.write(summary, Pen.PLAIN, isUnsolvable ? RED : Color.BLACK, MARGIN, SUMMARY_BASELINE);
        if (!hasClash) {
            drawBars(pen, SUMMARY_BASELINE + Pen.LINE + 6);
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
        if (!agree) {
            pen.write("The solutions are all valid. They differ in the amber cells.", Pen.PLAIN, Color.BLACK,
                    left + pitch, GRID_TOP + side + Pen.LINE);
        }
    }

    /** For the one grid beside the puzzle. */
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

    private void drawBars(Pen pen, int top) {
        long most = results.stream().mapToLong(result -> result.tally.attempted()).max().orElse(0);
        int decades = Math.max(9, (int) Math.ceil(Math.log10(most + 1)));
        double decade = (double) TEXT_WIDTH / decades;
        for (int i = 0; i < solvers.size(); i++) {
            int y = top + i * SOLVER_HEIGHT;
            String words = whyNoResult(i);
            if (i < results.size()) {
                Result result = results.get(i);
                words = (result.solution.isPresent() ? "" : result.status.words + ": ") + result.counts();
                long attempts = result.solver.countsAttempts() ? result.tally.attempted() : 0;
                pen.fill(result.status == ExitStatus.STOPPED ? Pen.FAINT : Pen.INK_BLUE, MARGIN, y + 6,
                        (int) (decade * Math.log10(Math.max(1, attempts))), 12);
            }
            pen.write(solvers.get(i).title, Pen.BOLD, Color.BLACK, MARGIN, y);
            pen.write(words, Pen.PLAIN, Color.BLACK, MARGIN + 190, y);
        }
        int axis = top + solvers.size() * SOLVER_HEIGHT - 12;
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
}
