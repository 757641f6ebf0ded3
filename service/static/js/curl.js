// A request as a command for a POSIX shell.

/**
 * The body is one line of printable ASCII in a quoted here-document. So the shell expands nothing in it, no text can
 * end it early, and it may be longer than an argument can be.
 */
export function toCurl(url, request) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const body = JSON.stringify(request).replace(/[^ -~]/g, escaped);
  const target = url.replaceAll("'", "%27");
  return `curl -sS '${target}' -H 'Content-Type: application/json' --data-binary @- <<'JSON'\n${body}\nJSON\n`;
}
