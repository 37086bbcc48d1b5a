import { EASY, EASY_SOLUTION, HARD, HARD_SOLUTION } from "./support/puzzles.js";
import { expect, test } from "./support/solver-page.js";
import { skippableWaits } from "./support/waits.js";

async function inEveryWorker(solver, action) {
  // The second worker starts once the first has loaded.
  await expect.poll(() => solver.page.workers().length).toBe(2);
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
  await unopened.load(EASY);
  await unopened.press("Hint");
  await expect(unopened.status).toContainText("could not be loaded");
  await context.unrouteAll();
  await unopened.press("Hint");
  await expect(unopened.status).toContainText("Look at");
});

test("the verdict and Solve do not wait for the worker's download", async ({ unopened, context }) => {
  await context.route("**/worker_bg.wasm", () => {});
  await unopened.open();
  await unopened.type(HARD);
  await unopened.expectVerdict("unique");
  await unopened.press("Solve");
  await unopened.expectDigits(HARD_SOLUTION);
});

test("a stalled download is reported, and the next question tries again", async ({ unopened, context, page }) => {
  const skipWaits = await skippableWaits(page);
  await context.route("**/worker_bg.wasm", () => {});
  await unopened.open();
  await unopened.load(EASY);
  await unopened.press("Hint");
  await expect(async () => {
    await skipWaits();
    await expect(unopened.status).toContainText("could not be loaded", { timeout: 200 });
  }).toPass();
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await unopened.press("Hint");
  await expect(unopened.status).toContainText("Look at");
});

test.describe("a worker that dies in mid-job", () => {
  /** Runs in a worker before its own script. It takes a question about a collection, and then dies. */
  function dieOnCollections(how) {
    const deaths = { silently: () => self.close(), "in a promise": () => Promise.reject(new Error("broken on purpose")) };
    const send = self.postMessage.bind(self);
    self.addEventListener("message", ({ data: [bytes] }) => {
      if (!new TextDecoder().decode(bytes).includes("SolveAll")) return;
      self.postMessage = (acknowledgement) => {
        send(acknowledgement);
        self.postMessage = () => {};
        console.log("dying");
        deaths[how]();
      };
    });
  }

  for (const how of ["silently", "in a promise"]) {
    test(`${how} is reported, and Solve all can be pressed again`, async ({ unopened: solver, context, page }) => {
      let deaths = 0;
      page.on("console", (message) => (deaths += Number(message.text() === "dying")));
      const skipWaits = await skippableWaits(page);
      await context.route("**/worker.js", async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: `(${dieOnCollections})("${how}");${await response.text()}` });
      });
      await solver.open();
      await solver.transfer("paste", `${EASY}\n${HARD}`);
      await solver.press("Solve all");
      // Only silence has to be waited out, once for each of the question's two tries.
      for (const tries of how === "silently" ? [1, 2] : []) {
        await expect.poll(() => deaths).toBe(tries);
        await expect(solver.panel).toContainText("Working…");
        await skipWaits();
      }
      await expect(solver.panel).toContainText("could not run");
      await expect(solver.panel).not.toContainText("Working…");
      await context.unrouteAll();
      // A spare worker may have started from the broken script.
      for (const worker of page.workers()) await worker.evaluate(() => self.close()).catch(() => {});
      await solver.press("Solve all");
      await expect(solver.button("Download solutions")).toBeEnabled();
    });
  }
});
