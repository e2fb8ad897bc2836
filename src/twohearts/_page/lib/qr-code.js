// Drawing a QR code in the page.

import { svg } from "./dom.js";

const QUIET_ZONE = 4;

/**
 * @param {string} label
 * @param {string[]} rows With 1 for a dark square.
 */
export function qrCode(label, rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg(
    "svg",
    { class: "qr-code", role: "img", "aria-label": label, viewBox },
    svg("path", { d: squares.join("") }),
  );
}
