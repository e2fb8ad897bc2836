// What the members' link opens. Nothing changes until its button is pressed.

import { attempt } from "../../../_page/lib/api.js";
import { button, h } from "../../../_page/lib/dom.js";
import { problemLine, showPage } from "../../../_page/lib/frame.js";
import { secretInLink, signIn } from "./link-secret.js";

export function show() {
  const [secret, problem] = [secretInLink(), problemLine()];
  const join = attempt(problem, () => signIn("members-link", secret));
  showPage(
    "You are invited to this club",
    h("p", { class: "lead" }, "There is nothing to fill in: this browser becomes a member."),
    h("p", {}, button("Join the club", join, "primary large")),
    problem,
  );
}
