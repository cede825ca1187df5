import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An index that was out of bounds. Java's error gives the numbers but not the array, so that is
 * worked out afterwards. Checking each access as it happens would slow the program down.
 */
record BadIndex(int line, String name, Integer index, Integer length) {
  private static final Pattern INDEX = Pattern.compile("(?i)index\\D*?(-?\\d{1,9})\\b");
  private static final Pattern LENGTH = Pattern.compile("(?i)(?:length|size)\\D*(\\d{1,9})\\b");
  private static final String INDEXING_METHODS =
    "get|set|add|remove|elementAt|charAt|setCharAt|deleteCharAt|substring";

  private record Access(String name, Tree container, Tree index) {}

  /** Returns null if nothing on the line can have caused the error. */
  static BadIndex find(Throwable error, int line, List<ParsedFile> files, Lookup lookup) {
    Integer index = findNumber(INDEX, Values.readMessage(error));
    Integer length = findNumber(LENGTH, Values.readMessage(error));
    StackTraceElement[] stack = error.getStackTrace();
    boolean isInLibrary = stack.length > 0 && stack[0].getModuleName() != null;
    Access best = null;
    int bestScore = Integer.MIN_VALUE;
    for (Access access : listAccesses(files, line, isInLibrary)) {
      int score =
        compare(index, lookup.findNumber(access.index)) +
        compare(length, lookup.findLength(access.container));
      if (score > bestScore) {
        best = access;
        bestScore = score;
      }
    }
    if (best == null) return null;
    return new BadIndex(
      line,
      best.name,
      index,
      length != null ? length : lookup.findLength(best.container)
    );
  }

  /** Returns 1 for a match, -1 for a mismatch, and 0 if either number is unknown. */
  private static int compare(Integer reported, Integer found) {
    if (reported == null || found == null) return 0;
    return reported.equals(found) ? 1 : -1;
  }

  private static Integer findNumber(Pattern pattern, String message) {
    Matcher matcher = pattern.matcher(String.valueOf(message));
    return matcher.find() ? Integer.valueOf(matcher.group(1)) : null;
  }

  /** An error from the library comes from a method such as `get`, and any other from brackets. */
  private static List<Access> listAccesses(List<ParsedFile> files, int line, boolean isInLibrary) {
    List<Access> accesses = new ArrayList<>();
    for (ParsedFile file : files) {
      for (Tree node : Syntax.listNodes(file.unit())) {
        Access access = isInLibrary ? readCall(file, node) : readBrackets(file, node);
        if (access != null && file.firstLine(node) <= line && line <= file.lastLine(node)) {
          accesses.add(access);
        }
      }
    }
    return accesses;
  }

  private static Access readBrackets(ParsedFile file, Tree node) {
    if (!(node instanceof ArrayAccessTree access)) return null;
    Tree array = access.getExpression();
    return new Access(file.textOf(array), array, access.getIndex());
  }

  private static Access readCall(ParsedFile file, Tree node) {
    if (
      node instanceof MethodInvocationTree call &&
      !call.getArguments().isEmpty() &&
      call.getMethodSelect() instanceof MemberSelectTree select &&
      Syntax.lastName(select).matches(INDEXING_METHODS)
    ) {
      Tree list = select.getExpression();
      return new Access(file.textOf(list), list, call.getArguments().get(0));
    }
    return null;
  }
}
