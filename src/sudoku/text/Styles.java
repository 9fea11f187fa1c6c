package sudoku.text;

/** Every style that is read, in the order in which they are tried. */
final class Styles {
    private static final Style SHEETS = new FirstOf(new SheetStyle(','), new SheetStyle(';'), new SheetStyle('\t'));
    private static final Style TYPED_ROWS = new FirstOf(new FrameStyle(), new TableStyle(), new PlainStyle());
    /** Those that have a line for each row and nothing else on it, and so may also stand beside labels. */
    private static final Style BARE_ROWS = new FirstOf(SHEETS, new TrimmedSheetStyle(), TYPED_ROWS);
    /** A line that ends in a label has lost no tabs. */
    private static final Style LABELLED_AFTER = LabelledStyle.after(new FirstOf(SHEETS, TYPED_ROWS));

    static final Style ALL = new FirstOf(
            new ListStyle(),
            new OneLineStyle(),
            new NestedListStyle(),
            new MarkdownStyle(),
            LabelledStyle.before(new FirstOf(BARE_ROWS, LABELLED_AFTER)),
            LABELLED_AFTER,
            BARE_ROWS);

    /** Straight after a header, the rows that it declares come before any other reading. */
    static final Style UNDER_HEADER = new FirstOf(new DeclaredStyle(), ALL);

    private Styles() { }
}
