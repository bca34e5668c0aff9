/** Where an arrow, Home or End moves in a grid of `count` cells; undefined for any other key. */
export function movedIndex(
  key: string,
  index: number,
  columns: number,
  count: number,
): number | undefined {
  const target = new Map([
    ['ArrowLeft', index - 1],
    ['ArrowRight', index + 1],
    ['ArrowUp', index - columns],
    ['ArrowDown', index + columns],
    ['Home', 0],
    ['End', count - 1],
  ]).get(key);
  return target === undefined || (target >= 0 && target < count) ? target : index;
}

/** A key meant for a text box, a dialog or the browser is no shortcut. */
export function isShortcut(event: KeyboardEvent): boolean {
  const elsewhere = event.target instanceof Element && event.target.closest('input, dialog');
  return !elsewhere && !event.ctrlKey && !event.metaKey && !event.altKey;
}
