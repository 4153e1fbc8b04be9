/** Shows one of the server's own pages in an export, whose query says which. */

import { hasPart, textOf } from "./parts";

export async function showPage(name: string): Promise<void> {
  const optional = (part: string) => (hasPart(part) ? textOf(part) : "");
  const [html, css, script] = await Promise.all([
    textOf(`${name}.html`),
    optional(`${name}.css`),
    optional(`${name}.js`),
  ]);
  const page = new DOMParser().parseFromString(html, "text/html");
  page.querySelector("noscript")?.remove();
  document.title = page.title;
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  document.body.prepend(...page.body.childNodes);
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  await import(/* @vite-ignore */ url);
}
