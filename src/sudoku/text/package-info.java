/**
 * Turns text into grids, and refuses what it cannot read or could only guess at. It knows nothing of solving.
 * sudoku.HandoutReader takes its lines from a Lookahead, and has the first look at a file.
 *
 * <p>One line cannot tell whether "---------" is a ruler or an empty row, so this is a cheapest-path search. A Cut
 * splits a line into cells, which gives a Row. A Draft is the rows of one grid so far; they share a form (cut,
 * Alphabet, mark for a blank and Spacing). A Reading is one path: it keeps each line in its draft, skips it, or begins
 * a new draft, at a price in Costs. Readings with the same form and number of rows have the same future, so
 * ReadingSearch keeps only the cheapest (Viterbi's algorithm), and drops those far behind (a beam) to stay linear.
 * Proofreader then makes the Extent of each winning draft a Grid or a Fault, and Unread weighs the lines between.
 * A puzzle that ends too soon to be drafted is noticed by a row that has the form of the file's grids, or by
 * TruncatedLine and OpenList.
 *
 * <p>Start at GridReader. It reads what needs no search (Header, ListLine, OneLine) and gives ReadingSearch the rest.
 *
 * <p>Internal: this package is not an interface for other programs, and may change in any release.
 */
package sudoku.text;
