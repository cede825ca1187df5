import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the rewriter has added to a program. The added code names methods and sites by index. */
final class Probes {

  final List<TracedMethod> methods = new ArrayList<>();
  final List<Site> sites = new ArrayList<>();
  final List<ParsedFile> files = new ArrayList<>();
  /** The names that static fields of several classes have. */
  final Set<String> ambiguousFields = new HashSet<>();
}
