import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes a recording in the format of recording/run-file.ts. */
final class RunFile {

  /** This is the real standard error, since the program gets a stand-in. */
  private final PrintStream messages = System.err;
  private final Path path;
  private final String source;
  private final double seconds;

  RunFile(Options options, Program program) {
    SourceFile main = program.mainFile();
    path =
      options.output() != null ? options.output() : main.path.resolveSibling(main.stem() + ".run");
    source = program.wholeText();
    seconds = options.seconds();
    if (wouldOverwriteSource(program)) {
      throw new UsageException("The recording cannot go to " + path + ", which is a source file.");
    }
    if (options.output() == null && holdsOtherWork()) {
      throw new UsageException(
        path + " exists, and is not a recording. Choose a file with --output."
      );
    }
    Path folder = path.toAbsolutePath().getParent();
    if (
      Files.isDirectory(path) ||
      !Files.isDirectory(folder) ||
      !Files.isWritable(Files.exists(path) ? path : folder)
    ) {
      throw new UsageException(describeFailure());
    }
  }

  /** Writes the file, says where it is, and returns the recorder's exit code. */
  int save(Ending ending, Transcript transcript, LogWriter log) {
    try (Writer file = Files.newBufferedWriter(path)) {
      write(file, ending, transcript, log);
    } catch (IOException error) {
      messages.println(describeFailure());
      return UsageException.EXIT_CODE;
    }
    if (System.getProperty("queenscope.quiet") == null) {
      boolean isMidLine = transcript.output.lastIndexOf("\n") + 1 < transcript.length();
      if (isMidLine) messages.println();
      messages.println(
        describeLimit(ending) + "The recording is in " + path + ". Drop it on the Lab."
      );
    }
    return ending.isFinished() ? 0 : 1;
  }

  private boolean wouldOverwriteSource(Program program) {
    try {
      for (SourceFile file : program.files()) {
        if (Files.exists(path) && Files.isSameFile(path, file.path)) return true;
      }
    } catch (IOException error) {
      throw new UsageException(describeFailure());
    }
    return path.toString().matches("(?is).*\\.java");
  }

  private boolean holdsOtherWork() {
    try {
      return (
        Files.isRegularFile(path) &&
        Files.size(path) > 0 &&
        !Files.readString(path).contains("\"queenscope-recording\"")
      );
    } catch (IOException error) {
      return true;
    }
  }

  private String describeFailure() {
    return "The recording cannot be written to " + path + ". Name another file with --output.";
  }

  private String describeLimit(Ending ending) {
    return switch (ending.cause()) {
      case "time" -> "The program was stopped after " + formatSeconds() + " s (see --seconds). ";
      case "output" -> "The program was stopped because it printed too much. ";
      case "unsupported" -> "The program cannot go on, as " + ending.error() + ". ";
      default -> "";
    };
  }

  private String formatSeconds() {
    return BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString();
  }

  private void write(Writer file, Ending ending, Transcript transcript, LogWriter log)
    throws IOException {
    List<String> pages = log.takePages();
    List<CharSequence> checked = new ArrayList<>(
      List.of(source, transcript.input, transcript.output)
    );
    checked.addAll(pages);

    List<String> asides = new ArrayList<>();
    for (Transcript.Aside aside : transcript.asides) {
      asides.add("[" + Json.quote(aside.kind()) + "," + aside.start() + "," + aside.end() + "]");
      checked.add(aside.kind() + aside.start() + aside.end());
    }
    String line = ending.line() > 0 ? String.valueOf(ending.line()) : null;
    Stream.of(log.limit, ending.cause(), line, ending.error(), ending.called(), ending.returned())
      .filter(Objects::nonNull)
      .forEach(checked::add);

    file.write("{\"format\":\"queenscope-recording\",\"version\":1");
    writeText(file, "checksum", hash(checked));
    writeText(file, "language", "java");
    writeText(file, "source", source);
    writeText(file, "input", transcript.input);
    file.append(",\"seconds\":").append(formatSeconds());
    writeText(file, "output", transcript.output);
    file.append(",\"asides\":").append(Json.array(asides)).append(",\"log\":[");
    for (int at = 0; at < pages.size(); at++) {
      file.append(at > 0 ? "," : "").append(Json.quote(pages.get(at)));
    }
    file.write("]");
    writeText(file, "logLimit", log.limit);
    file.append(",\"ending\":{\"cause\":").append(Json.quote(ending.cause()));
    if (line != null) file.append(",\"line\":").append(line);
    writeText(file, "error", ending.error());
    if (transcript.hasReadInput) file.write(",\"hasReadInput\":true");
    writeText(file, "called", ending.called());
    writeText(file, "returned", ending.returned());
    file.write("}}\n");
  }

  private static void writeText(Writer file, String name, CharSequence text) throws IOException {
    if (text != null) file.append(",\"").append(name).append("\":").append(Json.quote(text));
  }

  /** Returns what hashText in core/text/hash.ts gives for the joined parts. */
  private static String hash(List<CharSequence> parts) {
    int hash = 0x811c9dc5;
    int length = 0;
    for (CharSequence part : parts) {
      for (int at = 0; at < part.length(); at++) hash = (hash ^ part.charAt(at)) * 0x01000193;
      length += part.length();
    }
    return Integer.toString(length, 36) + "-" + Integer.toUnsignedString(hash, 36);
  }
}
