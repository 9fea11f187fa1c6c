package sudoku.text;

/** Every style that is read, in the order in which they are tried. */
final class Styles {
    /** Those that have a line for each row and nothing else on it, and so may also stand beside labels. */
    private static final Style BARE_ROWS = new FirstOf(
            new SheetStyle(','),
            new SheetStyle(';'),
            new SheetStyle('\t'),
            new TrimmedSheetStyle(),
            new FrameStyle(),
            new TableStyle(),
            new PlainStyle());

    static final Style ALL = new FirstOf(
            new ListStyle(),
            new OneLineStyle(),
            new NestedListStyle(),
            new MarkdownStyle(),
            LabelledStyle.before(new FirstOf(BARE_ROWS, LabelledStyle.after(BARE_ROWS))),
            LabelledStyle.after(BARE_ROWS),
            BARE_ROWS);

    /** Straight after a header, the rows that it declares come before any other reading. */
    static final Style UNDER_HEADER = new FirstOf(new DeclaredStyle(), ALL);

    private Styles() { }
}
