package sudoku.text;

/** A grid, or the fault that stands in its place. */
interface Finding {
    Grid get() throws Fault;

    static Finding refusing(Fault fault) {
        return () -> {
            throw fault;
        };
    }
}
