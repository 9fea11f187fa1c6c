package sudoku;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.runner.JUnitCore;
import org.junit.runner.notification.Failure;

/** Runs every class in test/sudoku whose name ends in Test. The working directory is the project's folder. */
final class AllTests {
    private AllTests() { }

    public static void main(String[] args) throws ClassNotFoundException {
        String[] files = new File("test/sudoku").list((folder, name) -> name.endsWith("Test.java"));
        Arrays.sort(files);
        List<Class<?>> classes = new ArrayList<>();
        for (String file : files) {
            classes.add(Class.forName("sudoku." + file.replace(".java", "")));
        }
        org.junit.runner.Result result = new JUnitCore().run(classes.toArray(new Class<?>[0]));
        for (Failure failure : result.getFailures()) {
            System.out.println("FAILED " + failure.getTestHeader() + System.lineSeparator()
                    + failure.getTrimmedTrace());
        }
        int failed = result.getFailureCount();
        int skipped = result.getAssumptionFailureCount();
        System.out.println((result.getRunCount() - failed - skipped) + " passed, " + failed + " failed"
                + (skipped > 0 ? ", " + skipped + " skipped" : ""));
        System.exit(failed == 0 && result.getRunCount() > 0 ? 0 : 1);
    }
}
