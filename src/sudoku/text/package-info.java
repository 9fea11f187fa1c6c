/**
 * Turns text into grids, with a warning where it had to guess and a fault where it cannot read. It knows nothing of
 * solving. The handouts' own formats do not come here; sudoku.HandoutReader has read them already.
 *
 * <p>One line cannot tell whether "---------" is a ruler or an empty row, so reading is a shortest-path search. A Cut
 * splits a line into cells, which gives a Row. A Draft is the rows of one grid so far; they share a form, which is
 * their cut, their Alphabet, their mark for a blank and their Spacing. For each line a Path may keep it in its draft,
 * skip it, or begin a new draft, and each choice has a price in Costs. Paths that reach the same state (the same form
 * and number of rows) have the same future, so Search keeps only the cheapest, as uniform-cost search does. That is
 * Viterbi's algorithm; since it also drops paths that fall far behind (a beam), its time is linear. Givens that
 * clash have a price too, so Sudoku checks the guess. Verdict then makes each draft of the winner a Grid or a Fault.
 *
 * <p>Start at GridReader. It reads what needs no search (Header, ListLine, OneLine) and gives Search the rest.
 *
 * <p>Internal: this package is not an interface for other programs, and may change in any release.
 */
package sudoku.text;
