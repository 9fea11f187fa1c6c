package sudoku.text;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Runs each file of the tables, which are the classes named ...Files, as a case of its own. */
@RunWith(Parameterized.class)
public class GridReaderTest {
    private final byte[] file;
    private final String[] expected;

    public GridReaderTest(String name, byte[] file, String[] expected) {
        this.file = file;
        this.expected = expected;
    }

    @Parameterized.Parameters(name = "{0}")
    public static List<Object[]> cases() {
        List<Object[]> cases = new ArrayList<>(OrdinaryFiles.cases());
        cases.addAll(SizedFiles.cases());
        cases.addAll(FaultyFiles.cases());
        cases.addAll(DoubtfulFiles.cases());
        cases.addAll(SlipFiles.cases());
        cases.addAll(SilentLossFiles.cases());
        return cases;
    }

    @Test
    public void gives() {
        List<String> found = Found.of(file);
        assertEquals(found.toString(), expected.length, found.size());
        for (int i = 0; i < expected.length; i++) {
            if (expected[i].startsWith("!")) {
                String pattern = "(?s)!.*(" + expected[i].substring(1) + ").*";
                assertTrue(found.toString(), found.get(i).matches(pattern));
            } else {
                assertEquals(expected[i], found.get(i));
            }
        }
    }
}
