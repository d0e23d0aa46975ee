import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { launchOptions } from "../../scripts/browser.js";
import { serveHarness } from "../../scripts/harness.js";

const HOARDER = "const kept = [], row = Array(40000).fill(0); for (let i = 0; ; i++) kept[i] = row.slice()";

// Playwright takes the end of any frame's process for the page's. Puppeteer's own flags keep frames in the page's.
test("JavaScript that fills its heap ends the sandbox alone, and both languages then work", async () => {
  test.slow();
  const site = await serveHarness("src/runners/browser/index.ts");
  const { executablePath, args } = launchOptions();
  const browser = await launch({
    executablePath,
    ignoreDefaultArgs: true,
    args: [...args, "--headless", "--no-sandbox", "--no-first-run", "--js-flags=--max-old-space-size=200"],
  });
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    const run = (language, source) =>
      page.evaluate(
        async ([language, source]) => {
          const runner = (await harness).createBrowserRunner(language, source);
          const result = (await runner.compile()) ?? (await runner.run({ input: "", timeLimitMs: 4000 }));
          await runner.dispose();
          return result;
        },
        [language, source],
      );

    expect(await run("python", "print(1)")).toMatchObject({ stdout: "1\n" });
    expect(await run("javascript", HOARDER)).toMatchObject({ status: "unsupported", limit: "memory" });
    expect(await run("javascript", "console.log(2)")).toMatchObject({ stdout: "2\n" });
    expect(await run("python", "print(3")).toMatchObject({ message: expect.stringContaining("SyntaxError") });
    expect(await run("python", "print(3)")).toMatchObject({ stdout: "3\n" });

    // As in a class: Python is still starting when the process ends.
    await page.reload();
    const together = [run("javascript", HOARDER), run("python", "print(4)"), run("python", "print(5)")];
    expect(await Promise.all(together)).toMatchObject([
      { limit: "memory" },
      { stdout: "4\n" },
      { stdout: "5\n" },
    ]);
  } finally {
    await browser.close();
    site.close();
  }
});
