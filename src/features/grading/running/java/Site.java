import java.util.List;

/**
 * A place at which the program hands over the variables with these names. Its line is 0 if it
 * starts no line, and its method is null in a lambda or an initialiser.
 */
record Site(int line, TracedMethod method, List<String> names, boolean isLoop) {}
