package sudoku.console;

import static org.junit.Assert.assertEquals;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.Test;
import sudoku.Run;
import sudoku.Samples;

/** A run that has a second view, as with --window. A printer stands in for the window, so no display is needed. */
public class RunnerTest {
    private static Terminal printingTo(ByteArrayOutputStream bytes) {
        EncodedStream stream = new EncodedStream(bytes, StandardCharsets.UTF_8);
        return new Terminal(Run.stream(Samples.WIKIPEDIA + "\n"), stream, stream, false);
    }

    @Test
    public void bothViewsGetTheAnswerInAFormatOfAnswersAlone() throws UsageException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        Terminal window = printingTo(shown);
        Options options = new Options("--format", "grid", "-");
        Runner.solveAndPrint(options.files, options, printingTo(printed), new ProgramFormat.Line(window));
        window.flush();
        assertEquals(Samples.rows(Samples.SOLUTION, "\n"), printed.toString());
        assertEquals(Samples.SOLUTION, shown.toString().trim());
    }
}
