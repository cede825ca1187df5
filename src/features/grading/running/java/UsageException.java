/** A mistake in the command, which stops the recorder before the program runs. */
final class UsageException extends RuntimeException {

  static final int EXIT_CODE = 2;
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }
}
