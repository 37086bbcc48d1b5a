import { EASY, EASY_SOLUTION } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";

async function inEveryWorker(solver, action) {
  await solver.type(EASY);
  await solver.expectVerdict("unique");
  await solver.press("Solve");
  await solver.expectDigits(EASY_SOLUTION);
  await solver.press("Undo");
  for (const worker of solver.page.workers()) await worker.evaluate(action);
}

test.use({ expectedError: /broken on purpose|Failed to (load|fetch)|ERR_FAILED/ });

const deaths = {
  "an error": () => {
    self.onmessage = () => {
      throw new Error("broken on purpose");
    };
  },
  silence: () => {
    self.onmessage = null;
  },
};
for (const [cause, die] of Object.entries(deaths)) {
  test(`a worker lost to ${cause} is reported and replaced`, async ({ solver }) => {
    await inEveryWorker(solver, die);
    await solver.type(" 5");
    await solver.expectVerdict("none");
    await expect(solver.status).toContainText("was restarted");
    await solver.press("Undo", "Solve");
    await solver.expectDigits(EASY_SOLUTION);
  });
}

test("endless work leaves the page alive, and can be cancelled", async ({ solver }) => {
  await inEveryWorker(solver, () => {
    const answer = self.onmessage;
    self.onmessage = (event) => {
      const send = self.postMessage.bind(self);
      self.postMessage = (acknowledgement) => {
        send(acknowledgement);
        for (;;);
      };
      answer(event);
    };
  });
  await solver.press("Solve", "Cancel");
  await solver.expectDigits(EASY);
  await solver.press("Solve");
  await solver.expectDigits(EASY_SOLUTION);
  await solver.press("Clear", "5", "6");
  await solver.expectVerdict("multiple");
});

test("a worker that cannot load is reported, until one does", async ({ unopened, context }) => {
  await context.route("**/worker_bg.wasm", (route) => route.abort());
  await unopened.open();
  await unopened.type("1");
  await expect(unopened.status).toContainText("could not be loaded");
  await context.unrouteAll();
  await unopened.press("Solve");
  await unopened.expectVerdict("multiple");
});

test("a stalled download is reported, and the next question tries again", async ({ unopened, context, page }) => {
  await page.clock.install();
  await context.route("**/worker_bg.wasm", () => {});
  await unopened.open();
  await unopened.type("1");
  await expect(async () => {
    await page.clock.fastForward("10");
    await expect(unopened.status).toContainText("could not be loaded", { timeout: 200 });
  }).toPass();
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await unopened.keys("2");
  await unopened.expectVerdict("multiple");
});
