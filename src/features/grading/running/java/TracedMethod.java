import java.util.List;

/** One of the program's methods or constructors, and what its calls have shown so far. */
final class TracedMethod {

  final String name;
  final List<String> parameters;
  final int firstLine;
  final int lastLine;
  /** Its number in the log, or -1 until it is there. */
  int id = -1;
  int openCalls;
  boolean isRecursive;
  /** True once it has been open during a recursive call. */
  boolean leadsToRecursion;
  boolean hasReturned;
  boolean isOmitted;

  TracedMethod(String name, List<String> parameters, int firstLine, int lastLine) {
    this.name = name;
    this.parameters = parameters;
    this.firstLine = firstLine;
    this.lastLine = lastLine;
  }
}
