import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Parses and compiles in memory, with the compiler of the JDK that is running. */
final class Javac {

  private static final List<String> FLAGS = List.of("-proc:none", "-Xlint:none", "-parameters");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager jdkFiles;

  Javac() {
    if (compiler == null) {
      throw new UsageException("This Java has no compiler. Install a JDK, 17 or later.");
    }
    jdkFiles = compiler.getStandardFileManager(null, Locale.ROOT, null);
    try {
      // An old class file in the folder must not stand in for a source file.
      jdkFiles.setLocation(StandardLocation.CLASS_PATH, List.of());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  List<ParsedFile> parse(List<SourceFile> files) {
    for (SourceFile file : files) file.text();
    JavacTask task = createTask(files, jdkFiles, new DiagnosticCollector<>());
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    List<ParsedFile> parsed = new ArrayList<>();
    try {
      for (CompilationUnitTree unit : task.parse()) {
        parsed.add(new ParsedFile(files.get(parsed.size()), unit, positions));
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return parsed;
  }

  /** With a null source path, it compiles only the given files. */
  Compilation compile(List<SourceFile> files, SourcePath sourcePath) {
    MemoryFileManager manager = new MemoryFileManager(jdkFiles, sourcePath);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try {
      createTask(files, manager, diagnostics).call();
    } catch (RuntimeException error) {
      // The compiler wraps the error of a needed file that cannot be read.
      throw error.getCause() instanceof UsageException cause ? cause : error;
    }
    List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> each : diagnostics.getDiagnostics()) {
      if (each.getKind() == Diagnostic.Kind.ERROR) errors.add(each);
    }
    return new Compilation(manager.classes, errors);
  }

  private JavacTask createTask(
    List<SourceFile> files,
    JavaFileManager manager,
    DiagnosticCollector<JavaFileObject> diagnostics
  ) {
    return (JavacTask) compiler.getTask(
      Writer.nullWriter(),
      manager,
      diagnostics,
      FLAGS,
      null,
      files
    );
  }
}
