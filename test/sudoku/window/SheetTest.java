package sudoku.window;

import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;
import static sudoku.window.Screen.await;
import static sudoku.window.Screen.close;
import static sudoku.window.Screen.onEventThread;
import static sudoku.window.Screen.start;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.Timeout;
import sudoku.Run;
import sudoku.Samples;

/** What the window draws, judged by its pixels. Skipped where there is no display. */
public class SheetTest {
    /** Not a test of speed: it turns a hang into a failure. */
    @Rule
    public final Timeout hang = Timeout.seconds(120);

    @Before
    public void needsADisplay() {
        assumeTrue("needs a display", Display.exists());
    }

    /** The page at twice its plain size, whatever the screen is, so that every stroke has some solid pixels. */
    private static BufferedImage picture(Sheet sheet) {
        return onEventThread(() -> {
            sheet.setSize(1760, 2000);
            BufferedImage image = new BufferedImage(sheet.getWidth(), sheet.getHeight(), BufferedImage.TYPE_INT_RGB);
            sheet.paint(image.getGraphics());
            return image;
        });
    }

    /** The pixels of that color in a rectangle of the page. */
    private static long count(BufferedImage image, Color color, int x, int y, int width, int height) {
        return IntStream.of(image.getRGB(2 * x, 2 * y, 2 * width, 2 * height, null, 0, 2 * width))
                .filter(pixel -> pixel == color.getRGB()).count();
    }

    @Test
    public void theSolutionAndTheBarsAreDrawn() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window puzzles/02-wikipedia.txt");
        BufferedImage image = picture(await(Sheet.class, shown -> shown.results.size() == 3));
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

    @Test
    public void differentSolutionsAreEachDrawnWithTheirDifferencesMarked() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window --solver mrv,brute puzzles/fewer-givens/27-givens.txt");
        Sheet sheet = await(Sheet.class, shown -> shown.results.size() == 2);
        BufferedImage image = picture(sheet);
        close(run);
        for (int cell = 0; cell < 81; cell++) {
            boolean differs = sheet.results.get(0).solution.get()[cell] != sheet.results.get(1).solution.get()[cell];
            for (int left : new int[] {307, 593}) {
                assertEquals(differs, count(image, Pen.AMBER, left + cell % 9 * 29 + 3, 33 + cell / 9 * 29, 2, 2) > 0);
            }
        }
    }
}
