package sudoku.console;

/** How many solutions a puzzle has, and who says so. */
public enum Verdict {
    NONE_BY_SEARCH("0", "The puzzle has no solution, as a search that finished has shown."),
    NONE("0", Verdict.HEADING + "the puzzle has no solution."),
    ONE("1", Verdict.HEADING + "the puzzle has exactly one solution."),
    MANY("many", Verdict.HEADING + "the puzzle has more than one solution."),
    UNKNOWN("unknown", Verdict.HEADING + "the number of solutions is unknown.");

    /** Rule 6 forbids propagation in the agents, so the extension's verdict is never shown without this. */
    static final String HEADING = "Extension, not used by the agents: ";

    final String sentence;
    final String count;

    Verdict(String count, String sentence) {
        this.count = count;
        this.sentence = sentence;
    }

    public boolean isUnsolvable() {
        return this == NONE || this == NONE_BY_SEARCH;
    }
}
