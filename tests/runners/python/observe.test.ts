import { expect, test } from "vitest";
import { startPython } from "./pyodide.ts";

const runnerFor = await startPython();

async function observe(source, options = { variables: true }) {
  const result = await runnerFor(source).run({ input: "", timeLimitMs: 60_000, observe: options });
  expect(result.observation, JSON.stringify(result)).toBeDefined();
  return result.observation;
}

test("the lines that ran are listed, and no others", async () => {
  const source = "import heapq\ndef f(x):\n  if x:\n    return 1\n  return 2\nheapq.nsmallest(1, [f(0)])";
  expect(await observe(source, { lines: true })).toEqual({ lines: [1, 2, 3, 5, 6] });
});

test("each number has the path that reads it", async () => {
  const { variables } = await observe(`from collections import namedtuple
class Hero:
  __slots__ = ("at",)
hero = Hero()
hero.at = namedtuple("At", "r c")(1, 2)
table = {1: [3, (4,)], "hp": 5.0, (0, 0): 6}
worn, flags, name = {"HR"}, [True, False], "x"`);
  expect(variables).toEqual({
    "hero.at.r": 1,
    "hero.at.c": 2,
    "table[1][0]": 3,
    "table[1][1][0]": 4,
    "table['hp']": 5,
    "len(worn)": 1,
    "flags[0]": 1,
    "flags[1]": 0,
    "sum(flags)": 1,
  });
});

test("variables are read as the answer begins, before printing it changes them", async () => {
  expect((await observe("r = 7\nprint()\nr = 8\nprint(r)\nfor r in range(3): print(r)")).variables).toEqual({
    r: 8,
  });
});

test("debug prints before the answer can be skipped", async () => {
  const source = "for turn in range(3): print(turn)\nturn = 9\nprint('answer')\nturn = 0";
  expect((await observe(source, { variables: true, afterOutputLines: 3 })).variables).toEqual({ turn: 9 });
});

test("locals are read from the stack and from a function that was called once, but not from a helper", async () => {
  const { variables } = await observe(`def step(x): return x + 1
def solve():
  row = step(step(0))
  return row
def show(answer): print(answer)
show(solve())`);
  expect(variables).toEqual({ "solve:row": 2, "show:answer": 2 });
});

test("a crash gives the variables of its own moment, whatever was printed before", async () => {
  const source = "def play(turn):\n  print(turn)\n  return 1 // (2 - turn) + play(turn + 1)\nplay(0)";
  expect((await observe(source)).variables).toEqual({ "play:turn": 2 });
});

test("a huge or circular value neither hangs the run nor hides the others", async () => {
  const { variables } = await observe("a = [[0] * 999] * 999\nb = [1]\nb.append(b)\nc = 2\nd = 10**30");
  expect(variables).toMatchObject({ "b[0]": 1, c: 2 });
  expect(variables).not.toHaveProperty("d");
  expect(Object.keys(variables).length).toBeLessThan(1000);
});

test("each run of one solution has lines and calls of its own", async () => {
  const runner = runnerFor("def f(x):\n  if x:\n    return 1\n  return 2\nfor x in input(): f(int(x))");
  const observe = { lines: true, variables: true };
  const runOn = async (input) => (await runner.run({ input, timeLimitMs: 60_000, observe })).observation;
  expect(await runOn("011")).toEqual({ lines: [1, 2, 3, 4, 5], variables: {} });
  expect(await runOn("0")).toEqual({ lines: [1, 2, 4, 5], variables: { "f:x": 0 } });
  expect(await runOn("1")).toEqual({ lines: [1, 2, 3, 5], variables: { "f:x": 1 } });
});

test("a loop that is being observed is still stopped, with its line", async () => {
  const runner = runnerFor("n = 0\nwhile True:\n  try:\n    while True: n += 1\n  except: pass");
  const result = await runner.run({ input: "", timeLimitMs: 50, observe: { lines: true } });
  expect(result.status).toBe("timed-out");
  expect(result.observation.lines).toEqual(expect.arrayContaining([1, 2, 3, 4]));
});

test("an object of a class that cannot be hashed is read like any other", async () => {
  const { variables } = await observe(`class Kind(type):
  def __eq__(self, other): return self is other
class Hero(metaclass=Kind): pass
heroes = [Hero()]
heroes[0].hp = 3`);
  expect(variables).toEqual({ "heroes[0].hp": 3 });
});
