import assert from "node:assert/strict";
import { test } from "node:test";

import { reconnecting } from "../../src/twohearts/_page/table/reconnecting.js";
import { isLeftOut, offerInWords } from "../../src/twohearts/_page/table/rematch-offer.js";
import { dealAfter } from "../../src/twohearts/_page/table/rewind.js";
import { DAILY, EVENING, howItCounts } from "./games.js";

test("only a game whose clock is not running is called saved", () => {
  assert.equal(reconnecting({}), "Reconnecting… Your game is saved.");
  assert.equal(
    reconnecting({ isTimed: true, isUnsent: true }),
    "Reconnecting… That was not done: try again in a moment. The clock runs on, unless the server is down.",
  );
});

/** As South sees it. */
function offer(...seats) {
  const names = ["South", "West", "North", "East"];
  return {
    seat: 0,
    rematchRules: seats.some((seat) => seat.wantsRematch) ? {} : null,
    seats: seats.map((seat, at) => ({ name: names[at], mine: at === 0, connected: true, ...seat })),
  };
}
const [agreed, declined] = [{ wantsRematch: true }, { declinedRematch: true }];
const gone = { connected: false };

test("an offer says who has agreed, declined, not answered and gone", () => {
  for (const [state, words] of [
    [offer({}, {}), ""],
    [offer({}, declined), "West declined the rematch."],
    [offer(declined, {}), "You declined the rematch."],
    [offer({}, agreed, agreed, declined), "Rematch offered by West and North. East declined."],
    [offer(agreed, {}, { level: "easy" }), "You have offered a rematch. Waiting for West."],
    [
      offer(agreed, agreed, declined, gone),
      "You and West want a rematch. North declined. East is not at the table.",
    ],
  ])
    assert.equal(offerInWords(state), words);
});

test("only somebody with a seat in the rematch is led to it", () => {
  const [untimed, timed] = [{ clock: null }, { clock: 30 }];
  assert.ok(isLeftOut(offer({}, agreed, agreed), untimed));
  assert.ok(isLeftOut(offer({ standIn: true }, agreed), timed));
  assert.ok(!isLeftOut(offer({ standIn: true }, agreed, agreed), untimed));
  assert.ok(!isLeftOut(offer(agreed, agreed, {}), timed));
  assert.ok(!isLeftOut(offer({}, agreed), untimed), "the partner pressed Play again");
});

test("a contest's game that ends early says how it counts", () => {
  const after = (reason, resigned = null) => ({ outcome: { reason }, resigned, seat: 0 });
  assert.match(howItCounts(EVENING, after("called-off")), /both score 0%/);
  assert.match(howItCounts(EVENING, after("timeout", 0)), /You score 0%/);
  assert.match(howItCounts(EVENING, after("resignation", 1)), /You score 60%/);
  assert.match(howItCounts(EVENING, after("closed")), /You score 50%/);
  assert.match(howItCounts(DAILY, after("closed")), /no score/);
});

test("an earlier moment has the points that the server gave its tricks", () => {
  const deal = {
    plays: [
      [0, "2S"],
      [1, "QS"],
      [1, "2H"],
      [0, "4H"],
      [0, "6H"],
      [1, "2C"],
    ],
    winners: [1, 0, 0],
    trickPoints: [7, 2, 1],
    points: [3, 7],
    taken: [["2H", "4H", "6H"], ["QS"]],
  };
  const { points, taken, turn } = dealAfter(deal, 5);
  assert.deepEqual(
    { points, taken, turn },
    { points: [2, 7], taken: [["2H", "4H"], ["QS"]], turn: 1 },
  );
});
