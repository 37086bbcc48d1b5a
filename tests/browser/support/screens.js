export const SCREENS = { phone: { width: 375, height: 548 }, desktop: { width: 1280, height: 800 } };
