/** An export's gzipped parts. The file holds them in Base64, and the site names their addresses. */

import { asBase64 } from "../shell/base64";
import { oncePerKey } from "../shell/oncePerKey";

export type Bytes = Uint8Array<ArrayBuffer>;

const elements = new Map(
  [...document.querySelectorAll<HTMLElement>("script[data-part]")].map((element) => [
    element.dataset.part as string,
    element,
  ]),
);
let onBytes = (_count: number) => {};

export function hasPart(name: string): boolean {
  return elements.has(name);
}

/** Still gzipped, so that whichever thread needs it does the unpacking. */
export const part = oncePerKey(load);

export async function textOf(name: string): Promise<string> {
  const stream = new Blob([await part(name)]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).text();
}

export function wordsPart(language: string): string {
  return `${language}.words`;
}

const foldersOf = oncePerKey(async (language) => JSON.parse(await textOf(wordsPart(language))));

export async function words(language: string, folder: string): Promise<string> {
  return (await foldersOf(language))[folder];
}

/** A site's parts are fetched at once, so that an update can't take one from an open page. */
export async function download(
  isWanted: (name: string) => boolean,
  onProgress = (_share: number) => {},
): Promise<void> {
  const names = [...elements.keys()].filter(isWanted);
  const total = names.reduce((sum, name) => sum + Number(elements.get(name)?.dataset.bytes), 0);
  let done = 0;
  onBytes = (count) => {
    done += count;
    onProgress(done / total);
  };
  try {
    await Promise.all(names.map(part));
  } finally {
    onBytes = () => {};
  }
}

/** The same bytes as `parlour export html` writes. */
export async function blankCopy(): Promise<Blob> {
  const pieces = [await textOf("page.html")];
  for (const [name, element] of elements) {
    const content = element.textContent || (await asBase64(new Blob([await part(name)])));
    pieces.push(`<script type="application/gzip" data-part="${name}">`, content, "</script>\n");
  }
  return new Blob(pieces);
}

async function load(name: string): Promise<Bytes> {
  const element = elements.get(name);
  if (element === undefined) throw new Error(`Its part ${name} is missing.`);
  const { url } = element.dataset;
  if (url === undefined) return fromBase64(element.textContent);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} gave ${response.status}.`);
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

function fromBase64(text: string): Bytes {
  // Only the newest browsers have it, but it is many times quicker.
  const native = Uint8Array as { fromBase64?(text: string): Bytes };
  if (native.fromBase64) return native.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
