package sudoku.text;

/** Cuts a line into cells in the manner of one style, and says what the line seems to be. */
interface RowJudge {
    Row row(Line line, Alphabet alphabet);

    /** Leaves out the line's comment. A header may have declared "#" or "/" a symbol, and then a whole row wins. */
    default Row rowBeforeComment(Line line, Alphabet alphabet) {
        Line bare = line.withoutComment();
        if (bare == line) {
            return row(line, alphabet);
        }
        String declared = String.join("", alphabet.declared);
        Row withSlashes = row(line, alphabet);
        if (declared.contains("/") && withSlashes.couldBeARow()) {
            return withSlashes;
        }
        Row withHashes = row(line.withoutSlashComment(), alphabet);
        if (declared.contains("#") && withHashes.couldBeARow()) {
            return withHashes;
        }
        return bare.text.isEmpty() ? Row.noCells(bare) : row(bare, alphabet);
    }
}
