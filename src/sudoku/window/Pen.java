package sudoku.window;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.function.IntPredicate;
import sudoku.Geometry;
import sudoku.Puzzle;

/** Draws text and grids. */
final class Pen {
    static final int LINE = 22;
    static final Font PLAIN = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    static final Font BOLD = PLAIN.deriveFont(Font.BOLD);
    static final Color INK_BLUE = new Color(0x1F5FA8);
    static final Color FAINT = new Color(0xB8C0CA);
    static final Color BOX_BLUE = new Color(0xCFE2F7);
    static final Color AMBER = new Color(0xFFDF91);

    private final Graphics2D g;

    Pen(Graphics2D g) {
        this.g = g;
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    }

    void fill(Color color, int x, int y, int width, int height) {
        g.setColor(color);
        g.fillRect(x, y, width, height);
    }

    void write(String text, Font font, Color color, int x, int baseline) {
        g.setFont(font);
        g.setColor(color);
        g.drawString(text, x, baseline);
    }

    int width(String text, Font font) {
        return g.getFontMetrics(font).stringWidth(text);
    }

    void writeCentered(String text, Font font, Color color, int x, int y) {
        FontMetrics metrics = g.getFontMetrics(font);
        write(text, font, color, x - metrics.stringWidth(text) / 2,
                y + (metrics.getAscent() - metrics.getDescent()) / 2);
    }

    /** Boxes are blue and white, as in the handout's Figure 1, and marked cells amber. */
    void drawGrid(Puzzle puzzle, int[] grid, IntPredicate marked, int left, int top, int side) {
        Geometry geometry = puzzle.geometry();
        int step = side / geometry.size();
        Font font = BOLD.deriveFont(step * 0.6f);
        int widest = puzzle.symbols().stream().mapToInt(g.getFontMetrics(font)::stringWidth).max().orElse(1);
        font = font.deriveFont(font.getSize2D() * Math.min(1, (step - 3f) / Math.max(widest, 1)));
        for (int cell = 0; cell < grid.length; cell++) {
            int x = left + geometry.column(cell) * step;
            int y = top + geometry.row(cell) * step;
            int checker = geometry.row(cell) / geometry.boxHeight() + geometry.column(cell) / geometry.boxWidth();
            fill(marked.test(cell) ? AMBER : checker % 2 == 0 ? BOX_BLUE : Color.WHITE, x, y, step, step);
            g.setColor(FAINT);
            g.drawRect(x, y, step, step);
            if (grid[cell] != Puzzle.BLANK) {
                boolean given = puzzle.given(cell) != Puzzle.BLANK;
                writeCentered(puzzle.symbols().get(grid[cell] - 1), font.deriveFont(given ? Font.BOLD : Font.PLAIN),
                        given ? Color.BLACK : INK_BLUE, x + (step + 1) / 2, y + (step + 1) / 2);
            }
        }
        g.setColor(Color.DARK_GRAY);
        for (int y = 0; y < geometry.size(); y += geometry.boxHeight()) {
            for (int x = 0; x < geometry.size(); x += geometry.boxWidth()) {
                g.drawRect(left + x * step, top + y * step, geometry.boxWidth() * step, geometry.boxHeight() * step);
            }
        }
    }
}
