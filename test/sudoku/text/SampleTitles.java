package sudoku.text;

/** Lines that people put above or under a grid. */
final class SampleTitles {
    static final String[] ALL = {
        "Grid 01", "Puzzle 3 (easy)", "*** Easy ***", "--- Puzzle 12 ---", "No. 7", "9x9", "16 x 16", "Challenge",
        "2014-06-05", "Created 2014-06-05 10:30", "# 1 2 3 4 5", "[Puzzle]", "1", "17.", "1234", "sudoku_01.txt",
        "A hard one, from a magazine", "Hexadecimal grid 01", "int[][] board = {", "EASY 1234", "12/25/2026",
        "25.12.2026 10:30", "25.1.1999", "20261226", "2026-12-26T10:30:00Z", "5 June 2014", "No. 12345",
        "CS 584/684 Homework 4", "CS 584", "2.6/1.2/1.2", "ED=11.9/1.2/1.2", "SE 7.2", "2.6 1.2 1.2", "Rating: 4.5/5",
        "Evil Puzzle 7,351,234,567", "7,351,234,567", "1 of 50", "1/50", "Level 3 - 28 clues", "*** 3 ***", "- 7 -",
        "(c) 2014-2026", "00:12:34", "0.003 s", "12.345 s", "100%", "v1.2.3", "ISBN 978-0-13-604259-4", "p. 215",
        "4.5 *", "Game 123456789", "Time: 0.0023150444030761719 s",
        "http://example.org/?level=4&id=1234567890", "01.txt (9x9, 30 givens)", "2026-12-26.txt (9x9, 30 givens)",
        "123456789.txt (9x9, 30 givens)", "239 assignments attempted, 51 placed, 1 ms", "mrv  239  51  0  51  0  0",
        "Clues: 30\nSingles: 51\nHidden singles: 0\nPairs: 0\nTriples: 0\nBoxes: 0\nGuesses: 0\nTime: 0.002\nDepth: 1",
        "N=9\nP=3\nQ=3", "9x9\n3x3", "Name: _________\nDate: _________\nClass: _________",
        "Your name _ _ _ _ _\nDate .........\nScore: _________", "54.669\n69.044\n12.345",
        "Solving puzzle 12...",
    };

    private SampleTitles() { }
}
