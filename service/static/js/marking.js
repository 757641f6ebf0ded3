// A stretch of the text with its values and trouble marked. Spans count code points, not UTF-16 units.

import { html } from "./dom.js";
import { valueMark } from "./palette.js";

export class MarkedText {
  constructor(text, result) {
    this.characters = [...text];
    this.categories = result.categories;
    const values = [
      ...result.clues.flatMap(({ mentions }) => mentions),
      ...[...result.lists, ...result.unread].flatMap((passage) => this.spelt(passage)),
    ];
    this.marks = [
      ...result.unread.flatMap((passage) => this.stumblingBlock(passage)),
      ...values.map((mention) => ({ span: mention.span, wrap: (words) => valueMark(this.categories, mention, words) })),
      ...result.ignored.map(({ span }) => ({ span, wrap: (words) => html("span", { class: "story" }, words) })),
    ].sort((a, b) => a.span[0] - b.span[0] || b.span[1] - a.span[1]);
  }

  plain(start, end) {
    return this.characters.slice(start, end).join("");
  }

  marked(start, end) {
    const pieces = [];
    let at = start;
    for (const { span, wrap } of this.marks) {
      if (span[0] < at || span[1] > end) continue;
      pieces.push(this.plain(at, span[0]), wrap(this.plain(...span)));
      at = span[1];
    }
    return [...pieces, this.plain(at, end)];
  }

  /** Only clues come with mentions. Elsewhere, values are marked where they are spelt as in the categories. */
  spelt(passage) {
    const text = this.plain(...passage.span);
    const found = this.categories.map(({ name, values }) =>
      values
        .filter((value) => text.includes(value))
        .flatMap((value) => this.find(value, passage.span).map((span) => ({ category: name, value, span }))),
    );
    // Where two categories share a spelling, the one with more values in this passage comes first, and takes it.
    return found.sort((a, b) => b.length - a.length).flat();
  }

  stumblingBlock({ word, span }) {
    const wrap = (words) => html("mark", { class: "stumble", title: "Not understood" }, words);
    return word
      ? this.find(word, span)
          .slice(0, 1)
          .map((found) => ({ span: found, wrap }))
      : [];
  }

  /** The spans where `words` stand whole. */
  find(words, [start, end]) {
    const wanted = [...words];
    const inWord = (at) => /[\p{L}\p{N}]/u.test(this.characters[at] ?? "");
    const spans = [];
    for (let at = start; at + wanted.length <= end; at++) {
      const matches = wanted.every((character, offset) => this.characters[at + offset] === character);
      if (matches && !inWord(at - 1) && !inWord(at + wanted.length)) spans.push([at, at + wanted.length]);
    }
    return spans;
  }
}
