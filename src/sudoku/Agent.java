package sudoku;

/** Answers one question for the Backtracker: which cell comes next? An agent has no say in which values are tried. */
@FunctionalInterface
public interface Agent {
    /** SELECT-UNASSIGNED-VARIABLE. The assignment has at least one unassigned cell, and the answer must be one. */
    int selectUnassignedVariable(Assignment assignment);
}
