// Typing goes on as it should after a slip or an interruption.

import { EASY, EASY_SOLUTION, HARD, HARD_SOLUTION, UNSOLVABLE, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const tapIn = (solver, text) => solver.press(...[...text].map((key) => (key === "." ? "Skip" : key)));

test("after Undo, the next key lands where the undone one did", async ({ solver }) => {
  await tapIn(solver, "53..8");
  await solver.press("Undo", "7");
  await solver.expectDigits(padded("53..7"));
});

test("Enter goes to the next row, but not just after a wrap", async ({ solver, page }) => {
  await page.keyboard.type("1\n234567891\n5");
  await solver.expectDigits(padded("1........2345678915"));
});

test("the keypad goes on where it was after a reload", async ({ solver }) => {
  await solver.cell(1, 2).click();
  await tapIn(solver, HARD.slice(1, 17));
  await solver.reload();
  await tapIn(solver, "2");
  await solver.expectDigits(padded(HARD.slice(0, 18)));
});

test("the keypad goes on where it was after a visit to another tab", async ({ solver, page, context }) => {
  await (await context.newCDPSession(page)).send("Emulation.setFocusEmulationEnabled", { enabled: false });
  await page.bringToFront();
  await solver.cell(1, 2).click();
  await tapIn(solver, HARD.slice(1, 18));
  await solver.board.evaluate((board) => board.addEventListener("focusin", () => (window.isBack = true)));
  await (await context.newPage()).bringToFront();
  await expect.poll(() => page.evaluate(() => document.hasFocus())).toBe(false);
  await page.bringToFront();
  await page.waitForFunction(() => window.isBack);
  await solver.press("Erase", "9", "5");
  await solver.expectDigits(padded(`${HARD.slice(0, 17)}95`));
});

test("after a click on Undo, Space skips and the arrows move", async ({ solver, page }) => {
  await page.keyboard.type("123");
  await solver.press("Undo");
  await solver.keys("Space", "4", "ArrowDown");
  await solver.expectDigits(padded("12.4"));
  await solver.expectCursor(2, 5);
});

test("Erase takes back a wrong digit and spares the next clue", async ({ solver }) => {
  await tapIn(solver, "123");
  await solver.cell(1, 2).click();
  await solver.press("9", "Erase");
  await solver.expectDigits(padded("1.3"));
});

test("Erase on a solved digit deletes no clue", async ({ solver }) => {
  await solver.type(HARD);
  await solver.press("Solve");
  await solver.expectDigits(HARD_SOLUTION);
  await solver.cell(1, 5).click();
  await solver.press("Erase");
  await expect(solver.status).toContainText("part of the solution");
  await solver.expectDigits(HARD_SOLUTION);
});

test("a key past the last cell changes nothing, and the page says so", async ({ solver }) => {
  await solver.type(`${EASY_SOLUTION}1`);
  await expect(solver.status).toContainText("past the last cell");
  await solver.expectDigits(EASY_SOLUTION);
});

const interruptions = {
  Clear: (solver) => solver.press("Clear"),
  "a paste": (solver) => solver.paste(EASY),
  "a link": (solver) => solver.load(EASY),
  "an example": (solver) => solver.press("Puzzles", "Several solutions"),
};
for (const [name, interrupt] of Object.entries(interruptions)) {
  test(`Undo after ${name} brings back the stage`, async ({ solver }) => {
    await solver.type("12");
    await interrupt(solver);
    await solver.press("Undo", "3", "Play", "4");
    await expect(solver.cell(1, 3)).toHaveAccessibleName(/3, clue/);
    await interrupt(solver);
    await solver.press("Undo", "5");
    await expect(solver.cell(1, 4)).toHaveAccessibleName(/5, my digit/);
  });
}

test("Undo after Play unlocks the clues, keeps them all, and says so", async ({ solver }) => {
  await solver.type("12");
  await solver.press("Play", "Undo");
  await expect(solver.status).toContainText("You are entering clues again");
  await solver.expectDigits(padded("12"));
});

test("a double tap does not press what takes the button's place", async ({ solver, page }) => {
  await page.setViewportSize({ width: 375, height: 548 });
  await solver.type("12");
  await solver.button("Play").dblclick();
  await solver.expectStage("playing");
  await solver.press("More", "Edit clues");
  await solver.button("Skip").dblclick();
  await solver.expectCursor(1, 5);
});

test("a third quick tap does press what took the button's place", async ({ solver, page }) => {
  await page.setViewportSize({ width: 375, height: 548 });
  await solver.type(HARD);
  await solver.button("Play").click({ clickCount: 3, delay: 30 });
  await expect(solver.panel).toBeVisible();
});

test("a digit typed while a step is shown is seen", async ({ solver }) => {
  await solver.load(HARD);
  for (const [digit, ...presses] of [["5", "Steps", "Step forward"], ["8", "Learn", "How it solves", "Next guess"]]) {
    await solver.press(...presses);
    await expect(solver.board.locator(".solved").first()).toBeVisible();
    await solver.keys(digit);
    await solver.expectDigits(digit + HARD.slice(1));
  }
});

test("other keyboards work: AZERTY, Cyrillic, and a numpad without NumLock", async ({ solver }) => {
  const send = (key, code, more) => solver.cell(1, 1).dispatchEvent("keydown", { key, code, bubbles: true, ...more });
  await send("é", "Digit2");
  await send("3", "Digit3", { shiftKey: true });
  await send("à", "Digit0");
  await send("ArrowRight", "Numpad6");
  await send("Clear", "Numpad5");
  await send("7", "Numpad7");
  await send("8", "Numpad8");
  await solver.expectDigits(padded("23..78"));
  await send("z", "KeyW", { metaKey: true });
  await send("я", "KeyZ", { ctrlKey: true });
  await solver.expectDigits(padded("23"));
  await send("ь", "KeyM");
  await solver.expectStage("playing");
});

test("the numpad's arrows move a slider, and type nothing", async ({ solver }) => {
  await solver.load(HARD);
  await solver.press("Learn", "How it solves", "Step forward");
  await solver.panel.getByRole("slider").press("Numpad6");
  await expect(solver.panel).toContainText("Step 2 of");
});

test("Escape in a text box closes the panel", async ({ solver, page }) => {
  await solver.press("Puzzles");
  await page.getByLabel("Paste or type a puzzle").press("Escape");
  await expect(solver.panel).toBeHidden();
});

test("someone who forgot to press Play taps the digits that are their own", async ({ solver }) => {
  await solver.type(`7${HARD.slice(1, 40)}5${HARD.slice(41)}`);
  await solver.press("More", "Which digits are mine");
  for (const [row, column] of [[5, 5], [1, 2], [1, 1], [1, 2]]) await solver.cell(row, column).click();
  await solver.press("Done");
  await expect(solver.board.locator(".mine")).toHaveText(["7", "5"]);
  await solver.expectStage("playing");
});

test("the keyboard alone picks the player's own digits", async ({ solver }) => {
  await solver.paste(HARD);
  await solver.button("More").press("Enter");
  await solver.button("Which digits are mine").press("Enter");
  await expect(solver.cell(1, 1)).toBeFocused();
  await solver.keys("ArrowRight", "ArrowRight", "Space");
  await expect(solver.board.locator(".mine")).toHaveText(["6"]);
});

for (const name of ["Clear", "Undo"]) {
  test(`after ${name} by keyboard, Space skips a cell`, async ({ solver, page }) => {
    await solver.type("1");
    await solver.button(name).press("Enter");
    await page.keyboard.type(" 2 3");
    await solver.expectDigits(padded(".2.3"));
  });
}

test("after a click in a panel, Space skips as digits type", async ({ solver, page }) => {
  await solver.press("Help and shortcuts");
  await solver.panel.locator(".panel-body").click({ position: { x: 20, y: 10 } });
  await page.keyboard.type(" 2 3");
  await solver.expectDigits(padded(".2.3"));
});

test("Erase stops at the cell that was tapped", async ({ solver }) => {
  await tapIn(solver, "123");
  await solver.cell(1, 4).click();
  await solver.press("9", "Erase", "Erase");
  await solver.expectDigits(padded("123"));
});

test("a stray N while entering turns no digit into a note", async ({ solver }) => {
  await solver.type("12n34");
  await solver.expectDigits(padded("1234"));
});

test("a Russian question mark opens the help and enters no 7", async ({ solver }) => {
  await solver.cell(1, 1).dispatchEvent("keydown", { key: "?", code: "Digit7", shiftKey: true, bubbles: true });
  await expect(solver.panel).toHaveAccessibleName("Help");
  await solver.expectDigits(padded(""));
});

test("a button that vanishes under the keyboard hands the focus on", async ({ solver, page }) => {
  const focusOnBoard = solver.board.locator(":focus");
  await solver.button("Try an example").press("Enter");
  await expect(focusOnBoard).toHaveCount(1);
  await solver.paste(UNSOLVABLE);
  await solver.button("Play").press("Enter");
  await expect(focusOnBoard).toHaveCount(1);
  await solver.button("Why?").press("Enter");
  await expect(page.locator(".panel :focus")).toHaveCount(1);
});
