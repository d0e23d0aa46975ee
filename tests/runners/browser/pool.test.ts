import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pool } from "../../../src/runners/browser/pool.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A pool whose workers take as many milliseconds over a run as the solution's source says. */
function makePool() {
  const workers = [];
  const startWorker = async () => {
    let settle;
    const worker = {
      isOpen: true,
      ask: ({ kind, source }) =>
        new Promise((resolve) => {
          settle = resolve;
          setTimeout(() => resolve({}), kind === "run" ? Number(source) : 0);
        }),
      close() {
        worker.isOpen = false;
        settle("lost");
      },
    };
    workers.push(worker);
    return worker;
  };
  const pool = new Pool(startWorker, 1);
  const run = (client) => pool.ask(client, { kind: "run", source: client.source }, Infinity);
  return { pool, workers, run };
}

test("a class shares two workers, and slow solutions take no more than their share of the time", async () => {
  const { pool, workers, run } = makePool();
  const durations = [...Array(3).fill(1500), ...Array(27).fill(2)];
  const runsDone = durations.map(() => 0);
  for (const [index, duration] of durations.entries()) {
    const client = pool.join(String(duration));
    void (async () => {
      for (; runsDone[index] < 100; runsDone[index]++) await run(client);
    })();
  }
  await vi.advanceTimersByTimeAsync(5500);
  expect(workers).toHaveLength(2);
  expect(runsDone).toEqual([1, 1, 1, ...Array(27).fill(100)]);
});

test.each([
  ["an ordinary run keeps its worker warm", 50, false],
  ["a hanging run ends its worker", 60_000, true],
])("Stop answers at once, and during %s", async (_name, duration, isClosed) => {
  const { pool, workers, run } = makePool();
  const client = pool.join(String(duration));
  const runs = [run(client), run(client)];
  await vi.advanceTimersByTimeAsync(10);
  pool.leave(client);
  expect(await Promise.all(runs)).toEqual(["lost", "lost"]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(workers).toMatchObject([{ isOpen: !isClosed }]);
});

test("a runtime that fails to load is an error, and the next check tries again", async () => {
  const worker = { isOpen: true, ask: async () => ({ compileError: null }), close() {} };
  const pool = new Pool(vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue(worker), 1);
  const client = pool.join("");
  await expect(pool.compile(client)).rejects.toThrow("offline");
  expect(await pool.compile(client)).toEqual({ compileError: null });
});

test("a worker that was lost while idle is replaced, and costs no run", async () => {
  const { pool, workers, run } = makePool();
  const client = pool.join("5");
  void run(client);
  await vi.advanceTimersByTimeAsync(10);
  workers[0].close();
  const next = run(client);
  await vi.advanceTimersByTimeAsync(10);
  expect(await next).toEqual({});
  expect(workers).toMatchObject([{ isOpen: false }, { isOpen: true }]);
});
