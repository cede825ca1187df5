import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Offers the compiler the files around the main one, as javac's -sourcepath does. */
final class SourcePath {

  private final Path mainFolder;
  private final String mainPackage;
  private final Path root;
  private final List<Path> givenPaths = new ArrayList<>();
  private final Map<String, SourceFile> offeredByClass = new LinkedHashMap<>();

  SourcePath(List<SourceFile> given, String mainPackage) {
    for (SourceFile file : given) givenPaths.add(file.path.toAbsolutePath().normalize());
    this.mainPackage = mainPackage;
    mainFolder = givenPaths.get(0).getParent();
    Path folder = mainFolder;
    // A file that was taken out of its project still declares its package.
    if (!mainPackage.isEmpty() && folder.endsWith(mainPackage.replace('.', '/'))) {
      for (int up = mainPackage.split("\\.").length; up > 0; up--) folder = folder.getParent();
    }
    root = folder;
  }

  List<SourceFile> list(String packageName) {
    File folder = packageName.equals(mainPackage)
      ? mainFolder.toFile()
      : new File(root.toFile(), packageName.replace('.', '/'));
    String[] names = folder.list();
    List<SourceFile> files = new ArrayList<>();
    if (names == null) return files;
    Arrays.sort(names);
    for (String name : names) {
      if (!name.matches("[\\p{L}\\p{N}_$]+\\.java")) continue;
      SourceFile file = new SourceFile(folder.toPath().resolve(name));
      if (givenPaths.contains(file.path)) continue;
      String className = (packageName.isEmpty() ? "" : packageName + ".") + file.stem();
      offeredByClass.putIfAbsent(className, file);
      files.add(offeredByClass.get(className));
    }
    return files;
  }

  String findClassName(SourceFile file) {
    for (Map.Entry<String, SourceFile> entry : offeredByClass.entrySet()) {
      if (entry.getValue() == file) return entry.getKey();
    }
    return file.stem();
  }

  /** Returns the offered files that the compiler has read. */
  List<SourceFile> listNeeded() {
    List<SourceFile> needed = new ArrayList<>();
    for (SourceFile file : offeredByClass.values()) {
      if (file.isRead()) needed.add(file);
    }
    return needed;
  }

  /** Returns a path for a file's marker line, which may not lead upwards. */
  String nameInBundle(SourceFile file) {
    Path path = file.path.toAbsolutePath().normalize();
    Path base = path.startsWith(mainFolder) ? mainFolder : root;
    Path name = path.startsWith(base) ? base.relativize(path) : path.getFileName();
    return name.toString().replace(File.separatorChar, '/');
  }
}
