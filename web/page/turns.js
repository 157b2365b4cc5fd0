// Keeping requests from overtaking each other.

/**
 * Wraps a refresh so that one runs at a time. Calls made meanwhile become one more run.
 * @param {() => Promise<void>} refresh
 * @param {(error: unknown) => void} failed
 */
export function oneAtATime(refresh, failed) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await refresh().catch(failed);
    }
    running = false;
  };
}

/** Runs jobs one after another. Each caller hears of its own job's failure. */
export function inTurns() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return /** @type {<T>(job: () => Promise<T>) => Promise<T>} */ (
    (job) => {
      const done = last.then(job);
      last = done.catch(() => {});
      return done;
    }
  );
}
