/**
 * Turns text into grids, and refuses what it cannot read or could only guess at. It knows nothing of solving.
 *
 * <p>The rules, and the class that applies each:
 * <ol>
 * <li>A line is a puzzle on one line, the start of a header, a row of a grid, or a leftover (GridReader).
 * <li>A grid's rows share a Style: the one that suits its first lines best (BlockReader).
 * <li>The rows make whole grids, with no gap or with the same gap under each band. A doubtful line is a row only where
 *     the grid needs one, and if the grid could then slide up or down it is refused (Placement).
 * <li>Any other rows are refused together, unless a stray gap is all that is wrong with them (BrokenGrid).
 * <li>A grid with a damaged row, or with two readings, is refused (Proofreader).
 * <li>Givens that clash are refused if the layout is in doubt, or if tall boxes would fit (sudoku.PuzzleReader).
 * <li>Leftovers are passed over, unless they could hold a puzzle (Leftovers).
 * </ol>
 *
 * <p>A mark stands for a blank. A band is the rows of one row of boxes, and a gap is an empty line or a ruler. A sheet
 * is saved from a spreadsheet, and its spare rows and columns are empty. Row.Kind has an example of a sure, a doubtful
 * and a damaged row. A Block is the lines around a grid's first sure row, which is called its anchor.
 *
 * <p>Internal: this package is not an interface for other programs, and may change in any release.
 */
package sudoku.text;
