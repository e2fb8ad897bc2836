// Two suit colours or four, on every screen.

import { checkbox, field } from "../forms/fields.js";
import { preferences, remember } from "../lib/preferences.js";

export function applySuitColours() {
  document.documentElement.classList.toggle("four-colours", preferences.fourColours);
}

export function suitColoursField() {
  const control = checkbox(preferences.fourColours, (fourColours) => {
    remember({ fourColours });
    applySuitColours();
  });
  return field("Four suit colours", control, "switch");
}
