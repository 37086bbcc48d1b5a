// Draws pictures of puzzles, and hands them to the page as a user would.

/**
 * Draws a puzzle as a PNG file. The grid has a margin of a tenth of the picture on each side.
 * @param {{ evaluate: Function }} page
 */
export async function picture(page, clues, { mine = "", notes = [], cages = [], hasLines = true, thumbOn = -1 } = {}) {
  const address = await page.evaluate(
    ([clues, mine, notes, cages, hasLines, thumbOn]) => {
      const [size, margin, cell] = [900, 90, 80];
      const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
      const pen = canvas.getContext("2d");
      pen.fillStyle = "#f4f0e8";
      pen.fillRect(0, 0, size, size);
      pen.fillStyle = "#111";
      for (let line = 0; hasLines && line <= 9; line++) {
        const [at, width] = [margin + line * cell, line % 3 ? 2 : 6];
        pen.fillRect(margin, at - width / 2, 9 * cell, width);
        pen.fillRect(at - width / 2, margin, width, 9 * cell);
      }
      Object.assign(pen, { font: "54px sans-serif", textAlign: "center" });
      for (const [digits, ink] of [[clues, "#111"], [mine, "#25d"]]) {
        pen.fillStyle = ink;
        [...digits.replaceAll(".", " ")].forEach((digit, at) =>
          pen.fillText(digit, margin + ((at % 9) + 0.5) * cell, margin + (Math.floor(at / 9) + 0.75) * cell),
        );
      }
      const corner = (at) => [margin + (at % 9) * cell, margin + Math.floor(at / 9) * cell];
      Object.assign(pen, { font: "20px sans-serif", fillStyle: "#555" });
      notes.forEach((digits, at) => {
        const [x, y] = corner(at);
        for (const digit of digits) pen.fillText(digit, x + 17 + ((digit - 1) % 3) * 23, y + 24 + Math.floor((digit - 1) / 3) * 23);
      });
      pen.textAlign = "left";
      pen.setLineDash([5, 4]);
      for (const { sum, cells } of cages) {
        for (const at of cells) {
          const [x, y] = corner(at);
          const sides = [[-9, 8, 8, 64, 0], [9, 8, 72, 64, 0], [-1, 8, 8, 0, 64], [1, 72, 8, 0, 64]];
          for (const [, left, top, across, down] of sides.filter(([step]) => !cells.includes(at + step))) {
            pen.stroke(new Path2D(`M${x + left} ${y + top}l${across} ${down}`));
          }
        }
        const [x, y] = corner(cells[0]);
        pen.fillStyle = "#f4f0e8";
        pen.fillRect(x + 5, y + 5, pen.measureText(sum).width + 4, 20);
        pen.fillStyle = "#111";
        pen.fillText(sum, x + 6, y + 22);
      }
      if (thumbOn >= 0) {
        pen.fillStyle = "#b06a48";
        pen.arc(margin + ((thumbOn % 9) + 0.5) * cell, margin + (Math.floor(thumbOn / 9) + 0.5) * cell, 0.72 * cell, 0, 7);
        pen.fill();
      }
      return canvas.toDataURL();
    },
    [clues, mine, notes, cages, hasLines, thumbOn],
  );
  return { name: "puzzle.png", mimeType: "image/png", buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Puts pictures side by side in one PNG file. */
export async function sideBySide(page, files) {
  const address = await page.evaluate(async (encoded) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 900 * encoded.length, height: 900 });
    for (const [index, text] of encoded.entries()) {
      const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
      canvas.getContext("2d").drawImage(await createImageBitmap(new Blob([bytes])), 900 * index, 0);
    }
    return canvas.toDataURL();
  }, files.map(({ buffer }) => buffer.toString("base64")));
  return { ...files[0], buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Presses Photo, or another button that asks for a file, and picks this one. */
export async function choose(solver, file, button = "Photo") {
  const [chooser] = await Promise.all([solver.page.waitForEvent("filechooser"), solver.press(button)]);
  await chooser.setFiles(file);
}

/** Fires a paste or a drop of a picture, and of the text that comes with it. */
export function transfer(page, kind, { name, mimeType, buffer }, text = "") {
  return page.evaluate(
    ([kind, name, type, bytes, text]) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, options) : new DragEvent(kind, options));
    },
    [kind, name, mimeType, [...buffer], text],
  );
}

/**
 * Draws a PNG file of 48 megapixels, whose grid has lines of two pixels. Each line falls between the pixels that
 * are sampled when the picture is shrunk to a quarter in one step.
 * @param {{ evaluate: Function }} page
 */
export async function largePicture(page, clues) {
  const address = await page.evaluate((clues) => {
    const [margin, cell] = [2000, 200];
    const canvas = Object.assign(document.createElement("canvas"), { width: 8000, height: 6000 });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    Object.assign(pen, { fillStyle: "#000", font: "136px sans-serif", textAlign: "center" });
    for (let line = 0; line <= 9; line++) {
      pen.fillRect(margin, margin + line * cell - 1, 9 * cell, 2);
      pen.fillRect(margin + line * cell - 1, margin, 2, 9 * cell);
    }
    [...clues.replaceAll(".", " ")].forEach((digit, at) =>
      pen.fillText(digit, margin + ((at % 9) + 0.5) * cell, margin + (Math.floor(at / 9) + 0.75) * cell),
    );
    return canvas.toDataURL();
  }, clues);
  return { name: "large.png", mimeType: "image/png", buffer: Buffer.from(address.split(",")[1], "base64") };
}
