import assert from "node:assert/strict";
import { test } from "node:test";
import { reconnecting } from "../../src/twohearts/_web/static/js/table/reconnecting.js";

test("only a game whose clock is not running is called saved", () => {
  assert.equal(reconnecting({}), "Reconnecting… Your game is saved.");
  assert.equal(
    reconnecting({ isTimed: true, isUnsent: true }),
    "Reconnecting… That was not done: try again in a moment. The clock runs on, unless the server is down.",
  );
});
