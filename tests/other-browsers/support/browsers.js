// Starts Firefox and WebKit over WebDriver.

import { WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

const WEBKIT_START_MS = 60_000;

/** Reads a program's path from the environment. Without a path, Selenium would download a program of its own choice. */
function pathFrom(variable) {
  if (!process.env[variable]) throw new Error(`${variable} is not set. Run ./dev browsers`);
  return process.env[variable];
}

async function startFirefox() {
  const options = new firefox.Options().setBinary(pathFrom("FIREFOX")).addArguments("--headless");
  return firefox.Driver.createSession(options, new firefox.ServiceBuilder(pathFrom("GECKODRIVER")).build());
}

async function startWebKit() {
  const port = await findFreePort();
  // Xvfb is an X display without a GPU, even on a Wayland desktop.
  const env = { ...process.env, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const service = new remote.DriverService(pathFrom("WEBKIT_DRIVER"), { port, args: [`--port=${port}`], loopback: true, env });
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  // The driver waits for ever for a browser that has died.
  const deadline = setTimeout(() => service.kill(), WEBKIT_START_MS);
  try {
    // By default the driver runs its own MiniBrowser with --automation.
    const driver = WebDriver.createSession(executor, {}, () => service.kill());
    await driver.getSession();
    return driver;
  } catch (cause) {
    throw new Error("WebKit's MiniBrowser did not start", { cause });
  } finally {
    clearTimeout(deadline);
  }
}

/** `skip` says why this platform cannot run the browser. On any other platform, the browser must start. */
export const BROWSERS = [
  { name: "Firefox", start: startFirefox, skip: false },
  { name: "WebKit", start: startWebKit, skip: process.platform !== "linux" && "WebKitGTK needs Linux" },
];
