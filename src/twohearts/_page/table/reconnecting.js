// What a table says while it has no connection.

/** @param {{isResigning?: boolean, isUnsent?: boolean, isTimed?: boolean}} facts */
export function reconnecting({ isResigning, isUnsent, isTimed }) {
  if (isResigning) return "Reconnecting… You resign as soon as the table answers.";
  const unsent = isUnsent && "That was not done: try again in a moment.";
  const clock = isTimed && "The clock runs on, unless the server is down.";
  const news = [unsent, clock].filter(Boolean).join(" ");
  return `Reconnecting… ${news || "Your game is saved."}`;
}
