package sudoku.text;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.text.Row.Kind;

/** Reads the grids that are written a row to a line, and hands them to Findings. */
final class BlockReader {
    /** How many lines choose a grid's style: those of a 9x9 with two rulers. */
    private static final int LINES_THAT_CHOOSE = 11;

    private final Lines lines;
    private final Findings findings;
    /** The style of the latest grid, if that left no doubt of its columns. */
    private Optional<Style> latestStyle = Optional.empty();

    BlockReader(Lines lines, Findings findings) {
        this.lines = lines;
        this.findings = findings;
    }

    /** If the line is a grid's anchor, decides that grid. */
    void read(int anchor, List<Alphabet> alphabets) {
        chooseStyle(anchor, alphabets).filter(BlockReader::canBegin).ifPresent(this::read);
    }

    private void read(Block block) {
        boolean hasASureAnchor = block.kind(block.anchor) == Kind.SURE;
        Optional<Placement> placement = Placement.find(block)
                .filter(found -> hasASureAnchor ? isMeantForAGrid(block, found.rows) : standsAlone(found));
        if (placement.isPresent()) {
            add(placement.get());
        } else if (hasASureAnchor) {
            readBroken(block);
        }
    }

    /** The latest grid's style is kept while it suits. Otherwise one that suits a whole grid, or has few misfits. */
    private Optional<Block> chooseStyle(int anchor, List<Alphabet> alphabets) {
        Optional<Block> kept = latestStyle.filter(style -> alphabets.contains(style.alphabet))
                .map(style -> new Block(lines, anchor, style))
                .filter(block -> block.kind(anchor).isRow() && block.misfits(block.size) == 0);
        if (kept.isPresent()) {
            return kept;
        }
        List<Block> blocks = Style.allFor(lines.get(anchor), alphabets).stream()
                .map(style -> new Block(lines, anchor, style)).collect(Collectors.toList());
        if (blocks.stream().noneMatch(BlockReader::canBegin)) {
            return Optional.empty();
        }
        return blocks.stream().min(Comparator.comparing((Block block) -> block.misfits(block.size) > 0)
                .thenComparingInt(block -> block.misfits(LINES_THAT_CHOOSE))
                .thenComparing(block -> block.row(anchor).givens.isEmpty()));
    }

    /** A grid with no sure row has the first of its doubtful ones for its anchor. */
    private static boolean canBegin(Block block) {
        Kind kind = block.kind(block.anchor);
        return kind == Kind.SURE || kind == Kind.DOUBTFUL && block.kind(block.anchor - 1) != Kind.DOUBTFUL;
    }

    /** A few stray lines can look like a damaged grid, so most of its rows must be whole, unless a header awaits it. */
    private boolean isMeantForAGrid(Block block, List<Integer> rows) {
        long whole = rows.stream().filter(at -> block.row(at).isWhole).limit(block.size).count();
        return 2 * whole > block.size || findings.isUnderHeader() && block.style.alphabet.isDeclared;
    }

    /** Doubtful lines alone are a grid if there are just enough. Spare rows need a header, or to be all there is. */
    private boolean standsAlone(Placement placement) {
        Block block = placement.block;
        int end = placement.end();
        if (placement.rows.stream().anyMatch(at -> block.kind(at) != Kind.DOUBTFUL)
                || !lines.pausesAt(end) && block.kind(end).isRow()) {
            return false;
        }
        return placement.rows.stream().anyMatch(block::isFilledRow) || findings.isUnderHeader()
                || findings.count == 0 && lines.get(end) == Line.END;
    }

    private void readBroken(Block block) {
        BrokenGrid broken = new BrokenGrid(block);
        if (!isMeantForAGrid(block, broken.wholeRows()) || broken.hasOnlyGuessedItsSize()) {
            return;
        }
        // After a refusal, the rest of the refused grid and the start of the next could pass for an irregular one.
        Optional<Placement> irregular = findings.isLatestARefusal ? Optional.empty() : broken.irregular();
        if (irregular.isPresent()) {
            add(irregular.get());
        } else {
            findings.refuse(broken.start, broken.end, broken.fault());
        }
    }

    private void add(Placement placement) {
        Style style = placement.block.style;
        for (int first = 0; first < placement.rows.size(); first += style.alphabet.size) {
            Proofreader proofreader = new Proofreader(placement, first, findings.isUnderHeader());
            findings.add(proofreader.start, proofreader.end, style.alphabet, () -> {
                // The grids of one sheet stand in the same columns, so only the first can have rivals.
                Grid grid = proofreader.read(latestStyle.equals(Optional.of(style)));
                latestStyle = grid.rivals.isEmpty() ? Optional.of(style) : Optional.empty();
                return grid;
            });
        }
    }
}
