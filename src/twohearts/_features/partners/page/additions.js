// The latest partners, in History and under “You”.

/** @import { Additions } from "../../../_page/lib/slots.js" */

/** @type {Additions} */
export default {
  async history() {
    const { element, load } = await latest();
    return { first: element, onGamesChanged: load };
  },
  you: async () => (await latest()).element,
};

async function latest() {
  const partners = (await import("./list.js")).latestPartners();
  await partners.load();
  return partners;
}
