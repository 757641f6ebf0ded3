// A result's status, in words.

import { counted } from "./words.js";

/** `tone` is good, warn or bad. */
export function verdict(result) {
  const [tone, headline, detail] = describe(result);
  // Where something is unread, the headline says so already.
  if (result.basis === "stated" || result.unread.length > 0 || result.status === "timeout") {
    return { tone, headline, detail };
  }
  return {
    tone: tone === "good" ? "warn" : tone,
    headline: `${headline}, with assumptions`,
    detail: `${detail} That rests on what was assumed, below.`,
  };
}

export function isProvenUnique(result) {
  return result.count === 1 && result.count_exact;
}

function describe(result) {
  const solutions = `${result.count_exact ? "" : "at least "}${counted(result.count, "solution")}`;
  const unread = `${counted(result.unread.length, "passage")} could not be read`;
  switch (result.status) {
    case "unique":
      return result.unread.length > 0
        ? ["warn", "One solution to the clues that were read", `${unread}, so it is not checked against all the text.`]
        : ["good", "One solution", "Proven to be the only one."];
    case "multiple":
      return ["warn", solutions.replace("at", "At"), "The clues do not decide everything."];
    case "solved":
      return ["good", "Solved", result.plan.optimal ? "Proven: no plan does better." : "A better plan may exist."];
    case "none":
      return result.task
        ? ["bad", "It cannot be done", "Proven: no plan keeps to the rules as they were read."]
        : ["bad", "No solution", "Proven: the clues, as they were read, cannot all hold."];
    case "partial":
      return ["warn", "Not solved yet", `${unread}.${result.count ? ` The rest allow ${solutions}.` : ""}`];
    case "unread":
      return ["bad", "No puzzle was found", "Nothing has been solved."];
    default:
      return result.count_exact
        ? ["warn", `${solutions}, but the time ran out`, "The count is proven. The explanation was cut short."]
        : ["warn", "The time ran out", "Nothing here is final."];
  }
}
