/** Keyboard shortcuts that work on every layout. */

const BRACKETS: Readonly<Record<string, string>> = { BracketLeft: "[", BracketRight: "]" };
const LATIN = /^[\p{Script=Latin}\p{ASCII}]/u;

/**
 * The shortcut that a key means, such as "m", "1", "[", " " or "Escape", or null if the browser
 * should have it. A key counts by what it types, and by its place where that isn't Latin.
 */
export function shortcutOf(event: KeyboardEvent): string | null {
  const { key, code, ctrlKey, altKey, metaKey } = event;
  // Windows reports AltGr as Ctrl with Alt, and a Mac types its brackets with Option.
  const isTypedBracket = altKey && (key === "[" || key === "]");
  if (metaKey || ((ctrlKey || altKey) && !isTypedBracket)) return null;
  if (isTypedBracket) return key;
  // On AZERTY the row of digits types punctuation unless Shift is held.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit !== undefined && !/^[\d[\]]$/.test(key)) return digit;
  if (LATIN.test(key)) return key.length === 1 ? key.toLowerCase() : key;
  return /^(?:Key|Numpad)(\w)$/.exec(code)?.[1]?.toLowerCase() ?? BRACKETS[code] ?? key;
}
