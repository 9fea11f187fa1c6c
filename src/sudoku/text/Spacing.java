package sudoku.text;

/** Where a grid has gaps, which are rulers, empty lines or spare rows. */
enum Spacing {
    NONE(0), BETWEEN_BANDS(Costs.SPACED), UNDER_EVERY_ROW(Costs.SPACED), UNDER_TOP_ROW(Costs.TABLE_HEADING);

    final int cost;

    Spacing(int cost) {
        this.cost = cost;
    }

    boolean hasGapAfter(int rowCount, Alphabet alphabet) {
        return this == UNDER_EVERY_ROW || this == BETWEEN_BANDS && rowCount % alphabet.boxHeight == 0
                || this == UNDER_TOP_ROW && rowCount == 1;
    }
}
