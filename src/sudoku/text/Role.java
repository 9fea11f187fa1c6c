package sudoku.text;

/** What a style takes a line for. Where one line alone cannot tell, Cutter decides by what makes whole grids. */
enum Role {
    /** Certainly a row. */
    SURE,
    /** Certainly a row, but its symbols are run together so that it can be cut in two ways. */
    AMBIGUOUS,
    /** ",,,,,,,," is an empty row, or is there for spacing. */
    EMPTY,
    /** "--- --- ---" is an empty row or a ruler, by how the other rows write a blank; see JudgedLines. */
    STROKES,
    /** "1 2 3 4 5 6 7 8 9" or "25.6.1987" is a heading or a title, unless a grid needs it. */
    CAPTION,
    /** "7,,,,,,,," is a row, or the puzzle's number. To pass it over is a guess. */
    NUMBER,
    /** Most likely no row. To take it for a grid's first or last is a guess. */
    SUSPECT,
    /** Nearly a row: a cell short or long, or with a mistyped cell. */
    DAMAGED,
    /** Words, or anything else that is far from being a row. */
    NOTE,
    /** A drawn line. */
    RULER,
    /** An empty line or a comment. */
    GAP;

    boolean isCertain() {
        return this == SURE || this == AMBIGUOUS;
    }

    /** Whether it may stand between a grid's rows without being one. */
    boolean isSpacing() {
        return this == RULER || this == GAP;
    }

    /** Whether to leave it out could lose a row that has givens. */
    boolean isWorthAWarning() {
        return isUnreadable() || this == NUMBER;
    }

    boolean isUnreadable() {
        return this == DAMAGED || this == NOTE;
    }
}
