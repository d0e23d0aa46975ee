import type { Job } from "../engine/job.ts";

/** Long enough that most work is done in the first slice, and no frame is spent on its progress. */
const FIRST_SLICE_MS = 80;
/** Short enough that the page stays alive. */
const SLICE_MS = 40;

/** A timer, as a hidden tab gets no animation frames. */
const PAINT_MS = 17;

interface Watcher<Result> {
  readonly onDone: (result: Result) => void;
  readonly onProgress?: (progress: number) => void;
}

/** Runs a job between frames, and returns a function that drops it. Short work is done before this returns. */
export function runInSlices<Result>(job: Job<Result>, { onDone, onProgress }: Watcher<Result>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function runSlice(lengthMs: number): void {
    const deadline = performance.now() + lengthMs;
    let next = job.next();
    while (!next.done && performance.now() < deadline) next = job.next();
    if (next.done) return onDone(next.value);
    timer = setTimeout(() => runSlice(SLICE_MS));
    onProgress?.(next.value);
  }
  runSlice(FIRST_SLICE_MS);
  return () => clearTimeout(timer);
}

/** Lets what has just changed be painted first. */
export function runAfterPaint<Result>(
  job: Job<Result>,
  watcher: Watcher<Result>,
  waitMs: number = PAINT_MS,
): () => void {
  let drop: (() => void) | undefined;
  const timer = setTimeout(() => (drop = runInSlices(job, watcher)), waitMs);
  return () => {
    clearTimeout(timer);
    drop?.();
  };
}
