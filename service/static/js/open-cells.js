// Of several solutions, what each cell of the table may hold.

import { isProvenUnique } from "./verdict.js";

/** With a clue missing, whole tables would only look like answers. */
export function withholdsTables(result) {
  return result.status === "partial" && !isProvenUnique(result);
}

/** Rows as in a solution, with a list of values in each cell; none where the time ran out before they were known. */
export function openCells({ solutions, differences }) {
  if (differences.length === 0) return [];
  const anchor = differences[0].row.category;
  const open = Map.groupBy(differences, ({ row }) => row.value);
  return solutions[0].map((row) => ({
    ...Object.fromEntries(Object.entries(row).map(([name, value]) => [name, [value]])),
    ...Object.fromEntries((open.get(row[anchor]) ?? []).map(({ category, values }) => [category, values])),
  }));
}
