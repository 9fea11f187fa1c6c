package sudoku;

/** Answers one question for the Backtracker: which cell comes next? An agent never sees the values being tried. */
interface Agent {
    /** SELECT-UNASSIGNED-VARIABLE. The assignment has at least one unassigned cell. */
    int selectUnassignedVariable(Assignment assignment);
}
