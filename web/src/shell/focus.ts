/** Moves the focus by direction, for the arrow keys and the gamepad. */

export interface Direction {
  readonly x: number;
  readonly y: number;
}

const FOCUSABLE =
  "button:enabled, select:enabled, input:enabled, textarea, a[href], [tabindex='0']";
const SIDEWAYS_PENALTY = 4;
const SCROLL_STEP = 120;

/** The open dialog, since nothing behind it can take the focus, or else the page. */
function layer(): Element {
  return document.querySelector("dialog[open]") ?? document.body;
}

/** When the control that has the focus is taken off the page, gives it to another. */
export function keepFocus(root: Element, focusBoard: () => void): void {
  let last: Element | null = null;
  root.addEventListener("focusin", ({ target }) => {
    last = target as Element;
  });
  new MutationObserver(() => {
    if (last?.isConnected !== false || document.activeElement !== document.body) return;
    if (layer() === document.body) focusBoard();
    else focusables(layer())[0]?.focus();
  }).observe(root, { childList: true, subtree: true });
}

export function moveFocus(direction: Direction, focusBoard: () => void, scope = layer()): void {
  const current = document.activeElement;
  const candidates = focusables(scope);
  if (!(current instanceof HTMLElement) || !candidates.includes(current)) {
    if (scope === document.body) focusBoard();
    else candidates[0]?.focus();
    return;
  }
  if (scrollsFurther(current, direction.y)) {
    current.scrollBy(0, SCROLL_STEP * direction.y);
    return;
  }
  const from = current.getBoundingClientRect();
  const costs = candidates.map((each) => cost(from, each.getBoundingClientRect(), direction));
  // A list's own entries come first, since those scrolled out of sight lie under other controls.
  const list = current.closest(".scrolls");
  const inList = costs.map((each, index) =>
    list?.contains(candidates[index] ?? null) ? each : Infinity,
  );
  const ranked = Math.min(...inList) < Infinity ? inList : costs;
  const least = Math.min(...ranked);
  if (least < Infinity) candidates[ranked.indexOf(least)]?.focus();
}

function focusables(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(isVisible);
}

/** As a `ref`, it scrolls to what has just been added to a page. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function isVisible(element: HTMLElement): boolean {
  return element.getClientRects().length > 0;
}

function scrollsFurther(element: HTMLElement, way: number): boolean {
  if (way === 0 || !element.matches(".scrolls")) return false;
  const below = element.scrollHeight - element.clientHeight - element.scrollTop;
  return (way > 0 ? below : element.scrollTop) > 1;
}

/** How far `to` is in that direction, with any miss to the side counting for more. */
function cost(from: DOMRect, to: DOMRect, { x, y }: Direction): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const shiftX = (to.left + to.right - from.left - from.right) / 2;
  const shiftY = (to.top + to.bottom - from.top - from.bottom) / 2;
  const [gap, miss, drift] = x === 0 ? [gapY, gapX, shiftX] : [gapX, gapY, shiftY];
  if (shiftX * x + shiftY * y <= 0 || gap < -2) return Infinity;
  return gap + SIDEWAYS_PENALTY * Math.max(0, miss + 2) + Math.abs(drift) / 10;
}
