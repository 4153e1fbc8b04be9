/** Builds the catalogue: one source for each language and folder, with English for any missing line. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Message, parse, Resource, serialize } from "@fluent/syntax";
import type { Plugin } from "vite";

const TEXT = join(import.meta.dirname, "../src/parlour/text");

function foldersOf(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.flatMap((each) => (each.isDirectory() ? each.name : [])).sort();
}

export function languages(root = TEXT): string[] {
  return foldersOf(root).filter((name) => !name.startsWith("_"));
}

function messagesIn(folder: string): Message[] {
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  const sources = files.map((name) => readFileSync(join(folder, name), "utf8"));
  return parse(sources.join("\n"), {}).body.filter((entry) => entry instanceof Message);
}

/** A language's sources by their folders, less the comments and the indents. */
export function sourcesOf(language: string, root = TEXT): Record<string, string> {
  const sources = foldersOf(join(root, "en")).map((folder) => {
    const all = [
      ...messagesIn(join(root, "en", folder)),
      ...messagesIn(join(root, language, folder)),
    ];
    const bare = all.map(({ id, value, attributes }) => new Message(id, value, attributes));
    const byKey = new Map(bare.map((each) => [each.id.name, each]));
    return [folder, serialize(new Resource([...byKey.values()]), {}).replace(/^ +/gm, " ")];
  });
  return Object.fromEntries(sources);
}

/** `filesOf` gives the name and content of each file that holds a language's sources. */
export function catalogues(filesOf: (language: string) => [string, string][]): Plugin {
  return {
    name: "catalogues",
    generateBundle() {
      for (const [fileName, source] of languages().flatMap(filesOf))
        this.emitFile({ type: "asset", fileName, source });
    },
  };
}
