import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.STATIC;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Knows the names of a whole program's constants and static fields. */
final class Declarations {

  final Set<String> ambiguousFields = new HashSet<>();
  private final Set<String> staticFields = new HashSet<>();
  private final Set<String> constants = new HashSet<>();

  Declarations(List<ParsedFile> files) {
    for (ParsedFile file : files) {
      for (Tree node : Syntax.listNodes(file.unit())) add(node);
    }
  }

  /** An enum's are left out, since most of them are its constants. */
  static List<VariableTree> listStaticFields(ClassTree type) {
    List<VariableTree> fields = new ArrayList<>();
    if (
      type.getKind() == Tree.Kind.ENUM || type.getKind() == Tree.Kind.ANNOTATION_TYPE
    ) return fields;
    for (Tree member : type.getMembers()) {
      if (
        member instanceof VariableTree field &&
        (type.getKind() == Tree.Kind.INTERFACE || field.getModifiers().getFlags().contains(STATIC))
      ) {
        fields.add(field);
      }
    }
    return fields;
  }

  /** Returns true for an expression that the compiler may be able to work out, such as `true`. */
  boolean mayBeConstant(Tree tree) {
    if (tree instanceof ParenthesizedTree inner) return mayBeConstant(inner.getExpression());
    if (tree instanceof UnaryTree unary) return mayBeConstant(unary.getExpression());
    if (tree instanceof BinaryTree binary) {
      return mayBeConstant(binary.getLeftOperand()) && mayBeConstant(binary.getRightOperand());
    }
    return tree instanceof LiteralTree || constants.contains(Syntax.lastName(tree));
  }

  private void add(Tree node) {
    if (
      node instanceof VariableTree variable &&
      variable.getModifiers().getFlags().contains(FINAL) &&
      variable.getInitializer() != null
    ) {
      constants.add(variable.getName().toString());
    }
    if (!(node instanceof ClassTree type)) return;
    for (VariableTree field : listStaticFields(type)) {
      String name = field.getName().toString();
      if (!staticFields.add(name)) ambiguousFields.add(name);
      if (type.getKind() == Tree.Kind.INTERFACE) constants.add(name);
    }
  }
}
