// `npm run bench [-- NAME…]`: seeks, loads and memory of the built page, beside a baseline. See docs/performance.md.
import { once } from "node:events";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { execa } from "execa";
import { build } from "vite";
import { launchOptions } from "../scripts/browser.js";
import { battlegroundInput, rpgInput } from "./games.js";
import { heapMegabytes, percentile, timePaste, timeSeeks } from "./measure.js";

const FRAME_MS = 1000 / 60;
const SEEKS = Number(process.env.SEEKS ?? 1000);
const BATCHES = 10;
const PASTES = 5;
/** A window in which no panel is scrolled out of view. */
const TALL_PX = 2000;
const ALL_PANELS = {
  version: 1,
  isLogOpen: true,
  isFiltersOpen: true,
  isBreakpointsOpen: true,
  isChartOpen: true,
  isOutputOpen: true,
};

const CASES = {
  rpg: { text: rpgInput(100, 5000), turns: 5000, baselineSeeks: 60 },
  "rpg-tall": { text: rpgInput(100, 5000), turns: 5000, baselineSeeks: 60, height: TALL_PX },
  "rpg-cells": { text: rpgInput(100, 5000), turns: 5000, zoomsIn: true },
  "rpg-10x": { text: rpgInput(316, 50_000), turns: 50_000, baselineSeeks: 10 },
  battleground: { text: battlegroundInput(20, 30, 500), turns: 15_000, baselineSeeks: 60 },
  "battleground-tall": { text: battlegroundInput(20, 30, 500), turns: 15_000, height: TALL_PX },
  "battleground-10x": { text: battlegroundInput(63, 100, 1500), turns: 150_000, baselineSeeks: 10 },
};

const server = execa("node", ["dist/node/cli.js", "serve", "--port", "0", "--no-open"], { reject: false });
const address = String(await once(server.stdout, "data")).trim();
const browser = await chromium.launch(launchOptions());
const [
  {
    output: [{ code: baselineCode }],
  },
] = await build({
  configFile: false,
  logLevel: "error",
  build: { write: false, lib: { entry: "bench/baseline.js", formats: ["iife"], name: "baseline" } },
});

/** @type {(settings: object, height?: number) => Promise<import("@playwright/test").Page>} */
const newPage = async (settings, height = 768) => {
  const page = await browser.newPage({
    viewport: { width: 1366, height },
    locale: "en",
    serviceWorkers: "block",
  });
  await page.addInitScript((stored) => {
    if (location.protocol === "http:") localStorage.setItem("turnscope:settings", stored);
    globalThis.seek = (turn) => {
      const slider = document.querySelector("[type=range]");
      // React notices only a value that did not come through its own setter.
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(slider, turn);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    };
  }, JSON.stringify(settings));
  return page;
};

/** @type {(page: import("@playwright/test").Page) => Promise<void>} */
const zoomToWidestCells = async (page) => {
  await page.locator(".board-window").hover();
  while (await page.locator(".board-window canvas").count()) await page.mouse.wheel(0, -10);
};

/** @type {(spec: (typeof CASES)["rpg"]) => Promise<Record<string, number>>} */
const measure = async ({ text, turns, zoomsIn, baselineSeeks, height }) => {
  const loads = [];
  let page;
  for (let paste = 0; paste < PASTES; paste++) {
    await page?.close();
    page = await newPage(ALL_PANELS, height);
    await page.goto(address, { waitUntil: "networkidle" });
    loads.push(await timePaste(page, text, turns));
  }
  // A selected player, or the hero, opens the last panel and draws a trail.
  await page.locator(".inspector .panel [aria-pressed=false]").first().click();
  await page.locator(".chart").first().waitFor();
  if (zoomsIn) await zoomToWidestCells(page);
  await page.mouse.move(0, 0);
  const cells = await page.getByRole("gridcell").count();

  const baselinePage = await newPage({});
  await baselinePage.addScriptTag({ content: baselineCode });
  await baselinePage.evaluate((input) => void (globalThis.seek = globalThis.baselineSeeker(input)), text);
  // In alternating batches, so that a change in the machine's speed meets both sides.
  const [times, baselineTimes, heaps] = [[], [], []];
  for (let batch = 1; batch <= BATCHES; batch++) {
    times.push(...(await timeSeeks(page, turns, SEEKS / BATCHES, batch)));
    if (baselineSeeks)
      baselineTimes.push(...(await timeSeeks(baselinePage, turns, baselineSeeks / BATCHES, batch)));
    if (batch % (BATCHES / 2) === 0) heaps.push(await heapMegabytes(page));
  }
  await Promise.all([page.close(), baselinePage.close()]);

  const [halfwayHeap, heap] = heaps;
  const [totals, baselineTotals] = [times, baselineTimes].map((all) => all.map(({ total }) => total));
  const [median, baseline] = [percentile(totals, 0.5), percentile(baselineTotals, 0.5)];
  const row = {
    cells,
    median,
    p95: percentile(totals, 0.95),
    p95WithoutScript: percentile(
      times.map(({ total, script }) => total - script),
      0.95,
    ),
    board: percentile(
      loads.map(({ board }) => board),
      0.5,
    ),
    load: percentile(
      loads.map(({ load }) => load),
      0.5,
    ),
    halfwayHeap,
    heap,
  };
  return baseline ? { ...row, baseline, speedUp: baseline / median } : row;
};

/** @type {() => Promise<number>} */
const firstViewKilobytes = async () => {
  const page = await newPage({});
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.body()));
  await page.goto(address, { waitUntil: "networkidle" });
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
};

try {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
  const rows = {};
  for (const name of names) rows[name] = await measure(CASES[name]);

  const targets = [["first view, kB of gzipped JavaScript", await firstViewKilobytes(), 250]];
  if (rows.rpg) targets.push(["rpg: median seek / baseline's", 1 / rows.rpg.speedUp, 0.1]);
  for (const [name, row] of Object.entries(rows)) {
    const official = name.endsWith("-10x") ? rows[name.replace("-10x", "")] : undefined;
    targets.push([`${name}: heap, MB`, row.heap, name.endsWith("-10x") ? 120 : 40]);
    targets.push([`${name}: heap / heap halfway`, row.heap / row.halfwayHeap, 1.05]);
    if (!name.endsWith("-10x"))
      targets.push(
        [`${name}: p95 seek, frames`, row.p95 / FRAME_MS, 1],
        [`${name}: paste to first board, frames`, row.board / FRAME_MS, 10],
      );
    for (const [key, most] of official
      ? Object.entries({ median: 2, p95: 2, board: 12, load: 12, heap: 12 })
      : []) {
      targets.push([`${name}: ${key} / official size's`, row[key] / official[key], most]);
    }
  }
  const rounded = (row) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [key, Number(value.toFixed(1))]));
  console.log(
    `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}; times in ms, heap in MB`,
  );
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, rounded(row)])));
  for (const [what, value, most] of targets)
    console.log(`${value <= most ? "holds " : "MISSED"} ${what}: ${value.toFixed(2)} (at most ${most})`);
} finally {
  await browser.close();
  server.kill();
}
