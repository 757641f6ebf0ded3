// Requests to the server that served this page.

/** Its message is for the reader. */
export class RequestFailed extends Error {}

export function address(path) {
  return new URL(path, document.baseURI).href;
}

export async function post(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return JSON.parse(await ask(`v1/${route}`, { method: "POST", headers, body: JSON.stringify(body), signal }));
}

export async function example(name, signal) {
  return (await ask(`static/examples/${name}.txt`, { signal })).trimEnd();
}

async function ask(path, options) {
  let response, body;
  try {
    response = await fetch(address(path), options);
    body = await response.text();
  } catch {
    throw new RequestFailed("The server did not answer. Check that it is running, then try again.");
  }
  if (response.ok) return body;
  // A proxy in front of the server answers in a form of its own.
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  const message = isJson && JSON.parse(body).error?.message;
  if (message) throw new RequestFailed(forTheReader(message));
  throw new RequestFailed(`The server answered with the error ${response.status}. Try again.`);
}

/** The API's messages name its fields and settings, of which the page's reader knows nothing. */
function forTheReader(message) {
  return message
    .replace(/Send less, or raise [A-Z_]+\./, "Try a smaller puzzle.")
    .replace(/^(?:"[\w.]+"|[a-z_]+(?:, [a-z]+ \d+)?): (.)/, (_, first) => first.toUpperCase())
    .replace(/^`\w+`/, "The puzzle");
}
