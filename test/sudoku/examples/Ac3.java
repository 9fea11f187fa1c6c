package sudoku.examples;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.function.IntUnaryOperator;
import sudoku.Geometry;
import sudoku.Puzzle;

/** AC-3 (Figure 6.3) for the constraint that peers differ. In domains[cell], bit v is set while value v is left. */
final class Ac3 {
    private final int[][] peers;
    private final int allValues;

    Ac3(Geometry geometry) {
        peers = new int[geometry.cellCount()][];
        Arrays.setAll(peers, geometry::peers);
        // Bits 1 to size.
        allValues = only(geometry.size() + 1) - only(1);
    }

    /** The domain that has just this value. */
    static int only(int value) {
        return 1 << value;
    }

    static boolean noneIsEmpty(int[] domains) {
        return Arrays.stream(domains).noneMatch(domain -> domain == 0);
    }

    /** The arc-consistent domains of a grid, given each cell's value or Puzzle.BLANK. */
    int[] domainsFor(IntUnaryOperator valueOf) {
        int[] domains = new int[peers.length];
        for (int cell = 0; cell < domains.length; cell++) {
            int value = valueOf.applyAsInt(cell);
            domains[cell] = value == Puzzle.BLANK ? allValues : only(value);
        }
        for (int cell = 0; cell < domains.length; cell++) {
            narrow(domains, cell);
        }
        return domains;
    }

    /** Revises the arcs that end at a changed cell, and then those that end at each cell which that changes. */
    void narrow(int[] domains, int changed) {
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(changed);
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int peer : peers[cell]) {
                if (revise(domains, peer, cell)) {
                    queue.add(peer);
                }
            }
        }
    }

    /** REVISE. A value lacks support only if it is the other cell's last. Returns whether one was removed. */
    private static boolean revise(int[] domains, int cell, int other) {
        if (Integer.bitCount(domains[other]) != 1 || (domains[cell] & domains[other]) == 0) {
            return false;
        }
        domains[cell] &= ~domains[other];
        return true;
    }
}
