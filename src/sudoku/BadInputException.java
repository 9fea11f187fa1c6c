package sudoku;

/** A fault in what the user gave. The message is written for that user. */
final class BadInputException extends Exception {
    private static final long serialVersionUID = 1L;

    BadInputException(String message) {
        super(message);
    }
}
