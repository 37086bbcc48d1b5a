import { inEveryPanel } from "./support/panels.js";
import { EASY, HARD, UNSOLVABLE } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

/** Runs in the page: whatever scrolls, is cut off or is covered. A panel's body may scroll down. */
function layoutFaults() {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const parts = [...document.querySelectorAll("button, .headline, .detail, .badge, [role=gridcell], .panel-body")];
  for (const part of parts.filter((element) => element.checkVisibility({ visibilityProperty: true }))) {
    const box = part.getBoundingClientRect();
    const name = part.getAttribute("aria-label") ?? part.textContent.slice(0, 30);
    const scrolls = part.matches(".panel-body");
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name} is too wide`);
    if (!scrolls && part.scrollHeight > part.clientHeight + 1) faults.push(`${name} is too tall`);
    if (box.left < 0 || box.right > innerWidth + 0.5) faults.push(`${name} is off the side`);
    if (part.parentElement.closest(".panel-body") || box.height === 0) continue;
    const heights = [box.top + 3, box.bottom - 3];
    if (heights.some((y) => !part.contains(document.elementFromPoint(box.x + box.width / 2, y)))) faults.push(`${name} is covered`);
  }
  return faults;
}

for (const [width, height, font] of [[375, 548, 16], [320, 520, 16], [568, 320, 16], [375, 548, 20], [320, 520, 20], [1280, 800, 16], [820, 1180, 16]]) {
  test.describe(`at ${width}x${height} with a ${font} px font`, () => {
    test.use({ viewport: { width, height } });
    test.beforeEach(({ solver }) => solver.page.evaluate((font) => (document.documentElement.style.fontSize = `${font}px`), font));

    test("nothing is cut off or covered in either stage, even by a long message", async ({ solver, page }) => {
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await solver.load(UNSOLVABLE);
      await solver.button("Why?").waitFor();
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await solver.transfer("drop", "https://example.com/jigsaw.htm?bd=" + HARD, "a-very-long-name-".repeat(3));
      await expect(solver.status).toContainText("Could not read");
      expect(await page.evaluate(layoutFaults)).toEqual([]);
    });

    test("nothing is cut off or covered in any panel", async ({ solver, page }) => {
      await inEveryPanel(solver, async (name) => expect(await page.evaluate(layoutFaults), name).toEqual([]));
    });
  });
}

for (const [width, height] of [[375, 548], [1280, 800]]) {
  test(`at ${width}x${height} nothing moves between the stages, or for a message`, async ({ solver, page }) => {
    await page.setViewportSize({ width, height });
    const parts = [solver.board, ...["Solve", "Hint", "Erase", "Undo", "Redo", "Clear"].map((name) => page.locator(".controls button", { hasText: name }))];
    const boxOf = (part) => part.evaluate((element) => element.getBoundingClientRect().toJSON());
    const boxes = () => Promise.all(parts.map(boxOf));
    const before = await boxes();
    expect(before[0].width).toBeGreaterThanOrEqual(300);
    await solver.type("111111111222333");
    await solver.press("Solve");
    await expect(solver.status).toContainText("Fix this");
    expect(await boxes()).toEqual(before);
    await solver.load(EASY);
    await solver.press("Hint");
    await expect(solver.status).toContainText("Look at");
    expect(await boxes()).toEqual(before);
    await solver.press("Steps");
    // Steps takes the status's room, so the board moves up. It keeps its size.
    expect((await boxOf(solver.board)).width).toBe(before[0].width);
  });
}

test("an empty board shows at most 19 buttons, one of them standing out, with Clear beside Solve", async ({ solver, page }) => {
  const buttons = page.getByRole("button");
  await expect(buttons).toHaveCount(17);
  const colourOf = (button) => getComputedStyle(button).backgroundColor;
  const accent = await solver.button("Solve").evaluate(colourOf);
  const colours = await Promise.all((await buttons.all()).map((button) => button.evaluate(colourOf)));
  expect(colours.filter((colour) => colour === accent)).toHaveLength(1);
  const [clear, solve] = await Promise.all(["Clear", "Solve"].map((name) => solver.button(name).boundingBox()));
  expect([clear.y, Math.round(solve.x - clear.x - clear.width)]).toEqual([solve.y, 8]);
  await solver.press("1", "Clear", "2", "Undo");
  await expect(buttons).toHaveCount(19);
});

test("the first screen invites, and an example is one tap away", async ({ solver, page }) => {
  await expect(solver.status).toContainText("Space skips a cell", { useInnerText: true });
  await expect(page.locator(".badge")).toBeHidden();
  await solver.press("Try an example");
  await solver.expectDigits(EASY);
  await solver.expectStage("playing");
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 548 } });

  test("the help gives the rules and the colours before any shortcut", async ({ solver }) => {
    await solver.button("Help and shortcuts").tap();
    await expect(solver.panel.getByText("every row, column and 3×3 box")).toBeInViewport();
    await expect(solver.panel.getByRole("heading", { level: 3 })).toHaveText(["Colours", "Shortcuts"]);
  });

  test("a touch screen is taught to tap a cell and then its digit", async ({ solver }) => {
    await expect(solver.status).toContainText("Tap a cell, then its digit", { useInnerText: true });
    await solver.cell(2, 3).tap();
    await solver.button("4").tap();
    await expect(solver.cell(2, 3)).toHaveAccessibleName("Row 2, column 3, 4, clue");
  });
});

test("the colours follow the system's theme", async ({ solver, page }) => {
  await expect(solver.board).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(solver.board).toHaveCSS("background-color", "rgb(32, 36, 43)");
});
