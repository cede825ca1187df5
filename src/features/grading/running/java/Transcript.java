import java.util.ArrayList;
import java.util.List;

/** What a program has read, and what it has printed, as a terminal shows it. */
final class Transcript {

  /** An endless input must not fill the memory. */
  private static final int MAX_INPUT = 1 << 20;
  private static final boolean ENDS_LINES_WITH_CRLF = System.lineSeparator().equals("\r\n");

  /** A part of the output that is not a result. */
  record Aside(String kind, int start, int end) {}

  final StringBuilder input = new StringBuilder();
  final StringBuilder output = new StringBuilder();
  final List<Aside> asides = new ArrayList<>();
  volatile boolean hasReadInput;
  private volatile int length;
  private boolean isClosed;

  int length() {
    return length;
  }

  /** The kind of aside is null for a result. It returns false if the text exceeds the limit. */
  synchronized boolean print(String printed, String asideKind) {
    if (isClosed) return true;
    String text = ENDS_LINES_WITH_CRLF ? printed.replace("\r", "") : printed;
    if (text.length() > Limits.OUTPUT - length) return false;
    if (asideKind != null) addAside(asideKind, length, length + text.length());
    length = output.append(text).length();
    return true;
  }

  synchronized void addInput(String line) {
    if (!isClosed && input.length() + line.length() <= MAX_INPUT) input.append(line);
  }

  /** A terminal echoes what is typed, and that ends the line with the prompt. */
  synchronized void echo(String line) {
    if (isClosed) return;
    int lineStart = output.lastIndexOf("\n") + 1;
    int promptStart = Math.max(lineStart, asides.isEmpty() ? 0 : lastAside().end);
    if (promptStart < length) addAside("prompt", promptStart, length);
    print(lineStart < length ? line : "", "echo");
  }

  /** The program may still be running, but nothing changes from here on. */
  synchronized void close() {
    isClosed = true;
  }

  private void addAside(String kind, int start, int end) {
    boolean continuesLast =
      !asides.isEmpty() && lastAside().kind.equals(kind) && lastAside().end == start;
    asides.add(
      new Aside(kind, continuesLast ? asides.remove(asides.size() - 1).start : start, end)
    );
  }

  private Aside lastAside() {
    return asides.get(asides.size() - 1);
  }
}
