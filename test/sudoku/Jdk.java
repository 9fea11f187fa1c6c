package sudoku;

import static org.junit.Assert.assertEquals;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/** This JDK's java and javac, for what only a process or a program of its own can show. */
public final class Jdk {
    private Jdk() { }

    public static ProcessBuilder java(String... args) {
        List<String> command = new ArrayList<>(Arrays.asList(args));
        command.add(0, new File(System.getProperty("java.home"), "bin/java").getPath());
        ProcessBuilder java = new ProcessBuilder(command);
        // A JVM that finds one of these says "Picked up ..." on standard error, which the tests read.
        java.environment().keySet().removeAll(Arrays.asList("_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return java;
    }

    /** Compiles one class against the jar alone. Returns a class path on which it comes before the jar's classes. */
    public static String compile(File folder, String className, String source) throws IOException {
        Path file = new File(folder, className + ".java").toPath();
        Files.write(file, source.getBytes(StandardCharsets.US_ASCII));
        assertEquals(source, 0, ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-cp", "sudoku.jar", "-d", folder.getPath(), file.toString()));
        return folder + File.pathSeparator + "sudoku.jar";
    }

    public static BufferedReader reader(InputStream in) {
        return new BufferedReader(new InputStreamReader(in, StandardCharsets.ISO_8859_1));
    }

    public static String all(InputStream in) {
        return reader(in).lines().collect(Collectors.joining("\n"));
    }
}
