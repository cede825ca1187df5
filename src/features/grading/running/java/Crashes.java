import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Scanner;

/** Reports an error that the program did not catch. */
final class Crashes {

  private Crashes() {}

  static Throwable unwrap(Throwable error) {
    boolean isWrapper = error instanceof ExceptionInInitializerError && error.getCause() != null;
    return isWrapper ? error.getCause() : error;
  }

  static Ending describe(Throwable error, ProgramLoader loader, boolean isInputUsedUp) {
    StackTraceElement[] stack = error.getStackTrace();
    int line = loader.findLine(stack);
    if (error instanceof OutOfMemoryError) return new Ending("memory", line, null);
    if (error instanceof StackOverflowError) {
      return new Ending("exception", findCommonest(loader.listLines(stack)), "StackOverflowError");
    }
    if (isInputUsedUp && isForMissingInput(error)) {
      return new Ending("unsupported", line, "it asks for more input than it was given");
    }
    return new Ending("exception", line, Values.describeError(error));
  }

  /** Takes the recorder's own calls out of a stack trace, so that it reads as it would in java. */
  static void trimStackTrace(Throwable error, ProgramLoader loader) {
    List<StackTraceElement> kept = new ArrayList<>();
    int length = 0;
    for (StackTraceElement element : error.getStackTrace()) {
      boolean isInProgram = loader.isInProgram(element);
      if (isInProgram || element.getModuleName() != null) kept.add(element);
      if (isInProgram) length = kept.size();
    }
    error.setStackTrace(kept.subList(0, length).toArray(new StackTraceElement[0]));
  }

  /** The stack can overflow on any line, but the student needs to see the recursive call. */
  private static int findCommonest(List<Integer> lines) {
    int commonest = 0;
    for (int line : lines) {
      if (Collections.frequency(lines, line) > Collections.frequency(lines, commonest)) {
        commonest = line;
      }
    }
    return commonest;
  }

  private static boolean isForMissingInput(Throwable error) {
    // At the end of the input, BufferedReader.readLine returns null.
    String message = String.valueOf(Values.readMessage(error));
    if (error instanceof NumberFormatException) return message.matches("null|.* null string.*");
    if (error instanceof NullPointerException) return message.contains("readLine()");
    StackTraceElement[] stack = error.getStackTrace();
    return (
      error.getClass() == NoSuchElementException.class &&
      stack.length > 0 &&
      stack[0].getClassName().equals(Scanner.class.getName())
    );
  }
}
