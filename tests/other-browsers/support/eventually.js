import { setTimeout as pause } from "node:timers/promises";

// Only there to end a test that has failed: it is no measure of speed.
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
