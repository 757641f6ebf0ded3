// A plan as rows, for the page and for CSV. The first row is the headings.

export function planRows(task, { steps }) {
  if (task.kind === "walk") {
    const stops = [{ move: "start", place: task.start, amount: task.amount }, ...steps];
    const row = ({ move, place, amount }, at) => [at, move, ...place, amount];
    return [["step", "move", "row", "column", "amount"], ...stops.map(row)];
  }
  const columns = [
    ["step", (_, at) => at + 1],
    ["move", ({ move }) => move],
    ["aboard", ({ aboard }) => aboard.join(", ")],
    ["near bank", ({ near }) => near.join(", ")],
    ["far bank", ({ far }) => far.join(", ")],
    task.cost_unit !== "crossing" && [`${task.cost_unit}s so far`, ({ cost }) => cost],
  ].filter(Boolean);
  return [columns.map(([heading]) => heading), ...steps.map((step, at) => columns.map(([, cell]) => cell(step, at)))];
}
