// Tells Playwright to use the Chromium that ./dev found, if it found one.

export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };
