package sudoku;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;
import org.junit.runner.notification.Failure;

/** Runs every class under test whose name ends in Test. The working directory is the project's folder. */
final class AllTests {
    private AllTests() { }

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Path root = Paths.get("test");
        List<Class<?>> classes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (String file : files.map(path -> root.relativize(path).toString()).sorted().toArray(String[]::new)) {
                if (file.endsWith("Test.java")) {
                    classes.add(Class.forName(file.replace(".java", "").replace(File.separatorChar, '.')));
                }
            }
        }
        int passed = 0;
        int failed = 0;
        int skipped = 0;
        for (Class<?> tests : classes) {
            Result result = new JUnitCore().run(tests);
            report(tests, result);
            passed += result.getRunCount() - result.getFailureCount() - result.getAssumptionFailureCount();
            failed += result.getFailureCount();
            skipped += result.getAssumptionFailureCount();
        }
        String skippedIfAny = skipped > 0 ? ", " + skipped + " skipped" : "";
        System.out.println(passed + " passed, " + failed + " failed" + skippedIfAny);
        System.exit(failed == 0 && passed > 0 ? 0 : 1);
    }

    /** Each class is reported as it ends, so that a slow run does not look like a hang. */
    private static void report(Class<?> tests, Result result) {
        System.out.printf("%-6s %-36s %4d tests%n", result.wasSuccessful() ? "ok" : "FAILED", tests.getName(),
                result.getRunCount());
        for (Failure failure : result.getFailures()) {
            System.out.println("FAILED " + failure.getTestHeader() + System.lineSeparator()
                    + failure.getTrimmedTrace());
        }
    }
}
