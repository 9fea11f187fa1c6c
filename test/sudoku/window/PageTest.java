package sudoku.window;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;
import static sudoku.Run.assertHas;
import static sudoku.window.Screen.await;
import static sudoku.window.Screen.close;
import static sudoku.window.Screen.onEventThread;
import static sudoku.window.Screen.start;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.swing.JTextArea;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.Timeout;
import sudoku.Run;
import sudoku.Samples;

/** What the window draws, judged by its pixels. Skipped where there is no display. */
public class PageTest {
    /** Not a test of speed: it turns a hang into a failure. */
    @Rule
    public final Timeout hang = Timeout.seconds(120);

    @Before
    public void needsADisplay() {
        assumeTrue("needs a display", Display.exists());
    }

    /** The page at twice its plain size, whatever the screen is, so that every stroke has some solid pixels. */
    private static BufferedImage picture(Page page) {
        return onEventThread(() -> {
            page.setSize(1760, 2000);
            BufferedImage image = new BufferedImage(page.getWidth(), page.getHeight(), BufferedImage.TYPE_INT_RGB);
            page.paint(image.getGraphics());
            return image;
        });
    }

    /** The pixels of that color in a rectangle of the page. */
    private static long count(BufferedImage image, Color color, int x, int y, int width, int height) {
        return IntStream.of(pixels(image, new Rectangle(x, y, width, height)))
                .filter(pixel -> pixel == color.getRGB()).count();
    }

    /** Checks that an area of the page has just this text, as Swing draws it there on the area's own background. */
    private static void assertShows(BufferedImage image, Rectangle area, String text, Font font, Color color,
            Point baseline) {
        BufferedImage expected = new BufferedImage(image.getWidth(), image.getHeight(), image.getType());
        Graphics2D g = doubled(expected);
        g.setColor(new Color(image.getRGB(2 * area.x, 2 * area.y)));
        g.fill(area);
        g.setColor(color);
        g.setFont(font);
        g.drawString(text, baseline.x, baseline.y);
        // On Windows a glyph's smoothed edge may differ a little between two drawings. Other text differs by far more.
        assertArrayEquals("'" + text + "' in " + area, reds(expected, area), reds(image, area), 64);
    }

    private static double[] reds(BufferedImage image, Rectangle area) {
        return IntStream.of(pixels(image, area)).mapToDouble(pixel -> new Color(pixel).getRed()).toArray();
    }

    private static Graphics2D doubled(BufferedImage image) {
        Graphics2D g = image.createGraphics();
        g.scale(2, 2);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        return g;
    }

    private static int[] pixels(BufferedImage image, Rectangle area) {
        return image.getRGB(2 * area.x, 2 * area.y, 2 * area.width, 2 * area.height, null, 0, 2 * area.width);
    }

    /** The words above the right-hand grid. */
    private static void assertHeading(BufferedImage image, String heading) {
        assertShows(image, new Rectangle(445, 2, 300, 26), heading, Pen.BOLD, Color.BLACK, new Point(450, 22));
    }

    /** The words beside a solver's name. */
    private static void assertSolverSays(BufferedImage image, int solver, String words) {
        int baseline = 380 + 38 * solver;
        assertShows(image, new Rectangle(205, baseline - 14, 600, 19), words, Pen.PLAIN, Color.BLACK,
                new Point(210, baseline));
    }

    /** The words under the right-hand grid. */
    private static void assertCaption(BufferedImage image, String caption) {
        assertShows(image, new Rectangle(15, 333, 850, 19), caption, Pen.PLAIN, Color.BLACK, new Point(450, 346));
    }

    private static void assertLine(BufferedImage image, int baseline, String text) {
        assertShows(image, new Rectangle(15, baseline - 14, 850, 19), text, Pen.PLAIN, Color.BLACK,
                new Point(20, baseline));
    }

