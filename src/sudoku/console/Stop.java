package sudoku.console;

/** Why a search ended before it had an answer. */
enum Stop {
    INTERRUPTED("before the search could finish"),
    GIVEN_LIMIT("at the --limit given"),
    LARGE_GRID("at the default limit " + Limits.LARGE + " (see --limit)"),
    REFUTED_BY_EXTENSION("at the default limit (see --limit): the extension finds no solution"),
    REFUTED_BY_SEARCH("at the default limit (see --limit): another search finds no solution");

    /** The words that follow "Stopped". */
    final String words;

    Stop(String words) {
        this.words = words;
    }
}
