/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * As Markdown.
 * @param {string[]} titles
 * @param {(string | number)[][]} rows
 */
export function printTable(titles, rows) {
  const line = (/** @type {(string | number)[]} */ cells) => `| ${cells.join(" | ")} |\n`;
  console.log(`${line(titles)}|${"---|".repeat(titles.length)}\n${rows.map(line).join("")}`);
}
