// Resident memory, in megabytes.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/**
 * A function that tells how much the browser's processes of this type have taken since now.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} type
 */
export async function gauge(browser, type) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter((process) => process.type === type).map(({ id }) => id);
  const resident = () => {
    const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
    return (sizes.trim().split(/\s+/).reduce((sum, size) => sum + Number(size), 0) * 1024) / 1e6;
  };
  const before = resident();
  return () => resident() - before;
}

/**
 * The most that a running process has had. Needs Linux, for /proc.
 * @param {import("node:child_process").ChildProcess} child
 */
export function peakOf(child) {
  return (Number(readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]) * 1024) / 1e6;
}
