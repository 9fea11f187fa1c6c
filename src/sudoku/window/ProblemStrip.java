package sudoku.window;

import java.awt.Color;
import java.awt.Insets;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** An amber strip for refusals and crashes. It stays in view whichever puzzle is shown, and is hidden if empty. */
final class ProblemStrip extends JScrollPane {
    private static final long serialVersionUID = 1L;
    private static final int VISIBLE_ROWS = 4;
    private static final int MOST_LINES = 500;

    /** Unlike a label, a text area never takes the user's text for HTML. */
    private final JTextArea text = new JTextArea(VISIBLE_ROWS, 0);

    ProblemStrip() {
        text.setBackground(Pen.AMBER);
        text.setForeground(Color.BLACK);
        text.setFont(Pen.PLAIN.deriveFont((float) Display.scaled(Pen.PLAIN.getSize())));
        text.setMargin(new Insets(6, 12, 6, 12));
        text.setEditable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        setViewportView(text);
        clear();
    }

    void append(String problem) {
        if (text.getLineCount() < MOST_LINES) {
            text.append(isVisible() ? "\n" + problem : problem);
        }
        setVisible(true);
        getParent().revalidate();
    }

    void clear() {
        text.setText("");
        setVisible(false);
    }
}
