import java.io.Console;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Picks the call to make in a program that has no main method, as on LeetCode. */
final class SolutionFinder {

  private static final int DEFAULT_SIZE = 8;

  /** The likeliest methods. They are equally likely, and may be overloads of one another. */
  private final List<Method> candidates = new ArrayList<>();
  private final String source;

  SolutionFinder(List<Class<?>> classes, String source) {
    this.source = source;
    int bestScore = 0;
    for (Class<?> type : classes) {
      for (Method method : type.getDeclaredMethods()) {
        if (method.isSynthetic() || type.isEnum() || !EntryPoint.isCallable(method)) continue;
        int score = score(method);
        if (score > bestScore) candidates.clear();
        if (score >= bestScore) candidates.add(method);
        bestScore = Math.max(bestScore, score);
      }
    }
    // Reflection lists methods in no fixed order.
    candidates.sort(
      Comparator.comparingInt(Method::getParameterCount).thenComparing(Method::toString)
    );
  }

  /** Reads lines until they fit a method. It returns null if they never do. */
  EntryPoint readCall(RecordedInput input) throws IOException {
    if (candidates.isEmpty()) return null;
    boolean isTyped = isTerminal();
    if (isTyped && match("") == null) {
      System.err.println("Type the arguments of " + describeMethod() + ":");
    }
    String text = "";
    while (match(text) == null) {
      String line = input.readOwnLine();
      if (line.isEmpty() || (isTyped && line.isBlank())) break;
      text += line;
    }
    if (match(text) != null || !text.isBlank()) return match(text);
    Method first = candidates.get(0);
    boolean takesSize = first.getParameterCount() == 1 && first.getParameterTypes()[0] == int.class;
    return takesSize ? new EntryPoint(first, new Object[] { DEFAULT_SIZE }) : null;
  }

  String describeFailure() {
    if (candidates.isEmpty()) return "it has no main method. Add one";
    return (
      "it has no main method. Add one, or type the arguments of " +
      describeMethod() +
      " when the recorder starts"
    );
  }

  private EntryPoint match(String text) {
    for (Method method : candidates) {
      Object[] arguments = Arguments.read(text, method.getGenericParameterTypes());
      if (arguments != null) return new EntryPoint(method, arguments);
    }
    return null;
  }

  private int score(Method method) {
    String name = method.getName();
    // The name appears once where the method is declared, so a second time is a call.
    boolean isNeverCalled = source.split("\\b" + Pattern.quote(name) + "\\s*\\(").length <= 2;
    return (
      (method.getDeclaringClass().getSimpleName().equals("Solution") ? 16 : 0) +
      (name.matches("toString|equals|hashCode|compareTo") ? 0 : 8) +
      (Modifier.isPublic(method.getModifiers()) ? 4 : 0) +
      (isNeverCalled ? 2 : 0) +
      (name.matches("(?i).*(queen|solve|solution).*") ? 1 : 0)
    );
  }

  private String describeMethod() {
    List<String> parameters = new ArrayList<>();
    for (Parameter parameter : candidates.get(0).getParameters()) {
      parameters.add(parameter.getType().getSimpleName() + " " + parameter.getName());
    }
    return candidates.get(0).getName() + "(" + String.join(", ", parameters) + ")";
  }

  private static boolean isTerminal() {
    try {
      // Java has no console if the output is redirected, even though the input is still typed.
      if (Path.of("/dev/stdin").toRealPath().toString().matches("/dev/(pts|tty).*")) return true;
    } catch (IOException error) {
      // On this system, only the console can tell.
    }
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException error) {
      // Before Java 22 there is no such method, and only a terminal has a console.
      return true;
    }
  }
}
