import { recall, remember } from "./memory.js";

const USUAL = { theme: "auto", fourColours: false, sound: true, shortcuts: true, tips: true };
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const preferences = { ...USUAL };

/** @param {Partial<typeof USUAL>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
  applyPreferences();
}

export function applyPreferences() {
  const { theme, fourColours, shortcuts } = Object.assign(preferences, recall("preferences", {}));
  const root = document.documentElement;
  root.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
  root.classList.toggle("four-colours", fourColours);
  root.classList.toggle("no-shortcuts", !shortcuts);
}

prefersDark.addEventListener("change", applyPreferences);
