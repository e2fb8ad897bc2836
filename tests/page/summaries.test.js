import assert from "node:assert/strict";
import { test } from "node:test";
import { outcome } from "../../src/twohearts/_page/lib/summaries.js";
import { DAILY, EVENING, summary } from "./games.js";

test("a contest's game is neither won nor lost", () => {
  assert.equal(outcome(summary()), "Lost");
  assert.equal(outcome(summary({ contest: DAILY })), "Finished");
  assert.equal(outcome(summary({ contest: EVENING, winner: 0 })), "Finished");
  assert.equal(outcome(summary({ contest: DAILY, ending: "closed", winner: null })), "Closed");
});

test("a no-show at an evening is not told that the game was called off", () => {
  const noShow = { ending: "called-off", winner: null, resignedSeats: [0], timedOutSeats: [0] };
  assert.equal(outcome(summary(noShow)), "Called off");
  assert.equal(outcome(summary({ ...noShow, contest: EVENING })), "Ran out of time");
});
