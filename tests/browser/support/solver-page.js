// Drives the page through Playwright, and defines the fixtures of every browser test.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export class SolverPage {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.board = page.getByRole("grid", { name: "Sudoku board" });
    this.cells = this.board.getByRole("gridcell");
    this.status = page.getByRole("status");
    this.panel = page.locator(".panel");
    this.hint = page.locator("[data-hint]");
    this.myPuzzles = page.locator("button[data-puzzle]");
  }

  async open(fragment = "") {
    await this.page.goto(this.site.url + fragment);
    await this.board.waitFor();
  }

  cell(row, column) {
    return this.cells.nth((row - 1) * 9 + column - 1);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Presses Hint, or Next where the hint's cards cover it, and waits for new words. Returns them, or null once the digit is placed. */
  async goOnWithHint() {
    const words = () => this.page.evaluate(() => [".headline", ".counter", "[data-hint]"].map((part) => document.querySelector(part)?.textContent).join());
    const before = await words();
    await ((await this.page.locator(".next").isVisible()) ? this.page.locator(".next") : this.button("Hint")).click();
    await expect.poll(words).not.toBe(before);
    await expect(this.hint.or(this.status.getByText(/^Placed/))).toBeAttached();
    return (await this.hint.count()) ? this.hint.textContent() : null;
  }

  /** Follows a hint until it has placed its digit, and returns all that it said. */
  async takeHint() {
    const said = [];
    for (let words; (words = await this.goOnWithHint()); ) said.push(words);
    return said;
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text) {
    await this.cell(1, 1).click();
    await this.page.keyboard.type(text);
  }

  /** Pastes a grid. The page stays in the entering stage, so the clues can still be changed. */
  async paste(grid) {
    await this.transfer("paste", grid);
    await this.expectDigits(grid);
  }

  async newTab(fragment = "") {
    const tab = new SolverPage(await this.page.context().newPage(), this.site);
    await tab.open(fragment);
    return tab;
  }

  async reload() {
    await this.page.reload();
    await this.board.waitFor();
  }

  expectStage(stage) {
    return expect(this.button({ entering: "Play", playing: "Note" }[stage])).toBeVisible();
  }

  /** Starts a game by changing the link in the open tab. */
  async load(grid) {
    await this.page.evaluate((grid) => (location.hash = `p=${grid}`), grid);
    await this.expectDigits(grid.replaceAll("0", "."));
  }

  /** Fires a paste or drop of some text, or of a file if it has a name. */
  transfer(kind, text, name) {
    return this.transferAll(kind, name ? { files: { [name]: text } } : { texts: { "text/plain": text } });
  }

  /** Fires a paste or drop of `texts`, keyed by media type, and `files`, keyed by name. */
  transferAll(kind, { texts = {}, files = {} }) {
    return this.page.evaluate(
      ([kind, texts, files]) => {
        const data = new DataTransfer();
        for (const [type, text] of Object.entries(texts)) data.setData(type, text);
        for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
        const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        document.body.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, options) : new DragEvent(kind, options));
      },
      [kind, texts, files],
    );
  }

  async download(buttonName) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(buttonName)]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  digits() {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.digit || ".").join(""));
  }

  expectDigits(grid) {
    return expect.poll(() => this.digits()).toBe(grid);
  }

  expectVerdict(verdict) {
    return expect(this.status).toHaveAttribute("data-verdict", verdict);
  }

  expectCursor(row, column) {
    return expect(this.cell(row, column)).toHaveAttribute("aria-selected", "true");
  }
}

/** The `solver` fixture is the open page, and `unopened` is the same before it loads. An unexpected error in any tab fails the test. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  expectedError: [null, { option: true }],
  context: async ({ context, expectedError }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (uncaught) => errors.push(String(uncaught.error())));
    await use(context);
    expect(errors.filter((error) => !expectedError?.test(error))).toEqual([]);
  },
  unopened: ({ page, site }, use) => use(new SolverPage(page, site)),
  solver: async ({ unopened }, use) => {
    await unopened.open();
    await use(unopened);
  },
});

export { expect };
