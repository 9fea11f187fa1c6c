package sudoku.window;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.io.File;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import sudoku.Run;
import sudoku.console.EncodedStream;
import sudoku.console.Runner;
import sudoku.console.Terminal;

/** Starts the program, and uses its windows as a person would. */
final class Screen {
    private Screen() { }

    static CompletableFuture<Run> start(String input, String args) {
        return CompletableFuture.supplyAsync(() -> Run.of(input, args), job -> new Thread(job).start());
    }

    /** With a standard output that the test controls, and no input. Gives the exit status. */
    static CompletableFuture<Integer> start(OutputStream out, OutputStream err, String args) {
        Terminal terminal = new Terminal(Run.stream(""), new EncodedStream(out, StandardCharsets.UTF_8),
                new EncodedStream(err, StandardCharsets.UTF_8), false);
        return CompletableFuture.supplyAsync(() -> Run.status(terminal, args.split(" ")),
            job -> new Thread(job).start());
    }

    static <T> T onEventThread(Supplier<T> job) {
        return CompletableFuture.supplyAsync(job, EventQueue::invokeLater).join();
    }

    private static Stream<Component> tree(Component root) {
        Stream<Component> children = root instanceof Container ? Arrays.stream(((Container) root).getComponents())
                : Stream.empty();
        return Stream.concat(Stream.of(root), children.flatMap(Screen::tree));
    }

    static <T> T await(Class<T> type, Predicate<T> condition) throws InterruptedException {
        while (true) {
            T found = onEventThread(() -> Arrays.stream(Window.getWindows()).flatMap(Screen::tree)
                    .filter(Component::isShowing).filter(type::isInstance).map(type::cast).filter(condition).findAny()
                    .orElse(null));
            if (found != null) {
                return found;
            }
            Thread.sleep(20);
        }
    }

    static void choose(String... names) throws InterruptedException {
        JFileChooser chooser = await(JFileChooser.class, Objects::nonNull);
        EventQueue.invokeLater(() -> {
            chooser.setSelectedFiles(Arrays.stream(names).map(name -> new File("puzzles", name)).toArray(File[]::new));
            chooser.approveSelection();
        });
    }

    static <T> T close(CompletableFuture<T> run) throws InterruptedException {
        JFrame frame = await(JFrame.class, Objects::nonNull);
        EventQueue.invokeLater(() -> frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING)));
        return run.join();
    }

    /** The last result is drawn just before the run ends, and closing in between would count as stopping it. */
    static <T> T closeWhenDone(CompletableFuture<T> run) throws InterruptedException {
        while (Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream)
                .anyMatch(call -> call.getClassName().equals(Runner.class.getName()))) {
            Thread.sleep(20);
        }
        return close(run);
    }
}
