// Holds the screen sizes that the browser tests share.

export const SCREENS = { phone: { width: 375, height: 548 }, desktop: { width: 1280, height: 800 } };
