package sudoku.text;

import java.util.regex.Pattern;

/** What a comment is. It starts at "//", or at a "#" that begins a word, unless that is a cell or a symbol. */
final class Comments {
    /** What a spreadsheet puts in a cell whose formula fails, such as "#N/A" or "#DIV/0!". */
    static final String SHEET_ERROR = "#(N/A|DIV/0|NAME|NULL|NUM|REF|VALUE)[!?]?(?!\\w)";
    /** A mistyped 3: a # alone after a tab, or at the start of a row that has empty cells. */
    private static final String HASH_AS_A_CELL = "(?<=\t)#(\t|$)|^#(?=.*\t\t)[\t\\d]++$";
    private static final Pattern HASH = Pattern.compile("(?<!\\S)(?!" + SHEET_ERROR + "|" + HASH_AS_A_CELL + ")#");
    /** "#12 " or "# 12: " before a puzzle on one line is an id, and starts no comment. */
    private static final Pattern ID = Pattern.compile(
            "^\\s*+# ?\\d{1,9}[.):]?[\\s,;](?=[-._*?\\d]{15}|.{0,40}[-._*?\\w ,;\t\"]{80})");

    private Comments() { }

    static String strip(String text) {
        String code = before("//", text);
        return code.indexOf('#') < 0 ? code : HASH.split(ID.matcher(code).replaceFirst(""), 2)[0];
    }

    /** A declared symbol never starts a comment. */
    static String strip(String text, Alphabet alphabet) {
        if (alphabet.isSymbol("/")) {
            return before(" //", text);
        }
        return alphabet.isSymbol("#") ? before("//", text) : strip(text);
    }

    /** In a domain, a "#" beside a comma is a symbol. */
    static String stripFromDomain(String text) {
        boolean hashIsSymbol = text.contains("#,") || text.contains(",#") || text.contains(", #");
        return hashIsSymbol ? before("//", text) : strip(text);
    }

    private static String before(String marker, String text) {
        int at = text.indexOf(marker);
        return at < 0 ? text : text.substring(0, at);
    }
}
