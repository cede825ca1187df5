import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line. The output is null unless the user chose one. */
record Options(List<Path> files, List<String> arguments, Path output, double seconds) {
  private static final String USAGE =
    "Usage: java Queenscope.java FILE.java... [ARGUMENT...] [--output RUN] [--seconds S]";

  static Options parse(String[] args) {
    List<Path> files = new ArrayList<>();
    List<String> arguments = new ArrayList<>();
    Path output = null;
    double seconds = Limits.DEFAULT_SECONDS;
    for (int at = 0; at < args.length; at++) {
      String arg = args[at];
      boolean hasNext = at + 1 < args.length;
      if (arg.equals("--output") && hasNext) {
        output = parsePath(args[++at]);
      } else if (arg.equals("--seconds") && hasNext) {
        seconds = parseSeconds(args[++at]);
      } else if (arg.startsWith("-")) {
        throw new UsageException(USAGE);
      } else if (!files.isEmpty() && !arg.endsWith(".java")) {
        arguments.add(arg);
      } else if (!isRecorder(parsePath(arg))) {
        files.add(parseSource(arg));
      }
    }
    if (files.isEmpty()) throw new UsageException(USAGE);
    return new Options(files, arguments, output, seconds);
  }

  /** A browser adds a number to the name of a second download. */
  private static boolean isRecorder(Path file) {
    return String.valueOf(file.getFileName()).matches("Queenscope( ?\\(\\d+\\))?\\.java");
  }

  private static Path parsePath(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException error) {
      throw new UsageException("Java cannot open a file with the name " + text + ".");
    }
  }

  private static Path parseSource(String text) {
    Path file = parsePath(text);
    if (Files.isRegularFile(parsePath(text + ".java"))) return parsePath(text + ".java");
    if (!Files.isRegularFile(file)) throw new UsageException("There is no file " + text + ".");
    if (!text.endsWith(".java")) throw new UsageException(text + " is not a .java file.");
    return file;
  }

  private static double parseSeconds(String text) {
    double seconds = text.matches("\\d{0,9}\\.?\\d{1,9}") ? Double.parseDouble(text) : 0;
    if (seconds == 0) throw new UsageException("--seconds needs a number above 0, such as 30.");
    return seconds;
  }
}
