// Checks the licence notices that the site ships.

import { expect, test } from "./support/solver-page.js";

// A text file cannot name an icon, so its tab asks the host for /favicon.ico.
test.use({ expectedError: /status of 404/ });

test("the help panel links to the notices for what the site ships", async ({ solver, page, context }) => {
  await solver.press("Help and shortcuts");
  const [tab] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Licences and credits" }).click()]);
  await expect(tab.locator("pre")).toContainText("The Rust standard library");
  expect(await tab.evaluate(() => document.characterSet)).toBe("UTF-8");
  const sections = (await tab.locator("pre").textContent()).split(/^={40}$/m);
  const sectionOf = (crate) => sections.find((section) => RegExp(`^${crate} \\d`, "m").test(section));

  expect(sectionOf("im")).toMatch(/Source code: https:\/\/crates\.io\/crates\/im\/\d.*Mozilla Public License Version 2\.0/s);
  // Leptos publishes no licence file, and only the picture reader links imageproc.
  for (const crate of ["leptos", "imageproc", "wide"]) expect(sectionOf(crate), crate).toContain("Permission is hereby granted");
  // These serve only the command, the tests and the compiler.
  for (const crate of ["clap", "proptest", "serde_derive"]) expect(sectionOf(crate), crate).toBeUndefined();
  expect(sections.find((section) => section.includes("weights were trained"))).toMatch(/Fonts.*MNIST.*CC BY-SA 3\.0.*Alex Kubiesa/s);
});
