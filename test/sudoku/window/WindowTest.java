package sudoku.window;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;
import static sudoku.Run.assertHas;
import static sudoku.window.Screen.await;
import static sudoku.window.Screen.choose;
import static sudoku.window.Screen.close;
import static sudoku.window.Screen.closeWhenDone;
import static sudoku.window.Screen.onEventThread;
import static sudoku.window.Screen.start;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFileChooser;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.plaf.ColorUIResource;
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

    @Test
    public void theChooserStartsInPuzzlesAndCancelExitsZero() throws InterruptedException {
        CompletableFuture<Run> run = start("", "");
        JFileChooser chooser = await(JFileChooser.class, Objects::nonNull);
        assertEquals("puzzles", chooser.getCurrentDirectory().getName());
        assertTrue(chooser.getDialogTitle().contains("puzzle") && chooser.isMultiSelectionEnabled());
        for (String name : new String[] {"a.txt", "a.CSV", "a.tsv", "a.sdk", "a.ss", "a.md"}) {
            assertTrue(name, chooser.accept(new File(name)));
        }
        assertTrue(chooser.isAcceptAllFileFilterUsed());
        assertFalse(chooser.accept(new File("a.png")) || BasicHTML.isHTMLString(chooser.getName(new File("<html>a"))));
        EventQueue.invokeLater(chooser::cancelSelection);
        assertEquals("0 ", run.join().status + " " + run.join().out);
    }

    @Test
    public void chosenFilesArePrintedAndShownAndMoreCanBeOpened() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window");
        choose("01-warm-up.txt", "02-wikipedia.txt");
        await(Page.class, shown -> shown.toString().contains("wikipedia"));
        Page page = await(Page.class, shown -> shown.results.size() == 3);
        assertEquals(37_652, page.results.get(1).tally.attempted());
        JButton open = await(JButton.class, button -> button.getText().startsWith("Open another"));
        EventQueue.invokeLater(open::doClick);
        choose("missing.txt");
        await(JTextArea.class, shown -> shown.getText().contains("no such file"));
        Run done = closeWhenDone(run);
        assertTrue(done.out.contains("37,652 assignments attempted"));
        assertEquals(2, done.status);
    }

    @Test
    public void closingTheWindowStopsASearchThatWouldNeverEnd() throws InterruptedException {
        CompletableFuture<Run> run = start("",
                "--window --solver brute --limit 999999999999999 puzzles/unsolvable/norvig.txt");
        assertTrue(await(Page.class, Objects::nonNull).results.isEmpty());
        assertTrue(close(run).out.contains("Stopped"));
    }

    @Test
    public void openingAnotherPuzzleStopsASearchThatWouldNeverEnd() throws InterruptedException {
        CompletableFuture<Run> run = start("",
                "--window --solver brute --limit 999999999999999 puzzles/unsolvable/norvig.txt");
        await(Page.class, Objects::nonNull);
        JButton open = await(JButton.class, button -> button.getText().startsWith("Open another"));
        EventQueue.invokeLater(open::doClick);
        choose("02-wikipedia.txt");
        await(Page.class, shown -> shown.toString().contains("wikipedia") && !shown.summary.isEmpty());
        assertHas(closeWhenDone(run).out, "Stopped before the search could finish", "37,652 assignments attempted");
    }

    @Test
    public void aDoubleClickGetsAWindowButAConsoleDoesNot() throws InterruptedException {
        CompletableFuture<Run> run = start("", "");
        choose("01-warm-up.txt");
        await(Page.class, shown -> shown.results.size() == 3);
        assertEquals(0, closeWhenDone(run).status);
        run = CompletableFuture.supplyAsync(() -> new Run(Run.stream("\n"), StandardCharsets.UTF_8, true),
            job -> new Thread(job).start());
        choose("01-warm-up.txt");
        assertTrue("a stray Enter is no puzzle", run.join().out.contains("175 assignments attempted"));
    }

    /** A double-clicked jar has no console, and every write to it fails. */
    @Test
    public void theWindowNeedsNoStandardOutput() throws InterruptedException {
        OutputStream absent = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("The handle is invalid");
            }
        };
        CompletableFuture<Integer> status = start(absent, absent, "--window puzzles/01-warm-up.txt");
        Page page = await(Page.class, Objects::nonNull);
        assertEquals(0, (int) closeWhenDone(status));
        assertEquals(3, page.results.size());
    }

    @Test
    public void aFormatForProgramsOpensTheChooserOnlyAtAConsole() throws InterruptedException {
        assertHas(Run.of("", "--format csv").err, "standard input: line 1: found no puzzle");
        CompletableFuture<Run> run = CompletableFuture.supplyAsync(
            () -> new Run(Run.stream(""), StandardCharsets.UTF_8, true, "--format", "line"),
            job -> new Thread(job).start());
        choose("02-wikipedia.txt");
        assertEquals(Samples.SOLUTION + "\n", run.join().out);
    }

    /** Swing is set up once, so only a new process can show on which thread. */
    @Test
    public void swingIsSetUpOnTheEventThreadAndNotByAskingForADisplay() throws IOException {
        String classPath = Jdk.compile(folder.getRoot(), "Probe", "class Probe {"
                + " public static void main(String[] a) throws Exception {"
                + " javax.swing.UIManager.addPropertyChangeListener("
                + "     event -> System.out.print(java.awt.EventQueue.isDispatchThread()));"
                + " sudoku.window.Display.exists(); System.out.print(\"asked, \");"
                + " sudoku.window.Display.prepare(); System.exit(0); } }");
        assertEquals("asked, true", Jdk.all(Jdk.java("-cp", classPath, "Probe").start().getInputStream()));
    }

    /** A large font makes the window want ten times its usual size. Only a new process takes its scale afresh. */
    @Test
    public void theWindowIsNoLargerThanTheUsableScreen() throws IOException {
        String classPath = Jdk.compile(folder.getRoot(), "Large", "import java.awt.*; class Large {"
                + " public static void main(String[] a) {"
                + " javax.swing.UIManager.put(\"Label.font\", new Font(Font.DIALOG, Font.PLAIN, 120));"
                + " Toolkit.getDefaultToolkit().addAWTEventListener(event -> {"
                + "     Window shown = (Window) event.getSource();"
                + "     System.err.println(shown.getWidth() + \" by \" + shown.getHeight());"
                + "     Runtime.getRuntime().halt(0); }, AWTEvent.WINDOW_EVENT_MASK);"
                + " sudoku.Main.main(a); } }");
        Process process = Jdk.java("-cp", classPath, "Large", "--window", "puzzles/01-warm-up.txt").start();
        Rectangle usable = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        assertHas(Jdk.all(process.getErrorStream()), usable.width + " by " + usable.height);
    }

    @Test
    public void aRefusalBetweenSoundFilesIsShownUntilAnotherFileIsOpened() throws InterruptedException {
        CompletableFuture<Run> run = start(Samples.WIKIPEDIA.substring(1),
                "--window puzzles/03-massey.txt - puzzles/02-wikipedia.txt");
        await(Page.class, shown -> shown.toString().contains("wikipedia") && shown.results.size() == 3);
        JTextArea strip = await(JTextArea.class, shown -> shown.getText().contains("standard input: line 1: found 80"));
        JButton open = await(JButton.class, button -> button.getText().startsWith("Open another"));
        EventQueue.invokeLater(open::doClick);
        choose("01-warm-up.txt");
        await(Page.class, shown -> shown.toString().contains("warm-up") && shown.results.size() == 3);
        assertFalse(onEventThread(strip::isShowing));
        assertEquals(2, closeWhenDone(run).status);
    }

    @Test
    public void aSkippedEmptyFileIsNamedInTheWindowToo() throws Exception {
        String[] args = {"--window", folder.newFile("empty.txt").getPath(), "puzzles/01-warm-up.txt"};
        CompletableFuture<Run> run = CompletableFuture.supplyAsync(
            () -> new Run(Run.stream(""), StandardCharsets.UTF_8, false, args), job -> new Thread(job).start());
        await(JTextArea.class, strip -> strip.getText().equals("empty.txt: skipped, as it is empty"));
        await(Page.class, shown -> shown.results.size() == 3);
        assertEquals(0, closeWhenDone(run).status);
    }

    @Test
    public void problemsAreBlackOnAmberUnderADarkTheme() {
        JTextArea strip = onEventThread(() -> {
            Object usual = UIManager.put("TextArea.foreground", new ColorUIResource(Color.WHITE));
            JScrollPane pane = new ProblemStrip();
            UIManager.put("TextArea.foreground", usual);
            return (JTextArea) pane.getViewport().getView();
        });
        assertEquals(Color.BLACK, strip.getForeground());
        assertEquals(Pen.AMBER, strip.getBackground());
    }

    @Test
    public void aScreenOnItsSideIsNoDenser() {
        assertEquals(1, Display.density(new Dimension(1080, 1920)), 0);
        assertEquals(1, Display.density(new Dimension(1366, 768)), 0);
        assertEquals(2, Display.density(new Dimension(3840, 2160)), 0);
        assertEquals(2, Display.density(new Dimension(2160, 3840)), 0);
    }

    @Test
    public void namesAreNeverHtml() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window <html><b>x puzzles/01-warm-up.txt");
        await(JTextArea.class, strip -> strip.getText().startsWith("<html><b>x: "));
        assertEquals("1.  01-warm-up.txt", await(Page.class, Objects::nonNull).toString());
        assertEquals(2, closeWhenDone(run).status);
    }

    @Test
    public void eachRefusalIsShownOnceInTheStrip() throws InterruptedException {
        CompletableFuture<Run> run = start("", "--window one two puzzles/01-warm-up.txt");
        await(Page.class, shown -> !shown.summary.isEmpty());
        JTextArea strip = await(JTextArea.class, Objects::nonNull);
        assertEquals("one: no such file or folder\ntwo: no such file or folder", onEventThread(strip::getText));
        assertEquals(1, await(JComboBox.class, Objects::nonNull).getItemCount());
        closeWhenDone(run);
    }
}
