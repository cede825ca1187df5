import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Writes a program's calls and lines to the log, each after the changes that came before it.
 * javascript/recorder.ts follows the same rules.
 */
final class Recorder {

  /** Once this is true, the next call ends the log. */
  volatile boolean isOutOfTime;
  private volatile boolean isRecording = true;
  private boolean recordsLines = true;
  private final LogWriter log;
  private final HeapWatcher heap;
  private final List<Frame> frames;
  private final StaticFields staticFields;
  private final Transcript transcript;
  private final Bridge bridge;
  private int lastPrinted;
  private int lastLine;
  private int functionCount;
  private int callCount;
  private int helperCallCount;
  private int lineCount;
  private int loopCount;

  /** The frames are the tracer's stack, which starts with the top level. */
  Recorder(
    LogWriter log,
    List<Frame> frames,
    StaticFields staticFields,
    Transcript transcript,
    Bridge bridge
  ) {
    this.log = log;
    this.heap = new HeapWatcher(log);
    this.frames = frames;
    this.staticFields = staticFields;
    this.transcript = transcript;
    this.bridge = bridge;
  }

  boolean isRecording() {
    return isRecording;
  }

  /** The limit is null if the program has ended too. */
  void end(String limit) {
    if (isRecording) log.limit = limit;
    isRecording = false;
    bridge.turnOff(Bridge.WANTS_LINES);
    bridge.turnOff(Bridge.WANTS_CALL_SITES);
    bridge.turnOff(Bridge.WANTS_CALLS);
  }

  boolean wantsLine(Site site, boolean hasRecursed) {
    if (recordsLines) return true;
    // A solver with no recursion shows its search only in the turns of its main loop.
    TracedMethod method = top().method;
    return (
      site.isLoop() &&
      !hasRecursed &&
      (method == null || !method.hasReturned) &&
      loopCount <= Limits.LOOPS
    );
  }

  void writeLine(Site site) {
    if (isOutOfTime || log.length > Limits.LOG_LENGTH) {
      end("length");
      return;
    }
    int entriesBefore = log.entryCount;
    reportChanges();
    // Several statements on one line are one moment, unless they change something.
    if (site.isLoop() || site.line() != lastLine || log.entryCount > entriesBefore) {
      lastLine = site.line();
      log.write(site.isLoop() ? Op.LOOP : Op.LINE, lastLine);
    }
    if (!recordsLines) {
      if (++loopCount > Limits.LOOPS) log.write(Op.OMIT, Json.quote("loops"));
    } else if (++lineCount > Limits.LINES) {
      recordsLines = false;
      bridge.turnOff(Bridge.WANTS_LINES);
      log.write(Op.OMIT, Json.quote("lines"));
    }
  }

  /** Call this before the frame is on the stack. */
  void writeCall(Frame frame) {
    TracedMethod method = frame.method;
    if (!admitCall(method)) return;
    reportChanges();
    if (method.id < 0) {
      method.id = functionCount++;
      List<String> parameters = new ArrayList<>();
      for (String name : method.parameters) parameters.add(Json.quote(name));
      log.write(
        Op.FUNCTION,
        Json.quote(method.name),
        Json.array(parameters),
        method.firstLine,
        method.lastLine
      );
    }
    List<String> arguments = new ArrayList<>();
    for (Object value : frame.values) arguments.add(heap.encode(value));
    // No line of the program calls main.
    log.write(Op.CALL, top().line > 0 ? top().line : method.firstLine, method.id, arguments);
    frame.id = ++callCount;
    frame.loggedNames = frame.names;
    frame.loggedValues = frame.values;
    lastLine = 0;
  }

  /** Call this while the frame is still on the stack. */
  void writeExit(Frame frame) {
    if (frame.id < 0) return;
    reportChanges();
    if (frame.hasFailed) {
      log.write(Op.THROW, frame.line, Json.quote(Values.describeError((Throwable) frame.result)));
    } else if (frame.hasResult) {
      log.write(Op.RETURN, frame.line, heap.encode(frame.result));
    } else {
      log.write(Op.RETURN, frame.line);
    }
    lastLine = 0;
  }

  /** Writes all that has changed since the last entry. */
  void reportChanges() {
    staticFields.copyTo(frames.get(0));
    reportVariables(top());
    reportVariables(frames.get(0));
    heap.reportChanges();
    // The last moment shows what main has left, so nothing is freed once it has returned.
    if (heap.needsSweep() && frames.size() > 1) {
      List<Object> roots = new ArrayList<>();
      for (Frame frame : frames) Collections.addAll(roots, frame.loggedValues);
      heap.sweep(roots);
    }
    reportOutput();
  }

  void reportOutput() {
    if (transcript.length() == lastPrinted) return;
    lastPrinted = transcript.length();
    log.write(Op.PRINT, lastPrinted);
  }

  /** Returns false if the log leaves this call out, or ends before it. */
  private boolean admitCall(TracedMethod method) {
    boolean isHelper = method.hasReturned && !method.leadsToRecursion;
    if (isOutOfTime || (method.isOmitted && method.leadsToRecursion)) {
      end("length");
    } else if (method.isOmitted) {
      return false;
    } else if (
      isHelper && ++helperCallCount > Limits.HELPER_CALLS && !recordsLines && method.openCalls == 0
    ) {
      method.isOmitted = true;
      log.write(Op.OMIT, method.id);
      return false;
    } else if (frames.size() > Limits.DEPTH) {
      end("depth");
    } else if (callCount - helperCallCount > Limits.CALLS || log.length > Limits.LOG_LENGTH) {
      end("length");
    }
    return isRecording;
  }

  private void reportVariables(Frame frame) {
    if (frame.id < 0 || frame.values == frame.loggedValues) return;
    for (int at = 0; at < frame.values.length; at++) {
      String name = frame.names.get(at);
      Object value = frame.values[at];
      int oldAt = frame.names == frame.loggedNames ? at : frame.loggedNames.indexOf(name);
      if (oldAt >= 0 && Values.isSame(frame.loggedValues[oldAt], value)) continue;
      if (Values.isPlain(value) || !Values.isHidden(value.getClass())) {
        log.write(Op.VARIABLE, frame.id, Json.quote(name), heap.encode(value));
      } else if (oldAt >= 0) {
        log.write(Op.VARIABLE, frame.id, Json.quote(name));
      }
    }
    if (frame.names != frame.loggedNames) {
      for (String name : frame.loggedNames) {
        if (!frame.names.contains(name)) log.write(Op.VARIABLE, frame.id, Json.quote(name));
      }
    }
    frame.loggedNames = frame.names;
    frame.loggedValues = frame.values;
  }

  private Frame top() {
    return frames.get(frames.size() - 1);
  }
}
