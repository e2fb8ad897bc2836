// The two ratings that a player can have.

export const POOLS = { two: "Hearts for two", more: "Three to six players" };