    /** A trace is written from within the search, so an output that throws there stands in for a faulty agent. */
    @Test
    public void aCrashIsShownInPlaceOfTheSearchAndExitsThree() throws InterruptedException {
        OutputStream faulty = new ByteArrayOutputStream() {
            private boolean hasThrown;

            @Override
            public void write(byte[] bytes, int start, int length) {
                if (!hasThrown && new String(bytes, start, length, StandardCharsets.UTF_8).contains("rejected")) {
                    hasThrown = true;
                    throw new ArrayIndexOutOfBoundsException("81");
                }
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        CompletableFuture<Integer> status = start(faulty, err, "--window --trace puzzles/03-massey.txt");
        await(JTextArea.class, strip -> strip.getText().contains("03-massey.txt: the solver mrv crashed"));
        BufferedImage image = picture(await(Page.class, Objects::nonNull));
        assertEquals(3, (int) close(status));
        assertHeading(image, "The solver crashed");
        assertSolverSays(image, 0, "crashed");
        assertSolverSays(image, 1, "not run");
        assertHas(err.toString(), "crashed: java.lang.ArrayIndexOutOfBoundsException", "at sudoku.Backtracker");
    }

    @Test
    public void aSearchThatFindsNothingSettlesTheHeadingAndTheVerdict() throws InterruptedException {
        CompletableFuture<Run> run = start(Samples.HARD_TO_REFUTE, "--window --solver fast -");
        Page page = await(Page.class, shown -> !shown.summary.isEmpty());
        BufferedImage image = picture(page);
        close(run);
        assertHeading(image, "No solution");
        assertHas(page.summary, "The puzzle has no solution");
    }

    @Test
    public void aStoppedSearchIsNotHeadedNoSolution() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window --solver mrv,fast --limit 1 puzzles/06-inkala-2012.txt");
        BufferedImage image = picture(await(Page.class, shown -> !shown.summary.isEmpty()));
        close(run);
        assertHeading(image, "Stopped");
    }

    @Test
    public void whenEverySearchIsStoppedTheExtensionsSolutionIsDrawnAsItsOwn() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window --limit 5 puzzles/02-wikipedia.txt");
        BufferedImage image = picture(await(Page.class, shown -> !shown.summary.isEmpty()));
        assertEquals(3, close(run).status);
        assertHeading(image, "The extension's solution");
        assertCaption(image, "The extension is a faster solver that deduces values.");
        for (int cell = 0; cell < 81; cell++) {
            assertCellShows(image, 450, cell, Samples.SOLUTION.substring(cell, cell + 1));
        }
    }

