import { expect, test } from "./support/solver-page.js";

for (const [width, height] of [[360, 640], [640, 360], [1280, 800]]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    test("the grid, keypad, Solve and Clear need no scrolling", async ({ solver, page }) => {
      const keypad = page.getByRole("group", { name: "Keypad" });
      for (const part of [solver.board, keypad, solver.button("Solve"), solver.button("Clear")]) {
        await expect(part).toBeInViewport({ ratio: 0.999 });
      }
    });

    test("the grid stays put when messages appear", async ({ solver }) => {
      const before = await solver.board.boundingBox();
      await solver.type("111111111222333");
      await solver.press("Solve");
      await expect(solver.status).toContainText("Fix this");
      expect(await solver.board.boundingBox()).toEqual(before);
    });

    test("no panel makes the page scroll sideways", async ({ solver, page }) => {
      await solver.type("123");
      for (const tab of await solver.panelTabs()) {
        await tab.click();
        await expect(solver.panel).toBeVisible();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      }
    });
  });
}

test("the colours follow the system's theme", async ({ solver, page }) => {
  await expect(solver.board).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(solver.board).toHaveCSS("background-color", "rgb(31, 34, 40)");
});
