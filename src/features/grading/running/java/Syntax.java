import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Answers small questions about syntax trees. */
final class Syntax {

  private Syntax() {}

  /** Returns a tree's nodes in the order of the source, starting with the tree itself. */
  static List<Tree> listNodes(Tree root) {
    List<Tree> nodes = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree != null) nodes.add(tree);
        return super.scan(tree, unused);
      }
    }.scan(root, null);
    return nodes;
  }

  static boolean contains(Tree root, Predicate<Tree> test) {
    for (Tree node : listNodes(root)) {
      if (test.test(node)) return true;
    }
    return false;
  }

  /** Returns "b" for both `b` and `a.b`, and "" for any other kind of tree. */
  static String lastName(Tree tree) {
    if (tree instanceof IdentifierTree identifier) return identifier.getName().toString();
    return tree instanceof MemberSelectTree select ? select.getIdentifier().toString() : "";
  }

  static boolean isCall(Tree tree) {
    return tree instanceof MethodInvocationTree || tree instanceof NewClassTree;
  }

  static boolean isMainMethod(Tree tree) {
    if (
      !(tree instanceof MethodTree method) || !method.getName().contentEquals("main")
    ) return false;
    if (method.getParameters().isEmpty()) return true;
    return (
      method.getParameters().size() == 1 &&
      String.valueOf(method.getParameters().get(0).getType()).matches(".*String(\\[]|\\.{3})")
    );
  }

  /** Returns true for the `this(...)` or `super(...)` of a constructor. */
  static boolean isConstructorCall(Tree tree) {
    return (
      tree instanceof ExpressionStatementTree statement &&
      statement.getExpression() instanceof MethodInvocationTree call &&
      lastName(call.getMethodSelect()).matches("this|super")
    );
  }
}
