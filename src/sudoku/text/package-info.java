/**
 * Turns text into grids of symbols, with a warning where it had to guess and a fault where it cannot read. It knows
 * nothing of solving. The handouts' own formats do not come here; sudoku.HandoutReader has read them already.
 *
 * <pre>
 *   The driver       GridReader. Start there. PassedOver watches the lines that it skips.
 *   Lines            LineReader, Line; Rewritten shows them changed, Preview shows them to the strict reader
 *   Symbols          Header and Domain read what is declared into an Alphabet; UsualSymbols and Blanks
 *   The styles       Styles lists them. Each ...Style class has an example in its comment.
 *   Their helpers    Cells, Bars, Margins and RunTogether cut a line; Titles and Headings know what is no row
 *   Rows to grids    A style gives each line a Role, kept in JudgedLines. Stretch and Breaks find where a
 *                    grid's lines end, Cutter and RowChooser choose the rows among them, Doubts warns of a close
 *                    choice, and RowCount explains a failure.
 *   Results          A Reading holds Findings, each a Grid or a Fault, and warnings
 * </pre>
 *
 * <p>Internal: this package is not an interface for other programs, and may change in any release.
 */
package sudoku.text;
