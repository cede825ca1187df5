import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import java.lang.reflect.Array;

/**
 * Finds the value of a simple expression, such as `board[row + 1]`, from a call's variables. Null
 * means that the value is unknown.
 */
record Lookup(Frame frame, Frame topLevel) {
  Integer findNumber(Tree tree) {
    return find(tree) instanceof Integer number ? number : null;
  }

  Integer findLength(Tree tree) {
    Object value = find(tree);
    if (value instanceof String text) return text.length();
    Shape shape = Values.isPlain(value) ? null : Shape.of(value);
    if (shape == null || ProgramLoader.isProgramClass(value.getClass())) return null;
    return shape.measure(value);
  }

  private Object find(Tree tree) {
    if (tree instanceof LiteralTree literal) return literal.getValue();
    if (tree instanceof ParenthesizedTree inner) return find(inner.getExpression());
    if (tree instanceof IdentifierTree) return findVariable(Syntax.lastName(tree));
    if (tree instanceof MemberSelectTree select) {
      String name = Syntax.lastName(select);
      if (name.equals("length")) return findLength(select.getExpression());
      return findField(find(select.getExpression()), name);
    }
    if (tree instanceof ArrayAccessTree access) {
      return findElement(find(access.getExpression()), findNumber(access.getIndex()));
    }
    return tree instanceof BinaryTree binary ? calculate(binary) : null;
  }

  private Integer calculate(BinaryTree tree) {
    Integer left = findNumber(tree.getLeftOperand());
    Integer right = findNumber(tree.getRightOperand());
    if (left == null || right == null) return null;
    return switch (tree.getKind()) {
      case PLUS -> left + right;
      case MINUS -> left - right;
      case MULTIPLY -> left * right;
      default -> null;
    };
  }

  private Object findVariable(String name) {
    if (frame.names.contains(name)) return findIn(frame, name);
    Object field = findField(findIn(frame, "this"), name);
    return field != null ? field : findIn(topLevel, name);
  }

  private static Object findIn(Frame owner, String name) {
    int at = owner.names.indexOf(name);
    return at < 0 ? null : owner.values[at];
  }

  private static Object findField(Object object, String name) {
    if (object == null) return null;
    Object[] items = Shape.FIELDS.readItems(object);
    for (int at = 0; at < items.length; at += 2) {
      if (items[at].equals(name)) return items[at + 1];
    }
    return null;
  }

  private static Object findElement(Object array, Integer index) {
    if (array == null || !array.getClass().isArray() || index == null) return null;
    return index >= 0 && index < Array.getLength(array) ? Shape.readElement(array, index) : null;
  }
}
