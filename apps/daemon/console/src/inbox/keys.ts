/** The key that was pressed, unless it belongs to a shortcut of the browser's. */
export function plainKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  return ctrlKey || metaKey || altKey ? undefined : key;
}

/** The cursor is the browser's own focus, so it has moved before the next key arrives, and a screen reader follows it. */
export function moveCursor(list: HTMLElement, step: 1 | -1): void {
  const cards = [...list.querySelectorAll("article")];
  const at = cards.findIndex((card) => card.contains(document.activeElement));
  const next = cards[at < 0 ? 0 : at + step];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}
