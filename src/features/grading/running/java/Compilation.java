import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** What the compiler made of a program: its classes by name, or its errors. */
record Compilation(
  Map<String, ClassFile> classes,
  List<Diagnostic<? extends JavaFileObject>> errors
) {
  void printErrors() {
    for (Diagnostic<? extends JavaFileObject> error : errors) System.err.println(error);
  }

  Ending describeFirstError() {
    Diagnostic<? extends JavaFileObject> first = errors.get(0);
    int line =
      first.getSource() instanceof SourceFile file && first.getLineNumber() > 0
        ? file.linesAbove + (int) first.getLineNumber()
        : 0;
    // The second line of a message names the culprit, such as the symbol that was not found.
    String[] lines = first.getMessage(Locale.ROOT).split("\\R");
    String detail = lines.length > 1 ? " (" + lines[1].trim().replaceAll("\\s+", " ") + ")" : "";
    return new Ending("syntax", line, lines[0] + detail);
  }
}
