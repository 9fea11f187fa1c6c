package sudoku.text;

import java.io.IOException;
import java.util.Optional;

/**
 * One way of writing a grid. To add one, enter its class in Styles. It can extend RowStyle, as FrameStyle does, or
 * rewrite the lines for another style, as LabelledStyle does.
 */
interface Style {
    /**
     * Reads what begins on the first of these lines, or returns nothing if that is not in this style. A damaged grid
     * gives a reading that holds a fault. A fault is thrown only if there is no telling where the damage ends.
     */
    Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException, Fault;
}
