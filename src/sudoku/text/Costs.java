package sudoku.text;

/** What each step of a reading costs. The less likely it is that a file's author meant it, the more. */
final class Costs {
    // Keeping a line for a row, or skipping it.
    static final int KEEP_EMPTY = 1;        // "---------" may be a ruler, and ",,,,,,,," a sheet's spare row.
    static final int KEEP_EMPTY_LINE = 4;   // An empty line is seldom a row whose tabs an editor has trimmed.
    static final int KEEP_NUMBER = 1;       // "7,,,,,,,," may be a puzzle's number.
    static final int SKIP_NUMBER = 2;       // "7,,,,,,,," is more often a row with one given.
    static final int KEEP_HEADING = 3;      // Few real rows count up or look like a date.
    static final int KEEP_COPY = 5;         // A row just like the one above it was most likely typed twice.
    static final int KEEP_DAMAGED = 7;      // "53..7..." is one slip from a row, and makes its grid faulty.
    static final int SKIP_DAMAGED = 8;      // "53..7..." is better refused with its grid than passed over.
    static final int SKIP_NOTE = 14;        // Titles stand between grids, not inside them. One of any length pays once.
    static final int KEEP_MISCOUNTED = 15;  // Eight dashes are a row only in a grid that would be short without it.
    static final int SKIP_SPARE_ROW = 2;    // ",,,,,,,," inside a sheet's grid is more likely one of its rows.
    static final int SPARE_ABOVE_NOTE = 1;  // ",,,,,,,," above a note is more likely there to set the note off.
    static final int SKIP_OWN_MARKS = 30;   // Nobody draws a ruler that looks just like a row.
    static final int SKIP_SURE = 40;        // To lose a row is worse than any fault.

    // The form of a grid, and its place among others.
    static final int UNDECLARED = 3;        // An alphabet that no header declares loses by more than a close call.
    static final int ODD_FORM = 2;          // Each of a size other than 9, labels, margins and spacers is uncommon.
    static final int TRIMMED = 3;           // Any line with one digit or none could be a row that lost its tabs.
    static final int SPACED = 1;            // Gaps prove themselves by falling in the right places.
    static final int TABLE_HEADING = 3;     // The line above a Markdown table's ruler is seldom its top row.
    static final int MIXED_MARKS = 6;       // People keep to one mark for blanks.
    static final int UNEVEN = 5;            // A gap where none is due is a slip.
    static final int ODD_GAP = 20;          // A gap with more or fewer empty lines than the others parts two grids.
    static final int ADJOINING = 3;         // Most people leave something between two grids.
    static final int CLASH = 3;             // Givens seldom clash, unless the rows of two grids have been mixed.
    static final int SPLICED = 60;          // An uneven grid that touches another has most likely borrowed a row.
    static final int NO_GRID = 22;          // A file or a header with no grid is less likely than nine empty rows.
    static final int MISCOUNTED = 25;       // A grid with a row too many or too few is less likely than no grid.
    static final int BROKEN_OFF = 22;       // A few rows that stand apart are one slip, however many they are.
    static final int ANOTHER_LOST = 5;      // Each further lost row costs, lest a short grid give the next one a band.
    static final int JOINED = 10;           // A short grid's stray line may be two joined rows, and earns this refund.

    // Leads of one reading over another.
    static final int CLOSE_CALL = 2;        // A rival this near differs by a doubtful row or two: a refusal.
    static final int CLEAR_LEAD = 10;       // At an empty line such a lead is final, so that a pipe gets its answer.
    static final int BEAM = 45;             // Readings further behind are dropped. One sure row skipped is not so far.

    private Costs() { }
}
