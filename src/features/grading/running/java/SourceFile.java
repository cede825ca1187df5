import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;

/** One file of a program. It is read only when its text is needed. */
final class SourceFile extends SimpleJavaFileObject {

  final Path path;
  /** The number of lines above this file in the program's whole text. */
  int linesAbove;
  private String text;

  SourceFile(Path path) {
    this(path, null);
  }

  SourceFile(Path path, String text) {
    super(path.toUri(), Kind.SOURCE);
    this.path = path;
    this.text = text;
  }

  SourceFile withText(String newText) {
    SourceFile copy = new SourceFile(path, newText);
    copy.linesAbove = linesAbove;
    return copy;
  }

  boolean isRead() {
    return text != null;
  }

  long size() {
    return path.toFile().length();
  }

  String text() {
    if (text != null) return text;
    try {
      String raw = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
      text = raw.replaceFirst("^\\uFEFF", "").replaceAll("\r\n?", "\n");
      return text;
    } catch (IOException error) {
      throw new UsageException("The file " + path + " cannot be read.");
    }
  }

  /** Returns the file's name without its ending. */
  String stem() {
    return path.getFileName().toString().replaceFirst("\\.java$", "");
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text();
  }

  @Override
  public String getName() {
    return path.toString();
  }

  /** A file that was handed in or downloaded seldom has the name of its public class. */
  @Override
  public boolean isNameCompatible(String name, Kind kind) {
    return kind == Kind.SOURCE && (!name.endsWith("-info") || name.equals(stem()));
  }
}
