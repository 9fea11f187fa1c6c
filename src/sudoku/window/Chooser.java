package sudoku.window;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Lets the user browse for puzzle files (rule 3). */
public final class Chooser extends JFileChooser {
    private static final long serialVersionUID = 1L;
    private static final String[] ENDINGS = {"txt", "csv", "tsv", "sdk", "ss", "md"};

    /** The folder that the user last chose from. Only the event thread uses it. */
    private static File folder = startFolder();

    private Chooser() {
        super(folder);
        setDialogTitle("Choose one or more Sudoku puzzle files to solve");
        setFileFilter(new FileNameExtensionFilter("Puzzle files (*." + String.join(", *.", ENDINGS) + ")", ENDINGS));
        setMultiSelectionEnabled(true);
        setPreferredSize(new Dimension(Display.scaled(600), Display.scaled(400)));
    }

    /** The chosen paths, or none if the user cancels. */
    public static List<String> choose() {
        if (!EventQueue.isDispatchThread()) {
            return CompletableFuture.supplyAsync(Chooser::choose, EventQueue::invokeLater).join();
        }
        Chooser chooser = new Chooser();
        List<String> paths = new ArrayList<>();
        if (chooser.showOpenDialog(null) == APPROVE_OPTION) {
            folder = chooser.getCurrentDirectory();
            for (File file : chooser.getSelectedFiles()) {
                paths.add(file.getPath());
            }
        }
        return paths;
    }

    /** The dialog stays on top, or else Windows opens it behind the console. */
    @Override
    protected JDialog createDialog(Component parent) {
        JDialog dialog = super.createDialog(parent);
        dialog.setAlwaysOnTop(true);
        return dialog;
    }

    /** Swing would render a name that starts with "<html>", so a zero-width space goes before it. */
    @Override
    public String getName(File file) {
        String name = super.getName(file);
        return name != null && name.startsWith("<") ? "\u200B" + name : name;
    }

    /** The puzzles folder beside the jar, whatever the working directory is. */
    private static File startFolder() {
        File jar = new File(System.getProperty("java.class.path").split(File.pathSeparator)[0]).getAbsoluteFile();
        for (File candidate : new File[] {new File(jar.getParentFile(), "puzzles"), new File("puzzles")}) {
            if (candidate.isDirectory()) {
                return candidate.getAbsoluteFile();
            }
        }
        return new File("").getAbsoluteFile();
    }
}
