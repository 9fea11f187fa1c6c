/**
 * The two assignments. Backtracking search: read Backtracker, Assignment, BruteForceAgent and MrvAgent. Graph
 * coloring: read ColoringMain, InterferenceGraph, Graph and GraphColorer. "Rule N" is in the backtracking handout.
 *
 * <p>A cell is one square of the grid. A unit is a row, a column or a box, and a cell's peers are the other cells
 * of its three units. A grid is an array of values with an entry for each cell, in reading order.
 *
 * <p>Threads may share a Puzzle, a Geometry, the two agents, and a Graph that has all its edges. Each thread needs
 * its own PuzzleReader, Tally, Backtracker and GraphColorer, and an Assignment belongs to one search.
 */
package sudoku;
