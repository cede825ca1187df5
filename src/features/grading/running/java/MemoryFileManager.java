import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Gives the compiler its sources, and keeps its classes out of the student's folder. */
final class MemoryFileManager extends ForwardingJavaFileManager<JavaFileManager> {

  final Map<String, ClassFile> classes = new LinkedHashMap<>();
  private final SourcePath sourcePath;

  MemoryFileManager(JavaFileManager jdkFiles, SourcePath sourcePath) {
    super(jdkFiles);
    this.sourcePath = sourcePath;
  }

  @Override
  public boolean hasLocation(Location location) {
    if (location == StandardLocation.SOURCE_PATH) return sourcePath != null;
    return super.hasLocation(location);
  }

  @Override
  public Iterable<JavaFileObject> list(
    Location location,
    String packageName,
    Set<JavaFileObject.Kind> kinds,
    boolean recurse
  ) throws IOException {
    if (location != StandardLocation.SOURCE_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    return new ArrayList<>(sourcePath.list(packageName));
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    if (file instanceof SourceFile source) return sourcePath.findClassName(source);
    return super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
    Location location,
    String className,
    JavaFileObject.Kind kind,
    FileObject source
  ) {
    ClassFile file = new ClassFile((SourceFile) source);
    classes.put(className, file);
    return file;
  }
}
