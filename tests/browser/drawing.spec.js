// Entering every kind of puzzle, and the mistakes that show while it is entered.

import { SCREENS } from "./support/screens.js";
import { SolverPage, expect, test } from "./support/solver-page.js";
import { Finger, JIGSAW, KILLER, VARIANTS, cagesOf, keysForCages, regionsOf, strokeOver } from "./support/variants.js";

const sums = (solver) => solver.page.locator(".board-frame .rule-lines text");
const marked = (solver) => solver.board.locator("[aria-invalid]");
const badge = (solver) => solver.page.locator(".badge");

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: SCREENS.phone });

  for (const variant of VARIANTS) {
    const { kind, label, record, solution } = variant;

    test(`${kind}: it is entered with slips, Undo and a reload, hinted, solved and shared`, async ({ solver, page, browser, site }) => {
      test.slow();
      const finger = new Finger(solver);
      await finger.press("Classic 9×9", kind);
      await expect(solver.cells).toHaveCount(solution.length);
      for (const [index, cage] of cagesOf(variant).entries()) {
        if (index === 1) {
          // This drag runs a cell too far, and its sum is mistyped. Both are mended in place.
          await finger.drawCage({ cells: [...cage.cells, 5], sum: 9 });
          await finger.tap(3, 5);
          await finger.press(...String(cage.sum));
        } else if (index === 2) {
          await finger.drag([5, 6]);
          await finger.press("Undo");
          await finger.drag(strokeOver(cage.cells));
          await finger.press("1");
          await solver.reload();
          await finger.press("4");
        } else {
          await finger.drawCage(cage);
        }
      }
      for (const [index, cells] of regionsOf(variant).slice(0, -1).entries()) {
        if (index === 1) {
          await finger.drag([3, 4, 5, 6, 7]);
          await finger.press("Undo");
          await finger.drag(strokeOver([...cells, 6]));
          await expect(solver.status).toContainText("A region has 10 cells, not 9");
          await solver.reload();
          await finger.tap(6);
        } else {
          await finger.drag(strokeOver(cells));
        }
      }
      if (variant !== KILLER) {
        await finger.tap(record.clues.indexOf("."));
        await finger.press("1", "Undo");
        await solver.reload();
        await finger.typeClues(record.clues);
      }
      await solver.expectDigits(record.clues);
      await solver.expectVerdict("unique");
      await expect(solver.button(label)).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(SCREENS.phone.height);

      expect((await solver.takeHint()).length).toBeGreaterThan(1);
      const placed = [...(await solver.digits())].flatMap((digit, at) => (digit === record.clues[at] ? [] : [digit === solution[at]]));
      expect(placed).toEqual([true]);
      const position = await solver.digits();
      await finger.press("Solve");
      await solver.expectDigits(solution);

      await finger.press("Share", "My position");
      await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#p=R/);
      const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
      const stranger = new SolverPage(await (await browser.newContext()).newPage(), site);
      await stranger.open(new URL(link).hash);
      await stranger.expectDigits(position);
      await expect(stranger.button(label)).toBeVisible();
      await stranger.press("Solve");
      await stranger.expectDigits(solution);
      await stranger.page.context().close();
    });
  }

  test("a killer of over 30 cages takes at most 100 gestures, and its last sum is offered", async ({ solver }) => {
    test.slow();
    const [finger, cages] = [new Finger(solver), cagesOf(KILLER)];
    await finger.press("Classic 9×9", "Killer");
    await expect(badge(solver)).toHaveText("81 cells with no cage");
    for (const cage of cages.slice(0, -1)) await finger.drawCage(cage);
    await expect(badge(solver)).toHaveText("3 cells with no cage");
    await finger.drag(cages.at(-1).cells);
    await finger.press(`Use ${cages.at(-1).sum}`);
    await solver.expectVerdict("unique");
    expect(cages.length).toBeGreaterThan(30);
    expect(finger.gestures).toBeLessThanOrEqual(100);
  });

  test("a quick drag that cuts a corner draws one whole cage", async ({ solver }) => {
    const finger = new Finger(solver);
    await finger.press("Classic 9×9", "Killer");
    await finger.drag([0, [2.9, 0.6], [3.1, 0.95], [3.5, 1.5]]);
    await finger.press("2", "0");
    await expect(solver.cell(1, 4)).toHaveAccessibleName(/cage of 5 cells with sum 20/);
  });
});

