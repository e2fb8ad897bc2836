// Pasting or uploading a record to review.

import { field } from "../forms/fields.js";
import { attempt, createAndOpen, loadChoices } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { panel, problemLine, showPage } from "../lib/frame.js";

const EXAMPLE = `twohearts record 1
rules: two-player
players: South, North

hand 1
South leads: 2C 8C
North leads: 6D QD
…`;

export async function show() {
  const { largestRecord } = await loadChoices();
  const problem = problemLine();
  const text = h("textarea", {
    rows: 12,
    spellcheck: "false",
    autocapitalize: "off",
    required: true,
  });
  const file = h("input", { type: "file" });

  /** @param {Blob} record */
  async function review(record) {
    if (record.size > largestRecord) {
      throw new Error(`That is too large: a record is at most ${largestRecord / 1e6} MB.`);
    }
    await createAndOpen("review", "records", record);
  }

  const reviewFile = attempt(problem, async () => {
    try {
      if (file.files?.length) await review(file.files[0]);
    } finally {
      file.value = ""; // So that the same file can be chosen again once it is mended.
    }
  });
  file.addEventListener("change", reviewFile);
  showPage(
    "Review a record",
    h(
      "p",
      { class: "lead" },
      "A game that you downloaded, or one played with real cards and typed in.",
    ),
    h(
      "form",
      { class: "panel", onsubmit: attempt(problem, () => review(new Blob([text.value]))) },
      field("Paste a record", text),
      problem,
      h("p", {}, h("button", { class: "button primary" }, "Review")),
      field("Or upload a file", file),
    ),
    panel(
      "How to type one",
      h(
        "p",
        {},
        "One line for each trick: who led, then the cards in the order played. Cards can be written as QS, qs, 10h or Q♠.",
      ),
      h("pre", {}, EXAMPLE),
      h(
        "p",
        {},
        "If cards were passed, put a line such as “South passes: QS” for each player before the tricks.",
      ),
    ),
  );
}
