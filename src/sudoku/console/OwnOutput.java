package sudoku.console;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.util.HashMap;
import java.util.Map;

/** Keeps a run from solving what it writes itself, as "java -jar sudoku.jar . > results.txt" would for ever. */
final class OwnOutput {
    /** A lock there is in nobody's way. */
    private static final long PAST_ANY_END = Long.MAX_VALUE - 1;

    private final Map<File, Long> lengthsAtStart = new HashMap<>();

    /** Call it for each named file or folder before anything is written. */
    void measure(File named) {
        File[] contents = named.listFiles();
        for (File file : contents == null ? new File[] {named} : contents) {
            lengthsAtStart.put(file, file.length());
        }
    }

    /** A lone file is meant as input. PowerShell and tee write on our behalf, so there only its growth can tell. */
    boolean goesTo(File file) {
        boolean hasFilledUp = lengthAtStart(file) == 0 && file.length() > 0;
        return lengthsAtStart.size() > 1
                && (hasFilledUp || isOpenAs(FileDescriptor.out, file) || isOpenAs(FileDescriptor.err, file));
    }

    /** The file as far as it went at the start, so that the run ends whoever adds to it. */
    InputStream openAsItWas(File file) throws IOException {
        return new FilterInputStream(new FileInputStream(file)) {
            private long left = lengthAtStart(file);

            @Override
            public int read(byte[] bytes, int start, int length) throws IOException {
                int count = left == 0 ? -1 : super.read(bytes, start, (int) Math.min(length, left));
                left -= Math.max(count, 0);
                return count;
            }
        };
    }

    private long lengthAtStart(File file) {
        return lengthsAtStart.getOrDefault(file, 0L);
    }

    /**
     * Java cannot name the file behind a stream, but on every system it refuses to lock one file twice. Runs in one JVM
     * take turns here, or each would take the other's lock for that sign.
     */
    private static synchronized boolean isOpenAs(FileDescriptor output, File file) {
        try (FileLock lock = new FileOutputStream(output).getChannel().tryLock(PAST_ANY_END, 1, false);
                FileInputStream in = new FileInputStream(file)) {
            if (lock != null) {
                in.getChannel().tryLock(PAST_ANY_END, 1, true);
            }
            return false;
        } catch (OverlappingFileLockException e) {
            return true;
        } catch (IOException notAFile) {
            return false;
        }
    }
}
