import AxeBuilder from "@axe-core/playwright";
import { inEveryPanel } from "./support/panels.js";
import { HARD, HARD_SOLUTION } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";
import { KILLER } from "./support/variants.js";

async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

for (const [colorScheme, width, height] of [["light", 1280, 800], ["dark", 375, 548]]) {
  test.describe(`${colorScheme}, ${width} wide`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test("axe finds nothing in either stage", async ({ solver, page }) => {
      await expectNoViolations(page);
      await solver.type("1.1");
      await expectNoViolations(page);
      await solver.load(HARD);
      await solver.press("1", "Note", "Hint");
      await expect(solver.status).toContainText("mistake");
      await expectNoViolations(page);
      await solver.press("Solve");
      await solver.expectDigits(HARD_SOLUTION);
      await expectNoViolations(page);
    });

    test("axe finds nothing while a killer is drawn and played", async ({ solver, page }) => {
      await solver.press("Classic 9×9", "Killer", "9");
      await expectNoViolations(page);
      await solver.transfer("paste", JSON.stringify(KILLER.record));
      await solver.expectVerdict("unique");
      await solver.press("Play", "3", "Combinations");
      await expectNoViolations(page);
    });

    test("axe finds nothing in any panel", async ({ solver, page }) => {
      test.slow();
      await inEveryPanel(solver, () => expectNoViolations(page));
    });
  });
}

test("the board is one tab stop, and Tab reaches every control", async ({ solver, page }) => {
  await solver.load(HARD);
  await solver.press("Share");
  await solver.button("Copy link").waitFor();
  const stops = page.locator("button, textarea, [tabindex='0']");
  const count = await stops.filter({ visible: true }).count();
  await solver.button("Puzzles").focus();
  const roles = [];
  for (let stop = 1; stop < count; stop++) {
    await solver.keys("Tab");
    roles.push(await page.locator(":focus-visible").getAttribute("role"));
  }
  expect(roles.filter((role) => role === "gridcell")).toHaveLength(1);
  await expect(solver.button("Copy link")).toBeFocused();
});

test("the keyboard's focus follows into a panel, and comes back to the board", async ({ solver }) => {
  await solver.button("Puzzles").press("Enter");
  await expect(solver.panel.locator(":focus")).toHaveCount(1);
  await solver.keys("Escape");
  await expect(solver.cell(1, 1)).toBeFocused();
});

test("a screen reader is told what Undo and Redo changed", async ({ solver }) => {
  await solver.type("53");
  await solver.press("Undo");
  await expect(solver.status).toContainText("Undo took 3 out of row 1, column 2");
  await solver.press("Redo");
  await expect(solver.status).toContainText("Redo put 3 in row 1, column 2");
  await solver.keys("m", "n", "1", "2", "Control+z");
  await expect(solver.status).toContainText("Undo left 1 noted in row 1, column 3");
  await solver.press("Clear", "Undo");
  await expect(solver.status).toContainText("Back to the puzzle with 2 clues");
});

test("the status changes only when there is news", async ({ solver, page }) => {
  await solver.type("1");
  await solver.expectVerdict("multiple");
  // So that a slow machine does not make “Checking…” news.
  await page.evaluate(() => void (window.setTimeout = () => 0));
  await solver.status.evaluate((status) => {
    window.changes = 0;
    new MutationObserver(() => window.changes++).observe(status, { childList: true, characterData: true, subtree: true });
  });
  await solver.keys("2", "3", "4");
  await solver.expectVerdict("multiple");
  expect(await page.evaluate(() => window.changes)).toBe(0);
});

test("in forced colours the selection and a duplicate still show", async ({ solver, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await solver.type("11");
  const border = (cell, part) => cell.evaluate((element, part) => getComputedStyle(element, part).borderTopStyle, part);
  expect(await border(solver.cell(1, 3), "::after")).toBe("solid");
  expect(await border(solver.cell(1, 1), "::before")).toBe("solid");
  expect(await border(solver.cell(1, 9), "::before")).toBe("dotted");
});

test("at 320 pixels, as at high zoom, nothing scrolls sideways", async ({ solver, page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await solver.press("Learn", "How it solves");
  await solver.button("Run").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});