    @Test
    public void everyCellShowsItsOwnDigit() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window --values 9,8,7,6,5,4,3,2,1 puzzles/02-wikipedia.txt");
        BufferedImage image = picture(await(Page.class, shown -> shown.results.size() == 3));
        close(run);
        assertHeading(image, "Solution");
        for (int cell = 0; cell < 81; cell++) {
            assertCellShows(image, 130, cell, Samples.WIKIPEDIA.substring(cell, cell + 1).replace(".", ""));
            assertCellShows(image, 450, cell, Samples.SOLUTION.substring(cell, cell + 1));
        }
    }

    /** The counts that rule 11 asks for. Only the times come from the run. */
    @Test
    public void eachSolversNameStandsBesideItsOwnCounts() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window puzzles/03-massey.txt");
        Page page = await(Page.class, shown -> shown.results.size() == 3);
        BufferedImage image = picture(page);
        close(run);
        String[] names = {"MRV agent", "Brute-force agent", "Graph colorer"};
        String[] counts = {"3,309 assignments attempted, 393 placed", "17,691 assignments attempted, 1,991 placed",
            "2,499 assignments attempted, 303 placed"};
        for (int solver = 0; solver < names.length; solver++) {
            int baseline = 380 + 38 * solver;
            assertShows(image, new Rectangle(15, baseline - 14, 185, 19), names[solver], Pen.BOLD, Color.BLACK,
                    new Point(20, baseline));
            String time = page.results.get(solver).counts().replaceFirst(".* placed", "");
            assertSolverSays(image, solver, counts[solver] + time);
        }
    }

    /** Beside one solution, a cell is 33 wide. */
    private static void assertCellShows(BufferedImage image, int gridLeft, int cell, String digit) {
        Point corner = new Point(gridLeft + cell % 9 * 33, 30 + cell / 9 * 33);
        assertCellShows(image, corner, 33, digit, Samples.WIKIPEDIA.charAt(cell) != '.');
    }

    /** The digit is centered: bold and black if given, else plain and blue. */
    private static void assertCellShows(BufferedImage image, Point corner, int side, String digit, boolean given) {
        Font font = Pen.PLAIN.deriveFont(side * 0.6f).deriveFont(given ? Font.BOLD : Font.PLAIN);
        FontMetrics metrics = doubled(image).getFontMetrics(font);
        Point baseline = new Point(corner.x + (side + 1) / 2 - metrics.stringWidth(digit) / 2,
                corner.y + (side + 1) / 2 + (metrics.getAscent() - metrics.getDescent()) / 2);
        assertShows(image, new Rectangle(corner.x + 3, corner.y + 3, side - 6, side - 6), digit, font,
                given ? Color.BLACK : Pen.INK_BLUE, baseline);
    }

    @Test
    public void theSolutionNamesItsFindersAndTheVerdictStandsApartAtTheFoot() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window --solver mrv,brute puzzles/02-wikipedia.txt");
        BufferedImage image = picture(await(Page.class, shown -> !shown.summary.isEmpty()));
        close(run);
        assertCaption(image, "Found by: MRV agent, Brute-force agent");
        assertLine(image, 500, "");
        assertLine(image, 533, "Extension, not used by the agents: the puzzle has exactly one solution.");
    }

    @Test
    public void aStoppedSearchSaysThatItMetItsLimitAndHowToGoOn() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window --solver mrv,brute --limit 300 puzzles/02-wikipedia.txt");
        Page page = await(Page.class, shown -> !shown.summary.isEmpty());
        BufferedImage image = picture(page);
        close(run);
        assertCaption(image, "Found by: MRV agent");
        assertSolverSays(image, 1, "stopped at its limit: " + page.results.get(1).counts());
        assertLine(image, 500, "Stopped at the --limit given. To go on, run it from a prompt with a higher --limit.");
    }

    /** The cells are 50 wide. Each line is looked for where it passes the first cell. */
    @Test
    public void theBoxesOfASixBySixAreTwoRowsByThreeColumns() throws InterruptedException {
        CompletableFuture<Run> run = start(Samples.SIX_BY_SIX, "--window --solver mrv -");
        BufferedImage image = picture(await(Page.class, shown -> shown.results.size() == 1));
        close(run);
        for (int line = 0; line <= 6; line++) {
            assertEquals("across " + line, line % 2 == 0, count(image, Color.DARK_GRAY, 135, 28 + 50 * line, 2, 4) > 0);
            assertEquals("down " + line, line % 3 == 0, count(image, Color.DARK_GRAY, 128 + 50 * line, 35, 4, 2) > 0);
        }
    }

    @Test
    public void theSolutionAndTheBarsAreDrawn() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window puzzles/02-wikipedia.txt");
        BufferedImage image = picture(await(Page.class, shown -> shown.results.size() == 3));
        close(run);
        assertEquals("the puzzle has no ink", 0, count(image, Pen.INK_BLUE, 0, 0, 440, 330));
        for (int cell = 0; cell < 81; cell++) {
            long ink = count(image, Pen.INK_BLUE, 450 + cell % 9 * 33, 30 + cell / 9 * 33, 33, 33);
            assertEquals("cell " + cell, Samples.WIKIPEDIA.charAt(cell) == '.', ink > 0);
        }
        assertEquals(0, count(image, Pen.AMBER, 0, 0, 880, 330));
        long[] attempts = {239, 37_652, 239};
        for (int bar = 0; bar < attempts.length; bar++) {
            assertEquals(840 * Math.log10(attempts[bar]) / 9,
                    count(image, Pen.INK_BLUE, 0, 392 + 38 * bar, 880, 1) / 4.0, 2);
        }
    }

    /** The axis has nine decades in 840 pixels, as the bars do. */
    @Test
    public void theAxisIsLabelledFromOneToABillion() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window puzzles/02-wikipedia.txt");
        BufferedImage image = picture(await(Page.class, shown -> shown.results.size() == 3));
        close(run);
        Font font = Pen.PLAIN.deriveFont(11f);
        FontMetrics metrics = doubled(image).getFontMetrics(font);
        String[] labels = {"1", "10", "100", "1k", "10k", "100k", "1M", "10M", "100M", "1G"};
        for (int power = 0; power < labels.length; power++) {
            int x = 20 + (int) (power * (840 / 9.0));
            Point baseline = new Point(x - metrics.stringWidth(labels[power]) / 2,
                    495 + (metrics.getAscent() - metrics.getDescent()) / 2);
            assertShows(image, new Rectangle(x - 19, 488, 38, 14), labels[power], font, Color.DARK_GRAY, baseline);
        }
    }

    @Test
    public void differentSolutionsAreEachDrawnWithTheirDifferencesMarked() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window --solver mrv,brute puzzles/fewer-givens/27-givens.txt");
        Page page = await(Page.class, shown -> shown.results.size() == 2);
        BufferedImage image = picture(page);
        close(run);
        String[] titles = {"MRV agent", "Brute-force agent"};
        for (int i = 0; i < titles.length; i++) {
            int left = 307 + 286 * i;
            assertShows(image, new Rectangle(left - 5, 2, 260, 26), titles[i], Pen.BOLD, Color.BLACK,
                    new Point(left, 22));
            // The third cell is 4 in MRV's solution, and 2 in brute force's.
            assertCellShows(image, new Point(left + 2 * 29, 30), 29, i == 0 ? "4" : "2", false);
        }
        for (int cell = 0; cell < 81; cell++) {
            boolean differs = page.results.get(0).solution.get()[cell] != page.results.get(1).solution.get()[cell];
            for (int left : new int[] {307, 593}) {
                assertEquals(differs, count(image, Pen.AMBER, left + cell % 9 * 29 + 3, 33 + cell / 9 * 29, 2, 2) > 0);
            }
        }
    }
}
