/**
 * Turns text into grids, with a warning where it had to guess and a fault where it cannot read. It knows nothing of
 * solving. The handouts' own formats do not come here; sudoku.HandoutReader has read them already.
 *
 * <p>One line cannot tell whether "---------" is a ruler or an empty row, so the text is read by a cheapest-path
 * search. A Cut splits a line into cells, which gives a Row. A Draft is the rows of one grid so far; they share a
 * form, which is their cut, their Alphabet, their mark for a blank and their Spacing. A Reading is one path: it keeps
 * each line in its draft, skips it, or begins a new draft, and each choice has a price in Costs. Readings that reach
 * the same state (the same form and number of rows) have the same future, so ReadingSearch keeps only the cheapest.
 * That is Viterbi's algorithm; since it also drops readings that fall far behind (a beam), its time is linear.
 * Proofreader then makes each draft of the winner a Grid or a Fault.
 *
 * <p>Start at GridReader. It reads what needs no search (Header, ListLine, OneLine) and gives ReadingSearch the rest.
 *
 * <p>Internal: this package is not an interface for other programs, and may change in any release.
 */
package sudoku.text;
