// Lets a test skip the page's long timeouts.

/**
 * Call this before opening the page. It returns a function that ends the page's pending waits of ten
 * seconds or more at once. Playwright's clock cannot serve, because its timers' numbers overflow the
 * 32 bits in which the page holds them, so a timer that the page has cancelled would still fire.
 */
export async function skippableWaits(page) {
  await page.addInitScript(() => {
    const [start, cancel] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
    const pending = new Map();
    window.clearTimeout = (id) => {
      pending.delete(id);
      cancel(id);
    };
    window.setTimeout = (action, delay) => {
      const end = () => {
        window.clearTimeout(id);
        action();
      };
      const id = start(end, delay);
      if (delay >= 10_000) pending.set(id, end);
      return id;
    };
    window.skipWaits = () => [...pending.keys()].forEach((id) => pending.get(id)?.());
  });
  return () => page.evaluate(() => window.skipWaits());
}
