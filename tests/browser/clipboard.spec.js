import { EASY, EMPTY, HARD } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

const rowsOf = (grid) => grid.match(/.{9}/g).map((row) => [...row].map((cell) => cell.replace(".", "")));
const table = (rows) => `<table>${rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join("")}</tr>`).join("")}</table>`;
const textBox = (page) => page.getByLabel("Paste or type a puzzle");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Selects all of another page, and copies it as a user does. */
async function copyPage(solver, html) {
  const other = await solver.page.context().newPage();
  await other.setContent(html);
  await other.keyboard.press("Control+a");
  await other.keyboard.press("Control+c");
  await other.close();
}

const boxOf = (grid, band, stack) => rowsOf(grid).slice(band * 3, band * 3 + 3).map((row) => row.slice(stack * 3, stack * 3 + 3));
const layouts = {
  "plain cells": table(rowsOf(HARD)),
  "a div in each cell": table(rowsOf(HARD).map((row) => row.map((cell) => `<div>${cell}</div>`))),
  "a paragraph in each cell": table(rowsOf(HARD).map((row) => row.map((cell) => `<p>${cell || "&nbsp;"}</p>`))),
  "a table in each box": table([0, 1, 2].map((band) => [0, 1, 2].map((stack) => table(boxOf(HARD, band, stack))))),
  "an input in each cell": table(rowsOf(HARD).map((row) => row.map((cell) => `<input value="${cell}">`))),
};
for (const [name, html] of Object.entries(layouts)) {
  test(`a table with ${name} is copied from another page`, async ({ solver }) => {
    await copyPage(solver, `<h1>Today’s puzzle</h1>${html}<p>Good luck!</p>`);
    await solver.keys("Control+v");
    await solver.expectDigits(HARD);
    await expect(solver.status).toContainText("Table, 28 clues");
  });
}

for (const [name, grid] of Object.entries({
  "a paragraph": `<p>${EASY.match(/.{9}/g).map((row) => [...row].join(" ")).join("<br>")}</p>`,
  "preformatted text": `<pre>${EASY.match(/.{9}/g).join("\n")}</pre>`,
  "one line": `<p>${EASY}</p>`,
})) {
  test(`a puzzle in ${name} under a copied table is the second of two`, async ({ solver }) => {
    await copyPage(solver, `${layouts["plain cells"]}<h2>Tuesday</h2>${grid}`);
    await solver.keys("Control+v");
    await solver.expectDigits(HARD);
    await expect(solver.panel.getByRole("group", { name: "Its puzzles" }).getByRole("button")).toHaveText([/^1\. Puzzle/, /^2\. Tuesday/]);
    await solver.press("Puzzle forward");
    await solver.expectDigits(EASY);
  });
}

for (const [name, grid] of Object.entries({ "an empty cell": HARD, "empty cells": EASY, "a clue": `7${HARD.slice(1)}` })) {
  test(`a table that starts with ${name} is selected by dragging`, async ({ solver }) => {
    const other = await solver.page.context().newPage();
    await other.setContent(`<style>td { width: 30px; height: 30px }</style><h1>Monday</h1>${table(rowsOf(grid))}<p>Good luck!</p>`);
    const first = await other.locator("td").first().boundingBox();
    const last = await other.locator("td").last().boundingBox();
    await other.mouse.move(first.x + 1, first.y + first.height / 2);
    await other.mouse.down();
    await other.mouse.move(last.x + last.width - 2, last.y + last.height / 2, { steps: 4 });
    await other.mouse.up();
    await other.keyboard.press("Control+c");
    await other.close();
    await solver.keys("Control+v");
    await solver.expectDigits(grid);
  });
}

test("a note in a copied table is no clue", async ({ solver }) => {
  await copyPage(solver, table(rowsOf(HARD).map((row) => row.map((cell) => cell || "<sup>4</sup>"))));
  await solver.keys("Control+v");
  await solver.expectDigits(HARD);
});

for (const [name, content] of Object.entries({ nothing: "", drawings: '<svg width="9" height="9"></svg>', notes: "<sup>4</sup>" })) {
  test(`a table whose cells hold ${name} is refused, and the game stays`, async ({ solver }) => {
    await solver.load(EASY);
    await copyPage(solver, `<h1>Monday</h1>${table(rowsOf(EMPTY).map((row) => row.map(() => content)))}<p>Good luck!</p>`);
    await solver.keys("Control+v");
    await expect(solver.status).toContainText("try a screenshot");
    await solver.expectDigits(EASY);
  });
}

test("an empty range of a spreadsheet is refused, and the game stays", async ({ solver }) => {
  await solver.load(EASY);
  await solver.transfer("paste", `${"\t".repeat(8)}\n`.repeat(9));
  await expect(solver.status).toContainText("the table has no digits");
  await solver.expectDigits(EASY);
});

test("a puzzle in a copied page's addresses or attributes is not taken", async ({ solver }) => {
  await copyPage(solver, `<div data-p="${EASY}"><a href="https://example.org/?p=${EASY}">Yesterday</a>${layouts["plain cells"]}</div>`);
  await solver.keys("Control+v");
  await solver.expectDigits(HARD);
  await expect(solver.panel).toBeHidden();
});

test("a table pasted into the text box is read from its HTML too", async ({ solver, page }) => {
  await copyPage(solver, layouts["plain cells"]);
  await solver.press("Puzzles");
  await textBox(page).press("Control+v");
  await solver.expectDigits(HARD);
});

test("a damaged table is refused, and never read from its shifted text", async ({ solver }) => {
  const rows = rowsOf(HARD);
  rows[4][4] = "seven";
  await copyPage(solver, table(rows));
  await solver.keys("Control+v");
  await expect(solver.status).toContainText("row 5, column 5");
  await solver.expectDigits(EMPTY);
});

test("a forum post laid out in a table, and a link, are read as they look", async ({ solver }) => {
  await copyPage(solver, table([["ann, 12 posts", `Stuck here:<pre>${EASY.match(/.{9}/g).join("\n")}</pre>Any idea?`]]).replace("Stuck", "<br>Stuck"));
  await solver.keys("Control+v");
  await solver.expectDigits(EASY);
  const link = `${solver.site.url}#p=${HARD.replaceAll(".", "0")}`;
  await copyPage(solver, `<a href="${link}">${link}</a>`);
  await solver.keys("Control+v");
  await solver.expectDigits(HARD);
  await expect(solver.status).toContainText("Link, 28 clues");
});

