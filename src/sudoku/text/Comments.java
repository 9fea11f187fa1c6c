package sudoku.text;

/** What a comment is. It starts at "//", or at a "#" that begins a word, unless that is a cell or a symbol. */
final class Comments {
    /** A sheet's error, or a mistyped 3: a # alone after a tab, or at the start of a row that has empty cells. */
    private static final String CELL_WITH_HASH = Cells.SHEET_ERROR + "|(?<=\t)#(\t|$)|^#(?=.*\t\t)[\t\\d]++$";
    /** "# 1 # # 2", where # is a blank. */
    private static final String ROW_OF_HASHES = "#++[^#]++#.*";
    /** "#12 " or "# 12 " before a puzzle on one line. */
    private static final String ID = "(?s)\\s*# ?\\d{1,9}[.)]?[\\s,:;].*";

    private Comments() { }

    static String strip(String text) {
        String code = before("//", text);
        return code.indexOf('#') < 0 ? code : code.split("(?<!\\S)(?!" + CELL_WITH_HASH + ")#", 2)[0];
    }

    /** A declared symbol never starts a comment. */
    static String stripFromRow(String text, Alphabet alphabet) {
        if (alphabet.isSymbol("/")) {
            return before(" //", text);
        }
        return alphabet.isSymbol("#") ? before("//", text) : strip(text);
    }

    /** In a header, a "#" beside a comma is a symbol. */
    static String stripFromHeader(String text) {
        boolean hashIsSymbol = text.contains("#,") || text.contains(",#") || text.contains(", #");
        return hashIsSymbol ? before("//", text) : strip(text);
    }

    /** Whether the line has nothing outside a comment, and cannot be a row with # for its blanks. */
    static boolean hideAllOf(String text) {
        return strip(text).trim().isEmpty() && !text.matches(ROW_OF_HASHES);
    }

    /** Whether a line of a list has nothing outside a comment. There, a # before a number only marks an id. */
    static boolean hideListLine(String text) {
        return strip(text).trim().isEmpty() && !text.matches(ID);
    }

    private static String before(String marker, String text) {
        int at = text.indexOf(marker);
        return at < 0 ? text : text.substring(0, at);
    }
}
