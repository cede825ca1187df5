/** Measures a program's running time, without the time that it waits for input. */
final class Clock {

  private long countedNanos;
  private long resumedAt = System.nanoTime();
  private boolean isPaused;

  synchronized void pause() {
    countedNanos += System.nanoTime() - resumedAt;
    isPaused = true;
  }

  synchronized void resume() {
    resumedAt = System.nanoTime();
    isPaused = false;
  }

  synchronized double seconds() {
    return (countedNanos + (isPaused ? 0 : System.nanoTime() - resumedAt)) / 1e9;
  }
}
