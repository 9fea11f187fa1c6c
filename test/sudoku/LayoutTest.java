package sudoku;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.Before;
import org.junit.Test;

/** Which class may use which, judged by the names in the jar's class files. A nested class counts as its owner. */
public class LayoutTest {
    private static final Pattern CLASS_NAME = Pattern.compile("(sudoku|java/awt|javax/swing)/([a-z]+/)?[A-Z][a-zA-Z]*");

    private final Map<String, Set<String>> uses = new TreeMap<>();

    @Before
    public void readTheJar() throws IOException {
        try (ZipFile jar = new ZipFile("sudoku.jar")) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                Matcher owner = CLASS_NAME.matcher(entry.getName());
                if (owner.lookingAt()) {
                    Set<String> used = uses.computeIfAbsent(owner.group(), name -> new TreeSet<>());
                    for (Matcher name = CLASS_NAME.matcher(Jdk.all(jar.getInputStream(entry))); name.find();) {
                        used.add(name.group());
                    }
                    used.remove(owner.group());
                }
            }
        }
    }

    private Set<String> usersOf(String used) {
        return uses.keySet().stream().filter(user -> uses.get(user).stream().anyMatch(name -> name.matches(used)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private void assertOnly(String users, String used) {
        assertFalse(usersOf(used).isEmpty());
        usersOf(used).forEach(user -> assertTrue(user + " uses " + used, user.matches(users)));
    }

    @Test
    public void inPackageSudokuOnlyMainAndPuzzleReaderUseASubPackage() {
        assertOnly("sudoku/(Main|PuzzleReader|\\w+/\\w+)", "sudoku/\\w+/\\w+");
    }

    @Test
    public void eachSubPackageHasItsOwnUsers() {
        assertOnly("sudoku/(PuzzleReader|text/\\w+)", "sudoku/text/\\w+");
        assertOnly("sudoku/(fast|console)/\\w+", "sudoku/fast/\\w+");
        assertOnly("sudoku/(Main|(console|window)/\\w+)", "sudoku/console/\\w+");
        assertOnly("sudoku/(Main|window/\\w+)", "sudoku/window/\\w+");
        assertOnly("sudoku/window/\\w+", "javax?/.*");
    }

    @Test
    public void theColoringHomeworkNeedsNoSubPackage() {
        Set<String> needed = new TreeSet<>(Collections.singleton("sudoku/ColoringMain"));
        for (int round = 0; round < uses.size(); round++) {
            new TreeSet<>(needed).forEach(name -> needed.addAll(uses.get(name)));
        }
        assertTrue(needed.contains("sudoku/GraphColorer"));
        needed.forEach(name -> assertTrue(name, name.matches("sudoku/\\w+")));
    }

    @Test
    public void textKnowsNothingOfSolving() {
        assertOnly("sudoku/(?!text/).*", "sudoku/\\w+");
    }

    /** Classes that use none of the others are taken away until only those in or above a cycle are left. */
    @Test
    public void noClassesFormACycle() {
        Set<String> left = new TreeSet<>(uses.keySet());
        assertTrue(left.contains("sudoku/Main"));
        for (int round = 0; round < uses.size(); round++) {
            left.removeIf(name -> Collections.disjoint(uses.get(name), left));
        }
        assertEquals(Collections.emptySet(), left);
    }
}
