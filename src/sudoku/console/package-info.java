/**
 * Everything between Main and the solvers: it parses the options, opens the input, runs the chosen solvers within
 * their limits, asks the extension what they leave open, and prints the results in four formats. Start at Runner.
 *
 * <ul>
 * <li>Arguments: Options, UsageException and Limits. Solver and Format list what --solver and --format can name.
 * <li>Input: InputReader turns files, each Folder and standard input (PasteReminder) into NamedPuzzles. A Snapshot
 *     keeps it from reading the run's own output.
 * <li>Running: Runner, or ListRunner on all cores, runs a Search for each solver. (PlainLines is a short cut for a list
 *     of solvable 9x9s.) A search ends in a Result with an ExitStatus and perhaps a Stop, or in a Crash. A puzzle's
 *     Comparison holds the results, and gives the Verdict, if need be from the Extension. Tallies, a SelectionCounter
 *     and Progress watch the searches.
 * <li>Output: a View is the Report, a ProgramFormat or the window. Layout and Table lay text out, and Terminal writes
 *     it to an EncodedStream.
 * </ul>
 *
 * <p>Internal: this package is not an interface for other programs, and may change in any release.
 */
package sudoku.console;
