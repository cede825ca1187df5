import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;

/**
 * Tells when a local variable that was declared without a value may be read. It knows only some of
 * Java's rules. A wrong "no" hides a variable, but a wrong "yes" would not compile.
 */
final class DefiniteAssignment {

  private DefiniteAssignment() {}

  /** Returns true if the variable has a value whenever the code after the tree is reached. */
  static boolean isAssignedAfter(Tree tree, String name) {
    if (tree == null) return false;
    return switch (tree.getKind()) {
      case RETURN, THROW, BREAK, CONTINUE -> true;
      case EXPRESSION_STATEMENT -> isAssignedAfter(
        ((ExpressionStatementTree) tree).getExpression(),
        name
      );
      case PARENTHESIZED -> isAssignedAfter(((ParenthesizedTree) tree).getExpression(), name);
      case BLOCK -> isAssignedAfterAny(((BlockTree) tree).getStatements(), name);
      case FOR_LOOP -> isAssignedAfterAny(((ForLoopTree) tree).getInitializer(), name);
      case WHILE_LOOP -> isAssignedAfter(((WhileLoopTree) tree).getCondition(), name);
      case DO_WHILE_LOOP -> isAssignedAfterDo((DoWhileLoopTree) tree, name);
      case ASSIGNMENT -> isAssignedBy((AssignmentTree) tree, name);
      case IF -> isAssignedAfterIf((IfTree) tree, name);
      case TRY -> isAssignedAfterTry((TryTree) tree, name);
      default -> tree instanceof BinaryTree binary &&
        isAssignedAfter(binary.getLeftOperand(), name);
    };
  }

  /** The program compiles, so a statement that only reads a variable proves that it has a value. */
  static boolean isAssignedBefore(Tree statement, String name) {
    boolean isRead = false;
    for (Tree node : Syntax.listNodes(statement)) {
      if (node instanceof AssignmentTree assignment && isName(assignment.getVariable(), name)) {
        return false;
      }
      // In these places, the same name may mean a method, a field or an enum's constant.
      if (node instanceof ClassTree || node instanceof SwitchTree) return false;
      if (node instanceof MethodInvocationTree call && isName(call.getMethodSelect(), name)) {
        return false;
      }
      isRead |= isName(node, name);
    }
    return isRead;
  }

  private static boolean isName(Tree tree, String name) {
    return tree instanceof IdentifierTree identifier && identifier.getName().contentEquals(name);
  }

  private static boolean isAssignedAfterAny(List<? extends Tree> trees, String name) {
    for (Tree tree : trees) {
      if (isAssignedAfter(tree, name)) return true;
    }
    return false;
  }

  private static boolean isAssignedBy(AssignmentTree tree, String name) {
    return isName(tree.getVariable(), name) || isAssignedAfter(tree.getExpression(), name);
  }

  private static boolean isAssignedAfterDo(DoWhileLoopTree tree, String name) {
    for (Tree node : Syntax.listNodes(tree)) {
      if (node.getKind() == Tree.Kind.BREAK || node.getKind() == Tree.Kind.CONTINUE) return false;
    }
    return isAssignedAfter(tree.getStatement(), name);
  }

  private static boolean isAssignedAfterIf(IfTree tree, String name) {
    return (
      isAssignedAfter(tree.getCondition(), name) ||
      (isAssignedAfter(tree.getThenStatement(), name) &&
        isAssignedAfter(tree.getElseStatement(), name))
    );
  }

  private static boolean isAssignedAfterTry(TryTree tree, String name) {
    for (CatchTree handler : tree.getCatches()) {
      if (!isAssignedAfter(handler.getBlock(), name)) return false;
    }
    return isAssignedAfter(tree.getBlock(), name);
  }
}
