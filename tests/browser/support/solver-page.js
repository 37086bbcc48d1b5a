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

/** `solver` is the open page. Any console error that the test did not expect fails it. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  expectedError: [null, { option: true }],
  unopened: async ({ page, site, expectedError }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    await use(new SolverPage(page, site));
    expect(errors.filter((error) => !expectedError?.test(error))).toEqual([]);
  },
  solver: async ({ unopened }, use) => {
    await unopened.open();
    await use(unopened);
  },
});

export { expect };
