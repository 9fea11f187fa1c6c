package sudoku.text;

import java.io.IOException;
import java.util.Optional;

/** A style that has a line for each row. It need only judge one line; Stretch and Cutter make grids of them. */
abstract class RowStyle implements Style, RowJudge {
    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException, Fault {
        return new Stretch(lines, this, alphabet).read();
    }
}
