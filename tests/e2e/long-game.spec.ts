import { battlegroundInput, rpgInput } from "../../bench/games.js";
import { DUEL, QUEST, QUEST_ANSWER } from "../stories.ts";
import { expect, test } from "./page.ts";

async function stopTimers(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** With the page's timers stopped, a long game stays unplayed. */
async function pasteAndHold(app, page, text) {
  await stopTimers(page);
  await app.pasteWithoutWaiting(text);
  await expect(app.board).toHaveAttribute("aria-busy", "true");
}

test("a long game's start is on the board before it has been played", async ({ app, page }) => {
  await app.paste(DUEL);
  await app.button("Player 2").click();
  const selection = page.getByRole("group", { name: "Selection" });
  await pasteAndHold(app, page, battlegroundInput(8, 10, 500));
  await expect(app.piece(/^Player 10:/)).toBeVisible();
  await expect(app.board.getByRole("grid")).toHaveAttribute("aria-rowcount", "8");
  await expect(app.slider).toBeDisabled();
  // The panels are still the duel's, which has no such cell.
  await app.clickCell(8, 8);
  await expect(selection).toContainText("Player 2: (1, 3)");
  await expect(app.board.locator(".marks .selected")).toHaveCount(0);
  await app.slider.focus();
  await page.keyboard.press("End");
  await expect(app.slider).toHaveValue("0");
  await expect(app.slider).toBeFocused();

  await page.clock.resume();
  await app.slider.fill("5000");
  await expect(page.locator(".position")).toHaveText("Round 500 of 500 · player 10 · turn 5,000 of 5,000");
  await expect(app.board).toHaveAttribute("aria-busy", "false");
});

test("an error before a long game has been played brings the last good replay back", async ({
  app,
  page,
}) => {
  await app.paste(DUEL);
  await app.button("Player 2").click();
  await pasteAndHold(app, page, rpgInput(100, 5000));
  await app.pasteWithoutWaiting("3 2");
  await page.clock.resume();
  await expect(app.board.getByRole("grid")).toHaveAttribute("aria-rowcount", "3");
  await expect(app.slider).toBeEnabled();
  await expect(app.slider).toHaveAttribute("max", "4");
  await expect(app.button("Player 2")).toHaveAttribute("aria-pressed", "true");
});

test("typing in a long game previews nothing", async ({ app, page }) => {
  await app.paste(rpgInput(12, 3200));
  await app.board.evaluate((board) => {
    globalThis.wasBusy = false;
    new MutationObserver(() => (globalThis.wasBusy = true)).observe(board, {
      attributeFilter: ["aria-busy"],
    });
  });
  await app.input.press("ControlOrMeta+End");
  await page.keyboard.type("# a remark");
  await expect(app.button("Tidy")).toBeVisible();
  expect(await page.evaluate(() => globalThis.wasBusy)).toBe(false);
});

test("a long text reaches the box after the board, with its underlines", async ({ app, page }) => {
  await app.paste(DUEL);
  await pasteAndHold(app, page, rpgInput(100, 5000).replace("\n", " // the size\n"));
  await expect(app.board.getByRole("grid")).toHaveAttribute("aria-rowcount", "100");
  await expect(app.input).toContainText("3 2 2");
  await page.clock.resume();
  await expect(app.input).toContainText("100 100");
  await expect(app.input.locator(".cm-lintRange")).toHaveText("// the size");
});

test("a key that comes before a long text is in the box edits that text", async ({ app, page }) => {
  await app.paste(DUEL);
  await page.evaluate((text) => navigator.clipboard.writeText(text), rpgInput(100, 5000));
  await stopTimers(page);
  await app.input.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(app.board).toHaveAttribute("aria-busy", "true");
  await page.keyboard.type("# ");
  await page.clock.resume();
  await expect(app.input).toContainText("# 100 100");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.slider).toHaveAttribute("max", "5000");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.slider).toHaveAttribute("max", "4");
});

test("selecting all before a long text is in the box selects that text", async ({ app, page }) => {
  await app.paste(DUEL);
  await pasteAndHold(app, page, rpgInput(100, 5000));
  await app.input.fill(QUEST);
  await page.clock.resume();
  await expect(app.answer).toHaveText(QUEST_ANSWER);
  await expect(app.input).not.toContainText("100 100");
});
