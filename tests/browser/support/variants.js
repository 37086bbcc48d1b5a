// Holds a puzzle of each kind, made by `sudoku generate`, and the gestures that enter one.

const CAGES = [
  [18, [0, 1, 2]], [7, [3, 4]], [14, [5, 14, 23]], [4, [6, 15]], [25, [7, 8, 16, 25]], [17, [9, 18, 27]],
  [17, [10, 11, 19, 28]], [13, [12, 13]], [10, [17, 26]], [4, [20, 29]], [11, [21, 22]], [11, [24, 33]],
  [17, [30, 39]], [6, [31, 32]], [14, [34, 42, 43]], [7, [35, 44]], [7, [36, 45]], [23, [37, 38, 46]],
  [7, [40]], [8, [41, 50]], [11, [47, 56]], [7, [48, 49]], [11, [51, 60]], [21, [52, 61, 69, 70]],
  [21, [53, 62, 71]], [10, [54, 63]], [17, [55, 64, 72, 73]], [13, [57, 66, 75]], [11, [58, 59]], [11, [65, 74]],
  [8, [67, 68]], [13, [76, 77]], [11, [78, 79, 80]],
];

const LARGE_CAGES = [
  [35, [0, 9, 10, 18, 19, 27]], [29, [1, 2, 3, 4, 12, 21]], [35, [5, 6, 7, 15, 16, 17]], [29, [11, 20, 29, 37, 38, 39]],
  [36, [13, 22, 24, 31, 32, 33]], [26, [25, 26, 34, 35, 44, 53]], [34, [36, 45, 46, 47, 48, 54]], [31, [40, 41, 42, 43, 50, 51]],
  [24, [49, 58, 59, 60, 67, 76]], [30, [52, 61, 70, 71, 78, 79]], [30, [55, 56, 57, 64, 65, 74]], [11, [63, 72, 73]], [18, [68, 69, 77]],
];

const killerOf = (cages) => ({ clues: ".".repeat(81), rules: cages.map(([sum, cells]) => ({ kind: "cage", sum, cells })) });

/** This half-drawn killer takes about 25,000 guesses. */
export const HARD_TO_COUNT = killerOf(LARGE_CAGES);

/** Each `record` is the puzzle as the page reads and writes it. */
export const KILLER = {
  kind: "Killer",
  label: "Killer 9×9",
  record: killerOf(CAGES),
  solution: "378256194652491378491387652713924586569873421284615937947138265135762849826549713",
};
export const JIGSAW = {
  kind: "Jigsaw",
  label: "Jigsaw 9×9",
  record: {
    clues: "..2637..8659.41.............8...2.56..31.54..52.4...1.............52.6737..9138..",
    regions: [..."000111222001111223000112223044555233444555533644457333664857777668888877666688877"].map(Number),
  },
  solution: "192637548659841237378256194481392756963175482527468319235784961814529673746913825",
};
export const X = {
  kind: "X",
  label: "X 9×9",
  record: { clues: ".4.1.....175.......6.3.275..9.6...8258.....6362...4.7..125.9.4.......618.....8.2.", rules: [{ kind: "diagonals" }] },
  solution: "243175896175986234968342751397651482584297163621834579812569347759423618436718925",
};
export const WINDOKU = {
  kind: "Windoku",
  label: "Windoku 9×9",
  record: { clues: ".29..1..44.6..5....35.782.6.1....7....8...9....4....8.6.718.42....6..1.99..5..86.", rules: [{ kind: "windows" }] },
  solution: "829361574476925318135478296312896745568714932794253681657189423283647159941532867",
};
export const SIX = {
  kind: "6×6",
  label: "Classic 6×6",
  record: { clues: "46.....23...14536..36415...53.....21" },
  solution: "461253523146145362236415612534354621",
};
export const FOUR = { kind: "4×4", label: "Classic 4×4", record: { clues: "...4.321214.3..." }, solution: "1234432121433412" };

export const VARIANTS = [KILLER, JIGSAW, X, WINDOKU, SIX, FOUR];

export const cagesOf = ({ record }) => (record.rules ?? []).filter((rule) => rule.kind === "cage");

export const regionsOf = ({ record: { regions = [] } }) =>
  [...new Set(regions)].map((region) => [...regions.keys()].filter((cell) => regions[cell] === region));

/** Orders a 9×9 shape's cells as one stroke, which goes back over itself where the shape branches. */
export function strokeOver(cells) {
  const [stroke, seen] = [[], new Set()];
  const areNeighbours = (a, b) => Math.abs(a - b) === 9 || (Math.abs(a - b) === 1 && Math.floor(a / 9) === Math.floor(b / 9));
  const visit = (cell) => {
    seen.add(cell);
    stroke.push(cell);
    for (const next of cells) {
      if (seen.has(next) || !areNeighbours(cell, next)) continue;
      visit(next);
      if (seen.size < cells.length) stroke.push(cell);
    }
  };
  visit(cells[0]);
  return stroke;
}

/** One finger on the page, which counts its gestures. Cells count from 0 in reading order. */
export class Finger {
  gestures = 0;

  constructor(solver) {
    this.solver = solver;
  }

  async tap(...cells) {
    for (const cell of cells) await this.#touch(this.solver.cells.nth(cell));
  }

  async press(...names) {
    for (const name of names) await this.#touch(this.solver.button(name));
  }

  async #touch(part) {
    this.gestures += 1;
    await part.tap();
  }

  /** A cell's number may be `[column, row]` instead, in fractions of a cell. */
  async drag(cells) {
    this.gestures += 1;
    const { x, y, width } = await this.solver.board.boundingBox();
    const places = cells.map((cell) => (Array.isArray(cell) ? cell : [(cell % 9) + 0.5, Math.floor(cell / 9) + 0.5]));
    const [first, ...others] = places.map(([across, down]) => ({ x: x + (across * width) / 9, y: y + (down * width) / 9 }));
    this.session ??= await this.solver.page.context().newCDPSession(this.solver.page);
    const send = (type, ...touchPoints) => this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", first);
    for (const point of others) await send("touchMove", point);
    await send("touchEnd");
  }

  async drawCage({ cells, sum }) {
    await (cells.length > 1 ? this.drag(strokeOver(cells)) : this.tap(cells[0]));
    await this.press(...String(sum));
  }

  async typeClues(clues) {
    for (const [cell, digit] of [...clues].entries()) {
      if (digit === ".") continue;
      if ((clues[cell - 1] ?? ".") === ".") await this.tap(cell);
      await this.press(digit);
    }
  }
}

/** Lists the keys that draw a killer's cages and type their sums. `shifted` wraps an arrow in Shift. */
export function keysForCages(cages, { arrows, enter, shifted }) {
  const arrow = (from, to) => arrows[{ 1: "right", [-1]: "left", 9: "down", [-9]: "up" }[to - from]];
  return cages.flatMap(({ cells, sum }) => {
    const stroke = strokeOver(cells);
    return [...stroke.slice(1).map((cell, at) => shifted(arrow(stroke[at], cell))), ...String(sum), enter];
  });
}
