package sudoku;

import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.Test;

/** What README.txt and DISCUSSION.txt quote from the program. Discussion checks the tables. */
public class DocumentsTest {
    private static String read(String file) throws IOException {
        return new String(Files.readAllBytes(Paths.get(file)), StandardCharsets.ISO_8859_1);
    }

    private static String solution(Solver solver, String name) {
        return Samples.line(Samples.solve(solver, Samples.file(name)).solution, Alphabet.DIGITS);
    }

    @Test
    public void bothArePlainAsciiWithinEightyColumnsAndCrlf() throws IOException {
        for (String file : new String[] {"README.txt", "DISCUSSION.txt"}) {
            for (String line : read(file).split("\r\n")) {
                assertTrue(file + ": " + line, line.matches("[ -~]{0,80}"));
            }
        }
    }

    /** A line of "..." in the sample stands for lines left out. */
    @Test
    public void theSampleRunIsReal() throws IOException {
        Matcher sample = Pattern.compile("(?s)  > java -jar sudoku.jar (\\S+)\r\n(.*?)\r\n\r\n\\S")
                .matcher(read("README.txt"));
        assertTrue(sample.find());
        String quoted = sample.group(2).replace("\r", "").replaceAll("(?m)^  ", "").replaceAll("[\\d,]+ ms", "ms");
        String printed = Run.of("", sample.group(1)).out.replace('\\', '/').replaceAll("[\\d,]+ ms", "ms");
        assertTrue(printed, printed.matches(Pattern.quote(quoted + "\n").replace("\n...\n", "\n\\E(?s:.*)\\Q")));
    }

    @Test
    public void theQuotedSolutionsAreReal() throws IOException {
        String massey = solution(Solver.COLOR, "03-massey");
        assertTrue(read("README.txt").replaceAll("\\s", "").contains(massey));
        String discussion = read("DISCUSSION.txt").replaceAll("[\\s/]", "");
        assertTrue(discussion.contains(massey));
        for (Solver agent : new Solver[] {Solver.BRUTE, Solver.MRV}) {
            assertTrue(discussion.contains("begins" + solution(agent, "08-norvig-hard1").substring(0, 3)));
        }
    }

    @Test
    public void everyMethodThatTheReadmeNamesExists() throws IOException {
        Matcher name = Pattern.compile("\\b([A-Z][a-z]\\w+)\\.(?!java|txt)([a-z]\\w+)").matcher(read("README.txt"));
        int found = 0;
        for (; name.find(); found++) {
            assertTrue(name.group(), read("src/sudoku/" + name.group(1) + ".java").contains(" " + name.group(2) + "("));
        }
        assertTrue("the table of the rubric is there", found >= 10);
    }
}
