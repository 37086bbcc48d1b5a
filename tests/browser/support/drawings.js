// Reads back what the page has drawn for printing.

/** Runs in the page. It returns the grids on each printed sheet, read from where their digits are drawn. */
function readPrintout() {
  const texts = (group) => [...group.querySelectorAll("text")];
  const cellOf = (text) => Math.floor(text.getAttribute("y") / 100) * 9 + Math.floor(text.getAttribute("x") / 100);
  const cells = (group) => {
    const cells = Array(81).fill("");
    for (const text of texts(group)) cells[cellOf(text)] += text.textContent;
    return cells;
  };
  const grid = (group) => cells(group).map((cell) => cell || ".").join("");
  const figure = (drawn) => {
    const [heading, remark] = texts(drawn.previousElementSibling).map((text) => text.textContent.trim());
    const [clues, mine, solved, small] = drawn.querySelectorAll("g");
    return { heading, remark, clues: grid(clues), mine: grid(mine), solved: grid(solved), small: cells(small) };
  };
  return [...document.querySelectorAll(".printout > svg")].map((page) => [...page.querySelectorAll("svg:has(> path)")].map(figure));
}

export const printout = (page) => page.evaluate(readPrintout);

export const overlaid = (top, bottom) => top.replace(/\./g, (_, index) => bottom[index]);

export async function countPrintedPages(page, options) {
  return (await page.pdf(options)).toString("latin1").match(/\/Type \/Page\b/g).length;
}
