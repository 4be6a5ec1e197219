// A manifest's text as code that means just that text.

/** What can't be seen, ends a line, reorders one, or can't be saved as UTF-8. */
const unprintable = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00A0\u200B\u2028\u2029\uFEFF](?<![\n\t])/gu;

function escapeUnprintable(text: string): string {
  return text.replaceAll(unprintable, (found) =>
    found === "\r" ? "\\r" : `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function quote(text: string): string {
  return escapeUnprintable(JSON.stringify(text));
}

/** Text of several lines is a template with those lines, which therefore can't be indented. */
export function stringLiteral(text: string): string {
  if (!/\n./s.test(text)) return quote(text);
  const escaped = escapeUnprintable(text.replaceAll(/[\\`]|\$(?=\{)/g, "\\$&"));
  // Editors take white space off the ends of lines.
  return `\`\\\n${escaped.replaceAll(" \n", "\\x20\n").replaceAll("\t\n", "\\t\n")}\``;
}

/** `text` starts with its `#`, which stays where the compiler would take the rest for an order. */
export function lineComment(text: string): string {
  const words = /^#\s*@ts-/i.test(text) ? text : text.replace(/^# ?/, "");
  return `// ${escapeUnprintable(words)}`.trimEnd();
}
