// Reads back what the page has drawn for printing.

/** Runs in the page. It returns the grids on each printed sheet, read from where their digits are drawn. */
function readPrintout() {
  const texts = (group) => [...group.querySelectorAll("text")];
  const cells = (group) => {
    const size = Math.floor(group.ownerSVGElement.viewBox.baseVal.width / 100);
    const cellOf = (text) => Math.floor(text.getAttribute("y") / 100) * size + Math.floor(text.getAttribute("x") / 100);
    const cells = Array(size * size).fill("");
    for (const text of texts(group)) cells[cellOf(text)] += text.textContent;
    return cells;
  };
  const grid = (group) => cells(group).map((cell) => cell || ".").join("");
  const figure = (drawn) => {
    const [heading, remark] = texts(drawn.previousElementSibling).map((text) => text.textContent.trim());
    const [clues, mine, solved, small, sums] = drawn.querySelectorAll("g > g");
    return { heading, remark, clues: grid(clues), mine: grid(mine), solved: grid(solved), small: cells(small), sums: cells(sums) };
  };
  return [...document.querySelectorAll(".printout > svg")].map((page) => [...page.querySelectorAll("svg:has(> g > path)")].map(figure));
}

export const printout = (page) => page.evaluate(readPrintout);

export const overlaid = (top, bottom) => top.replace(/\./g, (_, index) => bottom[index]);

export async function countPrintedPages(page, options) {
  return (await page.pdf(options)).toString("latin1").match(/\/Type \/Page\b/g).length;
}
