export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };
