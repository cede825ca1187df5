import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The local variables at one place in a method. */
final class Scope {

  /** This is null in a lambda or an initialiser, which has lines in the log but no variables. */
  final TracedMethod method;
  private final Map<String, Boolean> isAssigned = new LinkedHashMap<>();
  private int whileDepth;

  Scope(TracedMethod method) {
    this.method = method;
  }

  /** Returns the scope of a nested statement. What happens in it does not affect this one. */
  Scope nest() {
    Scope inner = new Scope(method);
    inner.isAssigned.putAll(isAssigned);
    inner.whileDepth = whileDepth;
    return inner;
  }

  Scope nestInWhile() {
    Scope inner = nest();
    inner.whileDepth++;
    return inner;
  }

  boolean isInOutermostWhile() {
    return whileDepth == 1;
  }

  void declare(String name, boolean hasValue) {
    // The compiler gives the unnamed variable `_` an empty name.
    if (method != null && !name.isEmpty()) isAssigned.put(name, hasValue);
  }

  void moveBefore(Tree statement) {
    for (Map.Entry<String, Boolean> entry : isAssigned.entrySet()) {
      if (!entry.getValue()) {
        entry.setValue(DefiniteAssignment.isAssignedBefore(statement, entry.getKey()));
      }
    }
  }

  void movePast(Tree tree) {
    if (tree instanceof VariableTree variable) {
      declare(variable.getName().toString(), variable.getInitializer() != null);
    }
    for (Map.Entry<String, Boolean> entry : isAssigned.entrySet()) {
      if (!entry.getValue()) entry.setValue(
        DefiniteAssignment.isAssignedAfter(tree, entry.getKey())
      );
    }
  }

  List<String> listReadable() {
    List<String> names = new ArrayList<>();
    for (String name : isAssigned.keySet()) {
      if (isAssigned.get(name)) names.add(name);
    }
    return names;
  }
}
