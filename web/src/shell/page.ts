import { type ComponentChild, render } from "preact";
import { dropStrayPresses } from "./presses";
import { surviveTranslation } from "./translation";

/** Draws a page's interface in `root`, with the care that every page needs. */
export function renderPage(content: ComponentChild, root: Element): void {
  dropStrayPresses();
  render(content, root);
  surviveTranslation(root);
}
