package sudoku.text;

import java.io.IOException;
import java.util.Optional;

/** A choice of styles. The first that reads with no fault or warning wins; failing that, the first with no fault. */
final class FirstOf implements Style {
    private final Style[] styles;

    FirstOf(Style... styles) {
        this.styles = styles;
    }

    @Override
    public Optional<Reading> read(Lines lines, Alphabet alphabet) throws IOException, Fault {
        Optional<Reading> best = Optional.empty();
        for (Style style : styles) {
            Optional<Reading> reading = style.read(lines, alphabet);
            if (reading.isPresent() && reading.get().isClean()) {
                return reading;
            }
            if (!best.isPresent() || best.get().hasFault() && reading.isPresent() && !reading.get().hasFault()) {
                best = reading;
            }
        }
        return best;
    }
}
