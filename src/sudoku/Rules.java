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
        int size = puzzle.geometry.size;
        for (int cell = 0; cell < grid.length; cell++) {
            if (grid[cell] < 1 || grid[cell] > size
                    || puzzle.given(cell) != Puzzle.BLANK && puzzle.given(cell) != grid[cell]) {
                return false;
            }
        }
        for (int[] unit : puzzle.geometry.units) {
            int seen = 0;
            for (int cell : unit) {
                seen |= 1 << grid[cell];
            }
            if (Integer.bitCount(seen) != size) {
                return false;
            }
        }
        return true;
    }
}
