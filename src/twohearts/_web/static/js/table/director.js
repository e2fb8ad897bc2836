// Turns each change of state into what the player sees and hears, one change after another.

/** @import { Deal, State } from "../types.js" */
/** @import { TableView } from "./view.js" */
import { moonrise } from "./moon.js";
import { cardsReceived, lastPlay, trickTaken } from "./narration.js";
import { pause } from "./pace.js";
import { does } from "./reading.js";
import { sound } from "./sounds.js";
import { headline } from "./summary.js";

export class Director {
  /** @type {State[]} */
  #queue = [];
  #isRunning = false;
  /** @type {number | undefined} The hand whose result the player has finished reading. */
  #readResult;
  #view;

  /** @param {TableView} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {State} state */
  enqueue(state) {
    this.#queue.push(state);
    this.#run();
  }

  /** @returns {boolean} Whether somebody else had already asked for the next hand. */
  leaveResult() {
    this.#readResult = this.#view.state?.deal?.number;
    const isDealt = this.#queue.length > 0;
    this.#run();
    return isDealt;
  }

  async #run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#queue.length && !this.#wouldHideResult(this.#queue[0])) {
        await this.#present(this.#view.state, this.#queue.splice(0, 1)[0]);
      }
    } finally {
      this.#isRunning = false;
    }
  }

  /** @param {State} next */
  #wouldHideResult(next) {
    const shown = this.#view.state?.deal;
    return (
      Boolean(shown?.result) &&
      shown?.number !== next.deal?.number &&
      shown?.number !== this.#readResult
    );
  }

  /**
   * @param {State | undefined} before
   * @param {State} after
   */
  async #present(before, after) {
    const view = this.#view;
    const [was, deal] = [before?.deal, after.deal];
    const isSameHand = before && was && deal && was.number === deal.number;
    if (isSameHand && deal.plays.length === was.plays.length + 1)
      await this.#play(before, was, after, deal);
    if (isSameHand && deal.result && !was.result && deal.result.shooter !== null) {
      const news = `${does(after, deal.result.shooter, "shoot")} the moon!`;
      view.narrator.say(news);
      await moonrise(view.table, news);
    }
    view.show(after);
    if (deal && !isSameHand && deal.plays.length < after.seats.length) {
      if (before && !was) sound("joined");
      view.hand.flyIn(after.own?.hand ?? [], view.felt.centre);
    } else if (
      after.own?.received.length &&
      !before?.own?.received.length &&
      !deal?.winners.length
    ) {
      view.narrator.say(cardsReceived(after, after.own.received));
      await view.hand.flyIn(after.own.received, view.felt.centre);
    }
    if (before && (after.over !== before.over || (deal?.result && !was?.result)))
      this.#announceEnd(after);
  }

  /**
   * @param {State} before
   * @param {Deal} was
   * @param {State} after
   * @param {Deal} deal
   */
  async #play(before, was, after, deal) {
    const view = this.#view;
    const play = deal.plays[deal.plays.length - 1];
    const player = after.seats[play[0]];
    if (player.level || player.standIn) await pause(was.plays.length ? 280 : 700);

    // The card is down, but the trick is not yet gathered in.
    const source = view.hand.boxOf(play[1]);
    const gathering = {
      winners: was.winners,
      points: was.points,
      taken: was.taken,
      turn: null,
      result: null,
    };
    view.show({ ...before, own: after.own, deal: { ...deal, ...gathering } }, { busy: true });
    view.narrator.say(lastPlay(after, deal));
    if (deal.heartsBroken && !was.heartsBroken) view.narrator.say("Hearts are broken.");
    sound("card");
    await view.felt.flyIn(play, source);
    if (deal.winners.length === was.winners.length) return;

    const winner = deal.winners[deal.winners.length - 1];
    const points = deal.points[winner] - was.points[winner];
    view.felt.markWinner(winner);
    view.report(trickTaken(after, winner, points));
    if (points && after.seats[winner].mine) sound(points > after.seats.length ? "queen" : "points");
    await pause(after.seats.length > 2 ? 850 : 620);
    await view.felt.sweepTo(winner);
  }

  /** @param {State} state */
  #announceEnd(state) {
    const totals = state.seats.map((seat) => `${seat.name} has ${seat.total}`).join(", ");
    this.#view.narrator.say(`${headline(this.#view.info, state)} In total, ${totals}.`);
    if (state.winner !== null) sound(state.seats[state.winner].mine ? "won" : "lost");
  }
}
