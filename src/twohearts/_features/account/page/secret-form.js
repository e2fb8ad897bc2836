// A form for one secret, typed or pasted, that leads to another page.

import { field } from "../../../_page/forms/fields.js";
import { attempt, leaveFor } from "../../../_page/lib/api.js";
import { h } from "../../../_page/lib/dom.js";
import { problemLine } from "../../../_page/lib/frame.js";

/**
 * @param {string} label
 * @param {string} action
 * @param {Record<string, unknown>} attributes Of the input.
 * @param {(secret: string) => Promise<string> | string} addressFor
 */
export function secretForm(label, action, attributes, addressFor) {
  const typing = { autocomplete: "off", spellcheck: "false", ...attributes };
  const secret = h("input", { type: "text", required: true, ...typing });
  const problem = problemLine();
  const onsubmit = attempt(problem, async () => leaveFor(await addressFor(secret.value)));
  const submit = h("button", { class: "button" }, action);
  return h(
    "form",
    { class: "stack", onsubmit },
    h("div", { class: "link-row" }, field(label, secret), submit),
    problem,
  );
}
