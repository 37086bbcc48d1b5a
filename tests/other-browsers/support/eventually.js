// Retries a check, because WebDriver does not wait for the page as Playwright does.

import { setTimeout as pause } from "node:timers/promises";

// This limit only ends a test that has failed. It is no measure of speed.
const PATIENCE_MS = 30_000;

/** Repeats `check` until it stops throwing, and returns its result. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}
