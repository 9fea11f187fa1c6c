/**
 * The command line: its options, running the chosen solvers, and the four output formats. Start at Runner.
 *
 * <ul>
 * <li>Arguments: Options, UsageException, and Solver, which lists what --solver can name.
 * <li>Input: InputReader turns files, each Folder and standard input (PasteReminder) into NamedPuzzles.
 * <li>Running: Runner, or ListRunner on all cores, makes a Comparison for each puzzle, unless PlainLines can do. That
 *     holds the Verdict, and runs a Search for each solver, which ends in a Result with an ExitStatus, or in a Crash.
 *     LimitedTally, TracingTally, SelectionCounter and Progress watch the searches.
 * <li>Output: a View is the Report, a ProgramFormat or the window. Layout and Table lay text out, and Terminal writes
 *     it to an EncodedStream.
 * </ul>
 *
 * <p>Internal: this package is not an interface for other programs, and may change in any release.
 */
package sudoku.console;
