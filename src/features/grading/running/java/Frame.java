import java.util.List;

/** An open call, or the top level. */
final class Frame {

  /** This is null for the top level. */
  final TracedMethod method;
  final Thread thread = Thread.currentThread();
  /** Its number in the log, or -1 if the log leaves it out. */
  int id = -1;
  int line;
  /** The variables at the latest site. */
  List<String> names = List.of();
  Object[] values = {};
  /** The variables when the log was last brought up to date. */
  List<String> loggedNames = names;
  Object[] loggedValues = values;
  boolean hasResult;
  boolean hasFailed;
  /** The value that it returns, or the error that it throws. */
  Object result;

  Frame(TracedMethod method) {
    this.method = method;
  }
}
