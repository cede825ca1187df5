import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;

/** A file's syntax tree, with the place of each node. Lines count through the whole program. */
record ParsedFile(SourceFile file, CompilationUnitTree unit, SourcePositions positions) {
  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  int lineAt(int offset) {
    return file.linesAbove + (int) unit.getLineMap().getLineNumber(offset);
  }

  int firstLine(Tree tree) {
    return lineAt(start(tree));
  }

  int lastLine(Tree tree) {
    return lineAt(end(tree) - 1);
  }

  String textOf(Tree tree) {
    return file.text().substring(start(tree), end(tree));
  }
}
