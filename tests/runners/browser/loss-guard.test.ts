import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LossGuard } from "../../../src/runners/browser/loss-guard.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A process in which a run takes 20 ms, and which a hoarder ends after 10, with every run under way. */
function sharedProcess() {
  const underWay = new Set();
  const run = (ms, finish) =>
    new Promise((resolve) => {
      underWay.add(resolve);
      setTimeout(() => finish(resolve), ms);
    });
  return {
    innocent: () => run(20, (resolve) => resolve({})),
    hoarder: vi.fn(() => run(10, () => underWay.forEach((resolve) => resolve("lost")))),
  };
}

async function askFiveTimes(attempt) {
  const [guard, outcomes] = [new LossGuard(), []];
  while (outcomes.length < 5) outcomes.push(await guard.ask(attempt));
  return outcomes;
}

test.each([0, 1, 2])("only the solution that ends the process loses its runs, in place %i", async (place) => {
  const { innocent, hoarder } = sharedProcess();
  const attempts = [innocent, innocent].toSpliced(place, 0, hoarder);
  const outcomes = Promise.all(attempts.map(askFiveTimes));
  await vi.runAllTimersAsync();
  expect(await outcomes).toEqual(attempts.map((each) => Array(5).fill(each === hoarder ? "lost" : {})));
  expect(hoarder).toHaveBeenCalledTimes(2);
});

test("a stopped solution is answered at once, even while another runs alone", async () => {
  const { innocent, hoarder } = sharedProcess();
  void new LossGuard().ask(hoarder);
  await vi.advanceTimersByTimeAsync(15);
  const [stopped, attempt] = [new LossGuard(), vi.fn(innocent)];
  const outcome = stopped.ask(attempt);
  stopped.close();
  expect(await outcome).toBe("lost");
  await vi.runAllTimersAsync();
  expect(attempt).not.toHaveBeenCalled();
});

test("a runtime that cannot be loaded rejects, and holds up no other question", async () => {
  const guard = new LossGuard();
  const attempt = vi.fn().mockResolvedValueOnce("lost").mockRejectedValueOnce(new Error("offline"));
  await expect(guard.ask(attempt)).rejects.toThrow("offline");
  expect(await guard.ask(async () => ({}))).toEqual({});
});
