package sudoku.window;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;
import static sudoku.Run.assertHas;

import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.rules.Timeout;
import sudoku.Jdk;
import sudoku.Run;
import sudoku.Samples;

/** Drives the real chooser and window. Skipped where there is no display. */
public class WindowTest {
    /** Not a test of speed: it turns a hang into a failure. */
    @Rule
    public final Timeout hang = Timeout.seconds(120);

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    @Before
    public void needsADisplay() {
        assumeTrue("needs a display", Display.exists());
    }

    private static CompletableFuture<Run> start(String input, String args) {
        return CompletableFuture.supplyAsync(() -> Run.of(input, args), job -> new Thread(job).start());
    }

    private static <T> T onEventThread(Supplier<T> job) {
        return CompletableFuture.supplyAsync(job, EventQueue::invokeLater).join();
    }

    private static Stream<Component> tree(Component root) {
        Stream<Component> children = root instanceof Container ? Arrays.stream(((Container) root).getComponents())
                : Stream.empty();
        return Stream.concat(Stream.of(root), children.flatMap(WindowTest::tree));
    }

    private static <T> T await(Class<T> type, Predicate<T> condition) throws InterruptedException {
        while (true) {
            T found = onEventThread(() -> Arrays.stream(Window.getWindows()).flatMap(WindowTest::tree)
                    .filter(Component::isShowing).filter(type::isInstance).map(type::cast).filter(condition).findAny()
                    .orElse(null));
            if (found != null) {
                return found;
            }
            Thread.sleep(20);
        }
    }

    private static void choose(String... names) throws InterruptedException {
        JFileChooser chooser = await(JFileChooser.class, Objects::nonNull);
        EventQueue.invokeLater(() -> {
            chooser.setSelectedFiles(Arrays.stream(names).map(name -> new File("puzzles", name)).toArray(File[]::new));
            chooser.approveSelection();
        });
    }

    private static Run close(CompletableFuture<Run> run) throws InterruptedException {
        JFrame frame = await(JFrame.class, Objects::nonNull);
        EventQueue.invokeLater(() -> frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING)));
        return run.join();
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
    public void theChooserStartsInPuzzlesAndCancelExitsZero() throws InterruptedException {
        CompletableFuture<Run> run = start("", "");
        JFileChooser chooser = await(JFileChooser.class, Objects::nonNull);
        assertEquals("puzzles", chooser.getCurrentDirectory().getName());
        assertTrue(chooser.getDialogTitle().contains("puzzle") && chooser.isMultiSelectionEnabled());
        assertTrue(chooser.accept(new File("a.txt")) && chooser.isAcceptAllFileFilterUsed());
        assertFalse(chooser.accept(new File("a.png")) || BasicHTML.isHTMLString(chooser.getName(new File("<html>a"))));
        EventQueue.invokeLater(chooser::cancelSelection);
        assertEquals("0 ", run.join().status + " " + run.join().out);
    }

    @Test
    public void chosenFilesArePrintedAndShownAndMoreCanBeOpened() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window");
        choose("01-warm-up.txt", "02-wikipedia.txt");
        await(Sheet.class, shown -> shown.toString().contains("wikipedia"));
        Sheet sheet = await(Sheet.class, shown -> shown.results.size() == 3);
        assertEquals(37_652, sheet.results.get(1).tally.attempted());
        JButton open = await(JButton.class, button -> button.getText().startsWith("Open another"));
        EventQueue.invokeLater(open::doClick);
        choose("missing.txt");
        await(Sheet.class, shown -> shown.message.contains("no such file"));
        Run done = close(run);
        assertTrue(done.out.contains("37,652 assignments attempted"));
        assertEquals(2, done.status);
    }

    @Test
    public void closingTheWindowStopsASearchThatWouldNeverEnd() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window --solver brute --limit 999999999999999 puzzles/unsolvable");
        assertTrue(await(Sheet.class, Objects::nonNull).results.isEmpty());
        assertTrue(close(run).out.contains("Stopped"));
    }

    @Test
    public void aDoubleClickGetsAWindowButAConsoleDoesNot() throws InterruptedException {
        CompletableFuture<Run> run = start("", "");
        choose("01-warm-up.txt");
        await(Sheet.class, shown -> shown.results.size() == 3);
        assertEquals(0, close(run).status);
        run = CompletableFuture.supplyAsync(() -> new Run(Run.stream("\n"), StandardCharsets.UTF_8, true),
            job -> new Thread(job).start());
        choose("01-warm-up.txt");
        assertTrue("a stray Enter is no puzzle", run.join().out.contains("175 assignments attempted"));
    }

    @Test
    public void aFormatForProgramsOpensTheChooserOnlyAtAConsole() throws InterruptedException {
        assertHas(Run.of("", "--format csv").err, "standard input: found no puzzle");
        CompletableFuture<Run> run = CompletableFuture.supplyAsync(
            () -> new Run(Run.stream(""), StandardCharsets.UTF_8, true, "--format", "line"),
            job -> new Thread(job).start());
        choose("02-wikipedia.txt");
        assertEquals(Samples.SOLUTION + "\n", run.join().out);
    }

    /** Swing is set up once, so only a new process can show on which thread. */
    @Test
    public void swingIsSetUpOnTheEventThread() throws IOException {
        String classPath = Jdk.compile(folder.getRoot(), "Probe", "class Probe { public static void main(String[] a) {"
                + " javax.swing.UIManager.addPropertyChangeListener("
                + "     event -> System.out.print(java.awt.EventQueue.isDispatchThread()));"
                + " sudoku.window.Display.exists(); System.exit(0); } }");
        assertEquals("true", Jdk.all(Jdk.java("-cp", classPath, "Probe").start().getInputStream()));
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

    @Test
    public void aWarningIsShownUntilAnotherFileIsOpened() throws InterruptedException {
        CompletableFuture<Run> run = start(Samples.WIKIPEDIA + "\n53..7", "--window -");
        JTextArea strip = await(JTextArea.class, shown -> shown.getText().contains("warning: line 2"));
        JButton open = await(JButton.class, button -> button.getText().startsWith("Open another"));
        EventQueue.invokeLater(open::doClick);
        choose("01-warm-up.txt");
        await(Sheet.class, shown -> shown.toString().contains("warm-up") && shown.results.size() == 3);
        assertFalse(onEventThread(strip::isShowing));
        assertEquals(0, close(run).status);
    }

    @Test
    public void namesAreNeverHtml() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window <html><b>x");
        Sheet sheet = await(Sheet.class, Objects::nonNull);
        assertTrue(sheet.toString().contains("<html><b>x"));
        assertFalse(BasicHTML.isHTMLString(sheet.toString()));
        assertEquals(2, close(run).status);
    }
}
