// A secret to take elsewhere: as text with a button that copies it, and as a QR code.

import { field } from "../forms/fields.js";
import { button, h, svg } from "../lib/dom.js";

const QUIET_ZONE = 4;

/**
 * @param {string} label
 * @param {string} value
 */
export function secretBox(label, value) {
  const box = h("input", { type: "text", readonly: true, value, autocomplete: "off" });
  box.addEventListener("focus", () => box.select());
  const copy = button("Copy", async () => {
    box.select();
    // Pages on the local network are not a secure context, and have no clipboard object.
    const copied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    copy.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
  });
  return h("div", { class: "link-row" }, field(label, box), copy);
}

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
