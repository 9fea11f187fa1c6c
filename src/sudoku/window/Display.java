package sudoku.window;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.Toolkit;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import javax.swing.JLabel;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;
import sudoku.console.UsageException;

/** The screen: whether there is one, and how large things must be on it. */
public final class Display {
    private static final double USUAL_SHORTER_SIDE = 1080;
    private static final double USUAL_FONT_SIZE = 12;

    private static double scale;

    private Display() { }

    /** Whether there is a screen. Ask before using this package's other classes, which cannot load without one. */
    public static boolean exists() {
        try {
            Toolkit.getDefaultToolkit().getScreenSize();
            return new Font(Font.DIALOG, Font.PLAIN, 1).canDisplay('1');
        } catch (RuntimeException | Error e) {
            // No screen, no desktop libraries and no fonts each fail in a way of their own.
            return false;
        }
    }

    /** Installs the system's look and feel, once, before the first window opens. */
    public static void prepare() throws UsageException {
        if (!exists()) {
            throw new UsageException("there is no display, so name a file and open no window, as in"
                    + " \"java -jar sudoku.jar puzzles/02-wikipedia.txt\"");
        }
        if (scale == 0) {
            CompletableFuture.runAsync(Display::setUp, EventQueue::invokeLater).join();
        }
    }

    /** A length in this screen's pixels. JDK 8 does not enlarge a window on a dense screen by itself. */
    static int scaled(int pixels) {
        return (int) Math.round(pixels * scale);
    }

    static double density(Dimension screen) {
        return Math.max(1, Math.min(screen.width, screen.height) / USUAL_SHORTER_SIDE);
    }

    private static void setUp() {
        System.setProperty("swing.defaultlaf", UIManager.getSystemLookAndFeelClassName());
        JLabel sample = new JLabel("Sudoku");
        double fontScale = sample.getFontMetrics(sample.getFont()).getFont().getSize() / USUAL_FONT_SIZE;
        scale = Math.max(density(Toolkit.getDefaultToolkit().getScreenSize()), fontScale);
        for (Object key : Collections.list(UIManager.getDefaults().keys())) {
            Font font = key.toString().endsWith("ont") ? UIManager.getFont(key) : null;
            if (font != null && scale > fontScale) {
                UIManager.put(key, new FontUIResource(font.deriveFont((float) (font.getSize() * scale / fontScale))));
            }
        }
    }
}
