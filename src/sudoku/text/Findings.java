package sudoku.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/** What has been decided, in the file's order: grids and refusals. The lines between them become leftovers. */
final class Findings {
    /** A grid, or the refusal that stands in its place. */
    interface Finding {
        Grid get() throws Fault;
    }

    final Queue<Finding> waiting = new ArrayDeque<>();
    long count;
    /** The index of the first line that is still undecided. */
    int firstUndecided;
    /** The alphabet of the latest sound header. */
    Optional<Alphabet> declared = Optional.empty();
    boolean isLatestOnOneLine;
    boolean isLatestARefusal;
    private final Lines lines;
    /** A bit for each character that the file's grids have for a blank. */
    private final BitSet marks = new BitSet();
    /** The latest header, until its grid has come. */
    private Optional<Header> header = Optional.empty();
    private Leftovers leftovers = new Leftovers();

    Findings(Lines lines) {
        this.lines = lines;
    }

    boolean isUnderHeader() {
        return header.isPresent();
    }

    /** A header's alphabet holds for the later grids that fit it, so it comes first. */
    List<Alphabet> alphabets() {
        List<Alphabet> alphabets = new ArrayList<>(Alphabet.USUAL);
        declared.ifPresent(own -> alphabets.add(0, own));
        return alphabets;
    }

    /** Whether the file's grids have this mark for a blank. Before the first grid, any may be theirs. */
    boolean isOwnMark(String mark) {
        return marks.isEmpty() || marks.get(Grid.markOf(mark));
    }

    /** Counts a grid that has gone straight to the caller. */
    void saw(char mark) {
        count++;
        marks.set(mark);
    }

    void begin(int start, Header next) {
        finish(start);
        firstUndecided = next.end;
        header = Optional.of(next);
        declared = next.alphabet.isPresent() ? next.alphabet : declared;
    }

    /** Decides the lines from start to end. A grid that does not fit the header above it is refused. */
    void add(int start, int end, Alphabet alphabet, Finding finding) {
        try {
            Grid grid = finding.get();
            marks.set(grid.mark);
            judgeLeftovers(start);
            if (header.isPresent() && !header.get().allows(alphabet)) {
                throw header.get().lacksItsRows();
            }
            header.ifPresent(own -> grid.lineNumber = own.line.number);
            queue(() -> grid);
            isLatestARefusal = false;
        } catch (Fault fault) {
            refuse(start, end, fault);
        }
        firstUndecided = end;
        isLatestOnOneLine = end == start + 1;
    }

    void refuse(int start, int end, Fault fault) {
        judgeLeftovers(start);
        queue(fault.covering(lines.get(start).number, lines.get(end - 1).number));
        firstUndecided = end;
    }

    /** Decides all lines before this one, and refuses a header that has got no grid. */
    void finish(int end) {
        judgeLeftovers(end);
        header.ifPresent(unused -> queue(unused.lacksItsRows()));
    }

    /** Makes leftovers of the undecided lines before this one. */
    void passOver(int end) {
        for (; firstUndecided < end; firstUndecided++) {
            Line line = lines.get(firstUndecided);
            if (!Titles.isEmpty(line.text)) {
                Suspect suspect = new Suspect(line, alphabets());
                // In a list, each line that breaks off gets its own refusal, so that the answers keep in step.
                if (isLatestOnOneLine && suspect.beginsAPuzzle(this::isOwnMark)) {
                    judgeLeftovers(firstUndecided);
                    queue(suspect.brokenOff());
                } else {
                    leftovers.add(suspect);
                }
            }
        }
    }

    private void judgeLeftovers(int end) {
        passOver(end);
        leftovers.fault(this::isOwnMark).ifPresent(this::queue);
        leftovers = new Leftovers();
    }

    /** A refusal under a header stands for the header too. If that is faulty, its own fault is the first. */
    void queue(Fault fault) {
        Fault first = header.map(own -> own.fault.orElse(fault).covering(own.line.number, fault.last)).orElse(fault);
        queue(() -> {
            throw first;
        });
        isLatestARefusal = true;
    }

    private void queue(Finding finding) {
        waiting.add(finding);
        header = Optional.empty();
        count++;
    }
}
