// A remembered name for a seat.

import { preferences, remember } from "../lib/preferences.js";
import { nameInput } from "./fields.js";

/**
 * @param {number} seat
 * @param {number} longest
 */
export function seatNameInput(seat, longest) {
  const control = nameInput(preferences.names[seat] ?? "", longest);
  control.addEventListener("input", () => {
    remember({ names: Object.assign([...preferences.names], { [seat]: control.value }) });
  });
  return control;
}
