import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/**
 * Stands in for System.out or System.err, and passes everything on. It takes text before it is
 * encoded, so that a recording has even the characters that the terminal lacks.
 */
final class RecordedOutput extends PrintStream {

  private final PrintStream original;
  private final Consumer<String> listener;
  private final CharsetDecoder decoder;
  /** The first bytes of a character whose other bytes have not been written yet. */
  private ByteBuffer undecoded = ByteBuffer.allocate(0);
  private boolean isClosed;

  RecordedOutput(PrintStream original, Consumer<String> listener) {
    super(OutputStream.nullOutputStream(), true, findCharset());
    this.original = original;
    this.listener = listener;
    Charset charset = findCharset();
    decoder = (
      charset.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : charset
    ).newDecoder();
    decoder.onMalformedInput(CodingErrorAction.REPLACE);
    decoder.onUnmappableCharacter(CodingErrorAction.REPLACE);
  }

  @Override
  public synchronized void print(String text) {
    if (isClosed) return;
    listener.accept(String.valueOf(text));
    original.print(text);
  }

  @Override
  public void print(Object value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(char character) {
    print(String.valueOf(character));
  }

  @Override
  public void print(char[] characters) {
    print(new String(characters));
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] { (byte) oneByte }, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    if (isClosed) return;
    undecoded = ByteBuffer.allocate(undecoded.remaining() + length).put(undecoded);
    undecoded.put(bytes, offset, length).flip();
    CharBuffer text = CharBuffer.allocate(undecoded.remaining());
    decoder.decode(undecoded, text, false);
    listener.accept(text.flip().toString());
    original.write(bytes, offset, length);
  }

  @Override
  public void flush() {
    original.flush();
  }

  /** The original stays open, since the recorder has its own last line to print. */
  @Override
  public synchronized void close() {
    isClosed = true;
    original.flush();
  }

  private static Charset findCharset() {
    try {
      return Charset.forName(System.getProperty("stdout.encoding"));
    } catch (IllegalArgumentException error) {
      // Java 17 does not have that property.
      return Charset.defaultCharset();
    }
  }
}
