/** One press is one command: the second of two quick presses can't reach what the first brought. */

const QUICK_MS = 500;
const NEAR_PX = 32;
/** A quick second press on one of these is always dropped. */
const SINGLE = ".primary, .danger, [type='submit'], [data-single]";

/** A gamepad's press is no event of the browser's, so the page sends this one. */
export const GAMEPAD_PRESS = "gamepadpress";

interface Press {
  readonly time: number;
  /** Null for a key or a gamepad. */
  readonly point: { readonly x: number; readonly y: number } | null;
  readonly button: Element | null;
  /** What the player could see. */
  readonly dialog: string | null;
  readonly buttons: ReadonlyMap<Element, { readonly label: string; readonly box: DOMRect }>;
}

let latest: Press | null = null;

/** The player has moved the focus, so their next press is meant for what has it now. */
export function forgetPress(): void {
  latest = null;
}

/** Calls `listener` as any key, pointer or gamepad's button goes down. */
export function onAnyPress(listener: () => void): void {
  for (const type of ["pointerdown", "keydown", GAMEPAD_PRESS]) {
    addEventListener(type, listener, { capture: true });
  }
}

export function dropStrayPresses(): void {
  let earlier: Press | null = null;
  let isDropping = false;

  listen("pointerdown", (event) => {
    const press = pressOf(event, { x: event.clientX, y: event.clientY });
    isDropping = isQuick(press, latest) && isSlip(press, latest);
    if (isDropping) drop(event);
    else [earlier, latest] = [latest, press];
  });
  // A dropped press must not move the focus.
  listen("mousedown", (event) => isDropping && drop(event));

  listen("click", (event) => {
    if (event.detail === 0) {
      if (!buttonOf(event)) return;
      const press = pressOf(event, null);
      if (isQuick(press, latest) && isSlip(press, latest)) drop(event);
      else latest = press;
      return;
    }
    // A system may count slower presses as a double click.
    const isDouble = event.detail > 1 && latest !== null && isSlip(latest, earlier);
    // After a tap, the browser clicks whatever is under the finger by the time that it lifts.
    const button = buttonOf(event);
    const isLate = button !== null && latest?.point && !latest.buttons.has(button);
    if (isDropping || isDouble || isLate) drop(event);
  });

  listen("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return forgetPress();
    if (event.repeat && buttonOf(event) && isSlip(pressOf(event, null), latest)) drop(event);
  });
}

function listen<T extends keyof WindowEventMap>(
  type: T,
  listener: (event: WindowEventMap[T]) => void,
): void {
  addEventListener(type, listener, { capture: true });
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function buttonOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest("button, a[href]") : null;
}

function labelOf(button: Element): string {
  return `${button.textContent} ${button.getAttribute("title")}`;
}

function pressOf(event: Event, point: Press["point"]): Press {
  const seen = [...document.querySelectorAll("button, a[href]")].map(
    (each) => [each, { label: labelOf(each), box: each.getBoundingClientRect() }] as const,
  );
  return {
    time: event.timeStamp,
    point,
    button: buttonOf(event),
    dialog: document.querySelector("dialog[open] h2")?.textContent ?? null,
    buttons: new Map(seen),
  };
}

function isQuick(press: Press, first: Press | null): boolean {
  if (first === null || press.time - first.time > QUICK_MS) return false;
  if (!press.point || !first.point) return press.point === first.point;
  return Math.hypot(press.point.x - first.point.x, press.point.y - first.point.y) <= NEAR_PX;
}

/** Whether the press would do something that the player couldn't see at the first one. */
function isSlip({ point, button, dialog }: Press, first: Press | null): boolean {
  if (first === null) return false;
  if (dialog !== first.dialog) return true;
  if (point && first.button?.isConnected === false) return true;
  if (button === null) return false;
  const seen = first.buttons.get(button);
  if (seen?.label !== labelOf(button)) return true;
  if (button === first.button) return button.matches(SINGLE);
  if (point === null) return true;
  const { left, right, top, bottom } = seen.box;
  return point.x < left || point.x > right || point.y < top || point.y > bottom;
}
