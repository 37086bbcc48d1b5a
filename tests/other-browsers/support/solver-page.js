// Drives the page over WebDriver.

import assert from "node:assert/strict";
import { By, Key } from "selenium-webdriver";
import { eventually } from "./eventually.js";

const BOARD = "[role=grid][aria-label='Sudoku board']";
const CELLS = `${BOARD} [role=gridcell]`;
const STATUS = ".status [role=status]";

/** Scripts only read the page. All input is real keys and clicks. */
export class SolverPage {
  constructor(driver) {
    this.driver = driver;
  }

  async open(url) {
    await this.driver.get(url);
    await this.board();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.board();
  }

  /** Sizes the page itself, whatever toolbars the window has. */
  resize(width, height) {
    const window = this.driver.manage().window();
    return eventually(async () => {
      const [inner, outer] = [await this.#size(), await window.getRect()];
      await window.setRect({ width: outer.width + width - inner.width, height: outer.height + height - inner.height });
      assert.deepEqual(await this.#size(), { width, height });
    });
  }

  #size() {
    return this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  }

  find(selector) {
    return eventually(() => this.driver.findElement(By.css(selector)));
  }

  board() {
    return this.find(BOARD);
  }

  button(name) {
    const path = `//button[@aria-label="${name}" or (not(@aria-label) and normalize-space()="${name}")]`;
    return eventually(() => this.driver.findElement(By.xpath(path)));
  }

  async press(...names) {
    for (const name of names) await (await this.button(name)).click();
  }

  async clickCell(row, column) {
    const cells = await this.driver.findElements(By.css(CELLS));
    await cells[(row - 1) * 9 + column - 1].click();
  }

  /** Drags the mouse over cells, which count from 0 in reading order. */
  async drag([first, ...others]) {
    const cells = await this.driver.findElements(By.css(CELLS));
    const actions = this.driver.actions().move({ origin: cells[first] }).press();
    for (const cell of others) actions.move({ origin: cells[cell] });
    await actions.release().perform();
  }

  typeWithShift(key) {
    return this.driver.actions().keyDown(Key.SHIFT).sendKeys(key).keyUp(Key.SHIFT).perform();
  }

  /** Hands a file to a picker, as its dialog would. */
  async pick(selector, path) {
    await (await this.find(selector)).sendKeys(path);
  }

  evaluate(script, argument) {
    return this.driver.executeScript(script, argument);
  }

  /** The keys go to whatever has the focus. */
  type(...keys) {
    return this.driver.actions().sendKeys(...keys).perform();
  }

  /** Returns each cell's digit as drawn, and whether it is marked as a duplicate. Small digits do not count. */
  #cells() {
    const read = (selector) =>
      [...document.querySelectorAll(selector)].map((cell) => ({
        digit: cell.querySelector("[data-note]") ? "" : cell.innerText.trim(),
        isInvalid: cell.ariaInvalid === "true",
      }));
    return this.evaluate(read, CELLS);
  }

  expectDigits(grid) {
    return eventually(async () => assert.equal((await this.#cells()).map((cell) => cell.digit || ".").join(""), grid));
  }

  expectDuplicates(...indices) {
    return eventually(async () => assert.deepEqual((await this.#cells()).flatMap((cell, at) => (cell.isInvalid ? [at] : [])), indices));
  }

  expectCount(selector, count) {
    return eventually(async () => assert.equal((await this.driver.findElements(By.css(selector))).length, count));
  }

  expectVerdict(verdict) {
    return eventually(async () => assert.equal(await (await this.find(STATUS)).getDomAttribute("data-verdict"), verdict));
  }

  expectStatus(pattern) {
    return eventually(async () => assert.match(await (await this.find(STATUS)).getProperty("textContent"), pattern));
  }
}
