/** What XML has no way to write. A lone surrogate is among them. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Text for an HTML or SVG document, between tags or inside a quoted attribute. */
export const escaped = (text: string): string =>
  text.replace(NOT_XML, "\ufffd").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
