import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/**
 * Stands in for System.in. It hands over one line at a time, as a terminal does, so that each line
 * appears in the recording after its own prompt.
 */
final class RecordedInput extends InputStream {

  private static final int MAX_LINE_BYTES = 1 << 20;

  private final InputStream original;
  private final Transcript transcript;
  private final Clock clock;
  private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
  private volatile boolean isUsedUp;

  RecordedInput(InputStream original, Transcript transcript, Clock clock) {
    this.original = original;
    this.transcript = transcript;
    this.clock = clock;
  }

  boolean isUsedUp() {
    return isUsedUp;
  }

  /** Reads a line for the recorder's own use. It returns "" at the end of the input. */
  String readOwnLine() throws IOException {
    String text = decode(takeLine());
    transcript.addInput(text);
    return text;
  }

  @Override
  public synchronized int read() throws IOException {
    fill();
    return line.read();
  }

  @Override
  public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
    if (length == 0) return 0;
    fill();
    return line.read(bytes, offset, length);
  }

  /** A reader that asks in the middle of a read only wants to fill its buffer with later lines. */
  @Override
  public int available() throws IOException {
    boolean isReadingAhead = StackWalker.getInstance().walk(frames ->
      frames.anyMatch(
        frame -> frame.getClassName().startsWith("java.io.") && frame.getMethodName().equals("read")
      )
    );
    return line.available() + (isReadingAhead ? 0 : original.available());
  }

  @Override
  public void close() throws IOException {
    line.skip(line.available());
    original.close();
  }

  private void fill() throws IOException {
    if (line.available() > 0) return;
    transcript.hasReadInput = true;
    byte[] bytes = takeLine();
    line = new ByteArrayInputStream(bytes);
    isUsedUp = bytes.length == 0;
    if (isUsedUp) return;
    String text = decode(bytes);
    transcript.addInput(text);
    transcript.echo(text);
  }

  private byte[] takeLine() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    clock.pause();
    try {
      int next = 0;
      while (next != '\n' && bytes.size() < MAX_LINE_BYTES && (next = original.read()) >= 0) {
        bytes.write(next);
      }
    } finally {
      clock.resume();
    }
    return bytes.toByteArray();
  }

  /** In a recording, each line of input ends with a plain line feed. */
  private static String decode(byte[] bytes) {
    if (bytes.length == 0) return "";
    return new String(bytes, StandardCharsets.UTF_8).replace("\r", "").replace("\n", "") + "\n";
  }
}
