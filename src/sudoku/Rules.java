package sudoku;

import java.util.Optional;

/** Checks givens and solutions against the rules of Sudoku. No search uses this class, so it can judge them. */
final class Rules {
    private Rules() { }

    /** Describes the first two givens that are equal and share a unit. */
    static Optional<String> findClash(Puzzle puzzle) {
        Geometry geometry = puzzle.geometry;
        int[] seen = new int[geometry.units.length];
        for (int cell = 0; cell < geometry.cellCount; cell++) {
            int value = puzzle.given(cell);
            if (value == Puzzle.BLANK) {
                continue;
            }
            for (int unit : geometry.unitsOf[cell]) {
                if ((seen[unit] & 1 << value) != 0) {
                    return Optional.of("the givens " + geometry.cellName(geometry.find(value, unit, puzzle.givens()))
                            + " and " + geometry.cellName(cell) + " are both " + puzzle.symbols.get(value - 1)
                            + " in " + geometry.unitKind(unit) + " " + (unit % geometry.size + 1));
                }
                seen[unit] |= 1 << value;
            }
        }
        return Optional.empty();
    }

    /** Whether the grid keeps every given and has each value once in every unit. */
    static boolean isSolution(Puzzle puzzle, int[] grid) {
        for (int[] unit : puzzle.geometry.units) {
            if (!isSolved(unit, puzzle, grid)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSolved(int[] unit, Puzzle puzzle, int[] grid) {
        int seen = 0;
        int changed = 0;
        for (int cell : unit) {
            seen |= 1 << grid[cell];
            // The product is 0 just when the cell was blank or has kept its given.
            changed |= puzzle.given(cell) * (puzzle.given(cell) - grid[cell]);
        }
        return changed == 0 && seen == (2 << unit.length) - 2;
    }
}
