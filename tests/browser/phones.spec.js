// What real phones and other browsers do differently, as far as Chromium can stand in for them.

import { choose, largePicture, picture } from "./support/pictures.js";
import { HARD, padded } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";
import { skippableWaits } from "./support/waits.js";

/** Runs in a page or a worker. Each channel that is read from a canvas is off by `noise`. */
function disturbCanvases(noise) {
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const read = prototype.getImageData;
  prototype.getImageData = function (...area) {
    const image = read.apply(this, area);
    image.data.forEach((channel, at) => (image.data[at] = channel ^ noise));
    return image;
  };
}

test("Photo asks for what makes Android offer both the camera and the gallery", async ({ solver, page }) => {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), solver.press("Photo")]);
  const types = (await chooser.element().getAttribute("accept")).split(",");
  expect(types).toContain("image/*");
  expect(types.filter((type) => !/^(image|video)\//.test(type))).toHaveLength(1);
  expect(await chooser.element().getAttribute("capture")).toBeNull();
});

test("the module is downloaded once, without the preload that Safari would not reuse", async ({ solver, page, site }) => {
  await solver.expectVerdict("empty");
  await expect(page.locator("link[as=fetch]")).toHaveCount(0);
  expect(site.served.filter((name) => name.endsWith("page_bg.wasm"))).toHaveLength(1);
});

test("a guess is underlined with dots, in a way that Safari understands", async ({ solver, page }) => {
  await solver.cell(1, 1).evaluate((cell) => cell.classList.add("highlight-guess"));
  await expect(solver.cell(1, 1)).toHaveCSS("text-decoration-line", "underline");
  await expect(solver.cell(1, 1)).toHaveCSS("text-decoration-style", "dotted");
  const styles = await page.locator("style").allTextContents();
  expect(styles.join()).not.toMatch(/text-decoration:[^;}]*(solid|dotted|dashed|double|wavy)/);
});

// With print emulated, Chromium too takes vw and vh from the window.
test("the window's height does not change the size of what is printed", async ({ solver, page }) => {
  async function expectSameHeight(printed) {
    await page.emulateMedia({ media: "print" });
    const heights = [];
    for (const height of [360, 1200]) {
      await page.setViewportSize({ width: 760, height });
      heights.push((await printed.boundingBox()).height);
    }
    await page.emulateMedia({ media: null });
    expect(heights[0]).toBeGreaterThan(590);
    expect(heights[0]).toBe(heights[1]);
  }
  await solver.load(HARD);
  await expectSameHeight(solver.board);
  await solver.press("Share", "Paper");
  await expectSameHeight(page.locator(".printout > svg"));
});

test("the thin lines of a large picture survive its shrinking", async ({ solver, page }) => {
  await choose(solver, await largePicture(page, HARD));
  await solver.expectDigits(HARD);
});

for (const padding of [0x00, 0xff]) {
  test(`a JPEG with bytes of ${padding} between its segments is read`, async ({ solver, page }) => {
    const jpeg = Buffer.from(
      await page.evaluate(async (png) => {
        const bitmap = await createImageBitmap(new Blob([new Uint8Array(png)]));
        const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
        canvas.getContext("2d").drawImage(bitmap, 0, 0);
        return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer())];
      }, [...(await picture(page, HARD)).buffer]),
    );
    const tables = jpeg.indexOf(Buffer.of(0xff, 0xdb));
    const buffer = Buffer.concat([jpeg.subarray(0, tables), Buffer.alloc(5, padding), jpeg.subarray(tables)]);
    await choose(solver, { name: "padded.jpg", mimeType: "image/jpeg", buffer });
    await solver.expectDigits(HARD);
  });
}

test("a HEIC picture that the browser cannot open is named as one", async ({ solver }) => {
  await solver.type("123");
  const buffer = Buffer.concat([Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1"), Buffer.alloc(200)]);
  await choose(solver, { name: "IMG_0042.HEIC", mimeType: "image/heic", buffer });
  await expect(solver.status).toContainText("cannot open this HEIC picture");
  await solver.expectDigits(padded("123"));
});

test.describe("a browser that disturbs canvases", () => {
  /** Disturbs them in each picture reader from its start. */
  const disturbReader = (context, noise) =>
    context.route("**/scanner.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${disturbCanvases})(${noise});${await response.text()}` });
    });

  test("is named as the cause if it scrambles a picture", async ({ solver, page, context }) => {
    await disturbReader(context, 0x5a);
    await choose(solver, await picture(page, HARD));
    await expect(solver.status).toContainText("privacy setting scrambles pictures");
  });

  test("reads a picture if it only changes the lowest bit", async ({ solver, page, context }) => {
    await disturbReader(context, 1);
    await choose(solver, await picture(page, HARD));
    await solver.expectDigits(HARD);
  });

  test("saves no scrambled image", async ({ solver, page }) => {
    await page.evaluate(disturbCanvases, 0x5a);
    await solver.press("1", "Share", "Image");
    await solver.panel.getByRole("img").evaluate((preview) => preview.decode());
    await expect(solver.panel).toContainText("privacy setting scrambles saved images");
    await expect(solver.button("Download")).toBeDisabled();
  });
});

for (const serviceWorkers of ["block", "allow"]) {
  test.describe(`with service workers set to ${serviceWorkers}`, () => {
    test.use({ serviceWorkers, expectedError: /Failed to (load|fetch)|network error|aborted/i });

    for (const file of ["scanner_bg.wasm", "scanner.js"]) {
      test(`a hung download of ${file} is reported, and the next picture is read`, async ({ unopened: solver, page, site }) => {
        // As GitHub Pages does. A download that may be cached holds up later ones of the same file.
        site.headers = { "cache-control": "max-age=600" };
        const skipWaits = await skippableWaits(page);
        await solver.open();
        if (serviceWorkers === "allow") await page.waitForFunction(() => navigator.serviceWorker.controller);
        site.hangsOn = file;
        await choose(solver, await picture(page, HARD));
        await expect.poll(() => site.served.join()).toContain(file);
        await expect(async () => {
          await skipWaits();
          await expect(solver.status).toContainText("could not be loaded", { timeout: 500 });
        }).toPass();
        site.hangsOn = null;
        await choose(solver, await picture(page, HARD));
        await solver.expectDigits(HARD);
      });
    }
  });
}
