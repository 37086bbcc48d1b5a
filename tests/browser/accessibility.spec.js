import AxeBuilder from "@axe-core/playwright";
import { EASY, HARD, HARD_SOLUTION, NEEDS_NETS, UNSOLVABLE } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

for (const [colorScheme, width, height] of [["light", 1280, 800], ["dark", 360, 640]]) {
  test.describe(`${colorScheme}, ${width} wide`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test("axe finds nothing on the board in any state", async ({ solver, page }) => {
      await expectNoViolations(page);
      await solver.load(HARD);
      await solver.press("My digit", "Fill in candidates", "1");
      await expectNoViolations(page);
      await solver.press("Solve");
      await solver.expectDigits(HARD_SOLUTION);
      await expectNoViolations(page);
      await solver.transfer("paste", [UNSOLVABLE, EASY, "123"].join("\n"));
      await solver.press("Solve all");
      await solver.button("Download solutions").waitFor();
      await page.evaluate(() => scrollTo(0, 0));
      await expectNoViolations(page);
    });

    test("axe finds nothing in a hint, a chain or a diagnosis", async ({ solver, page }) => {
      for (const [puzzle, ...presses] of [
        [EASY, "Hint", "Hint", "Hint"],
        [NEEDS_NETS, "Steps", /^\d+\. Alternating inference chain/],
        [UNSOLVABLE, "Why?", /^Compare/],
      ]) {
        await solver.load(puzzle);
        for (const name of presses) await solver.button(name).first().click();
        await solver.board.locator("[class*=mark-]").first().waitFor();
        await page.evaluate(() => scrollTo(0, 0));
        await expectNoViolations(page);
      }
    });

    test("axe finds nothing in any panel", async ({ solver, page }) => {
      await solver.load(HARD);
      for (const tab of await solver.panelTabs()) {
        await tab.click();
        await expect(solver.panel.locator("button:not(.close), dl").first()).toBeVisible();
        await page.evaluate(() => scrollTo(0, 0));
        await expectNoViolations(page);
      }
    });
  });
}

test("the board is one tab stop, and Tab reaches every control", async ({ solver, page }) => {
  await solver.press("Share");
  await solver.button("Undo").focus();
  const controls = await page.locator("main button, main textarea").count();
  const roles = [];
  for (let stop = 0; stop < controls; stop++) {
    await solver.keys("Tab");
    await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
    roles.push(await page.locator(":focus").getAttribute("role"));
  }
  expect(roles.filter((role) => role === "gridcell")).toHaveLength(1);
  await expect(page.locator("main button, main textarea").last()).toBeFocused();
});

test("the status changes only when there is news", async ({ solver, page }) => {
  await solver.type("1");
  await solver.expectVerdict("multiple");
  await solver.status.evaluate((status) => {
    window.changes = 0;
    new MutationObserver(() => window.changes++).observe(status, { childList: true, characterData: true, subtree: true });
  });
  await solver.keys("2", "3", "4");
  await solver.expectVerdict("multiple");
  expect(await page.evaluate(() => window.changes)).toBe(0);
});

test("in forced colours the selection and a clash still show", async ({ solver, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await solver.type("11");
  const border = (cell, part) => cell.evaluate((it, part) => getComputedStyle(it, part).borderTopStyle, part);
  expect(await border(solver.cell(1, 3), "::after")).toBe("solid");
  expect(await border(solver.cell(1, 1), "::before")).toBe("solid");
  expect(await border(solver.cell(1, 9), "::before")).toBe("dotted");
});

test("at 320 pixels, as at high zoom, nothing scrolls sideways", async ({ solver, page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await solver.press("How it solves");
  await solver.button("Play").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});
