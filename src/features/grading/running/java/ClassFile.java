import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import javax.tools.SimpleJavaFileObject;

/** A compiled class, in memory. */
final class ClassFile extends SimpleJavaFileObject {

  final SourceFile source;
  final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  ClassFile(SourceFile source) {
    super(source.toUri(), Kind.CLASS);
    this.source = source;
  }

  @Override
  public OutputStream openOutputStream() {
    return bytes;
  }
}