test("a spreadsheet's range is read, as grids or as a column of lines", async ({ solver }) => {
  const paste = (rows) => {
    const plain = rows.map((row) => `${row.join("\t")}\r\n`).join("");
    return solver.transferAll("paste", { texts: { "text/html": table(rows), "text/plain": plain } });
  };
  await paste([...rowsOf(HARD), Array(9).fill(""), ...rowsOf(EASY)]);
  await expect(solver.panel).toContainText("2 puzzles");
  await expect(solver.panel).not.toContainText("could not be read");
  await solver.press("Puzzle forward");
  await solver.expectDigits(EASY);
  await paste([[HARD], [EASY], [HARD]]);
  await expect(solver.panel).toContainText("3 puzzles");
});

test("the text box keeps a short paste for editing, and passes a long one by", async ({ solver, page }) => {
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await textBox(page).press("Control+v");
  };
  await solver.press("Puzzles");
  await paste(HARD);
  await paste("Buy milk.\n".repeat(5000));
  await expect(solver.status).toContainText("no puzzle found");
  await expect(textBox(page)).toHaveValue(HARD);
  await solver.expectDigits(EMPTY);
  await paste(`${EASY}\n`.repeat(50_000));
  await expect(solver.panel).toContainText("50,000 puzzles");
});