test("a killer is entered by keyboard alone", async ({ solver, page }) => {
  const tabTo = async (name) => {
    while (!(await solver.button(name).evaluate((button) => button === document.activeElement))) await solver.keys("Tab");
    await solver.keys("Enter");
  };
  await tabTo("Classic 9×9");
  await tabTo("Killer");
  await expect(solver.cell(1, 1)).toBeFocused();
  const arrows = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
  await solver.keys(...keysForCages(cagesOf(KILLER), { arrows, enter: "Enter", shifted: (key) => `Shift+${key}` }));
  await solver.expectVerdict("unique");
  await page.keyboard.press("Control+Enter");
  await solver.expectDigits(KILLER.solution);
});

test("a drag of the mouse draws a cage even if it ends off the board", async ({ solver, page }) => {
  await solver.press("Classic 9×9", "Killer");
  await solver.cell(1, 8).hover();
  await page.mouse.down();
  await solver.cell(1, 9).hover();
  await page.mouse.move(1270, (await solver.cell(1, 9).boundingBox()).y + 30);
  await page.mouse.up();
  await solver.press("1", "0");
  await expect(solver.cell(1, 9)).toHaveAccessibleName("Row 1, column 9, empty, in a cage of 2 cells with sum 10 that starts at row 1, column 8");
});

test("a change of kind keeps what fits, and is one undo step", async ({ solver }) => {
  await solver.type("19..3..4");
  await solver.press("Classic 9×9", "4×4");
  await solver.expectDigits("1".padEnd(16, "."));
  await expect(solver.status).toContainText("Undo brings it back");
  await expect(solver.page.getByRole("group", { name: "Keypad" }).getByRole("button")).toHaveText(["1", "2", "3", "4"]);
  await expect(badge(solver)).not.toHaveClass(/too-few/);
  await solver.press("Undo");
  await solver.expectDigits("19..3..4".padEnd(81, "."));
  await expect(badge(solver)).toHaveClass(/too-few/);
});

test("each kind's mistakes show without the solver", async ({ unopened: solver, site }) => {
  site.hangsOn = "worker_bg.wasm";
  await solver.open();
  await solver.press("Classic 9×9", "X");
  await solver.type(`5${".".repeat(39)}5`);
  await expect(solver.status).toContainText("Two 5s in a diagonal");
  await solver.press("X 9×9", "Classic", "Classic 9×9", "Windoku", "Clear");
  await solver.type(`${".".repeat(10)}7${".".repeat(19)}7`);
  await expect(solver.status).toContainText("Two 7s in a window");
  await expect(marked(solver)).toHaveCount(2);

  await solver.press("Clear", "Clear", "Classic 9×9", "Killer");
  await solver.cell(1, 3).click();
  await solver.keys("Shift+ArrowRight", "Shift+ArrowDown", "2");
  await expect(solver.status).toContainText("Type the rest of its sum");
  await solver.expectVerdict("unfinished");
  await solver.keys("5");
  await expect(solver.status).toContainText("3 cells cannot make 25");
  await solver.keys("1", "0");
  await expect(sums(solver)).toHaveText(["10"]);
  await solver.press("Cages");
  await solver.cell(1, 3).click();
  await solver.keys("7", "4");
  await expect(solver.status).toContainText("The 10 cage has 11 already");
  await solver.keys("Backspace");
  await solver.cell(2, 4).click();
  await solver.keys("7");
  await expect(solver.status).toContainText("Two 7s in the 10 cage");
  await expect(marked(solver)).toHaveCount(2);
});

test("a half-drawn jigsaw has no verdict, and Solve and Hint ask for its regions", async ({ solver }) => {
  await solver.type(JIGSAW.record.clues);
  await solver.press("Classic 9×9", "Jigsaw");
  await solver.expectVerdict("unfinished");
  await expect(badge(solver)).toHaveText("0 of 9 regions");
  for (const name of ["Solve", "Hint", "Play"]) {
    await solver.press(name);
    await expect(solver.status).toContainText("Draw the regions first.");
  }
  await solver.expectDigits(JIGSAW.record.clues);
});
