package sudoku.console;

/** Shows a run as it goes. */
public interface View {
    void refused(String name, String reason);

    default void skippedEmpty(String name) { }

    void began(Comparison comparison);

    default void solving(Comparison comparison, Solver solver) { }

    void finished(Comparison comparison, Result result);

    default void ended(Comparison comparison) { }

    default void allEnded() { }
}
