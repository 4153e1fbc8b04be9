/** Shows one of the server's own pages in an export, whose query says which. */

import { hasPart, textOf } from "./parts";

export const GAMES = ["ludo", "chess"] as const;

export async function showPage(name: string): Promise<void> {
  const optional = (part: string) => (hasPart(part) ? textOf(part) : "");
  const [html, css, script] = await Promise.all([
    textOf(`${name}.html`),
    optional(`${name}.css`),
    optional(`${name}.js`),
  ]);
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const game of GAMES) {
    page.querySelector(`a[href="/${game}"]`)?.setAttribute("href", `?${game}`);
  }
  page.querySelector("noscript")?.remove();
  document.title = page.title;
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  document.body.prepend(...page.body.childNodes);
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  await import(/* @vite-ignore */ url);
}

/** Adds a line to the chooser, with a link to the licences. Returns the place for a status. */
export function addColophon(): HTMLElement {
  const status = document.createElement("span");
  const link = Object.assign(document.createElement("a"), {
    href: "?licences",
    textContent: "Licences",
  });
  const line = Object.assign(document.createElement("p"), { id: "colophon" });
  line.append(status, link);
  document.querySelector("main")?.append(line);
  return status;
}
