// Trunk runs this after each build. It runs a stage's hooks at the same time, and these must go in order.

await import("./split-page.mjs");
await import("./finish-site.mjs");

export {};
