import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Collects changes to a text. Those at one offset keep the order in which they were made. */
final class TextEdits {

  private record Edit(int start, int end, String text) implements Comparable<Edit> {
    @Override
    public int compareTo(Edit other) {
      return Integer.compare(start, other.start);
    }
  }

  private final List<Edit> edits = new ArrayList<>();

  void insert(int offset, String text) {
    replace(offset, offset, text);
  }

  void replace(int start, int end, String text) {
    edits.add(new Edit(start, end, text));
  }

  String apply(String original) {
    Collections.sort(edits);
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits) {
      result.append(original, copied, edit.start).append(edit.text);
      copied = edit.end;
    }
    return result.append(original, copied, original.length()).toString();
  }
}
