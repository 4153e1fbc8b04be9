interface Importers {
  readonly importers: readonly string[];
  readonly dynamicImporters: readonly string[];
}

interface Modules {
  getModuleInfo(id: string): Importers | null;
}

/**
 * Names a module's chunk after the pages that start with it. Left alone, the bundler splits at every
 * lazy part too, and thirty small files compress worse than a few.
 */
export function chunkOf(id: string, modules: Modules): string | null {
  const atOnce = pagesOf(id, modules, (module) => module.importers);
  const ever = pagesOf(id, modules, (module) => [...module.importers, ...module.dynamicImporters]);
  // A page that needs it only later would fetch another page's chunk, and so start that page.
  return atOnce === ever && !id.endsWith(".html") ? atOnce || null : null;
}

function pagesOf(id: string, modules: Modules, next: (module: Importers) => readonly string[]) {
  const found = new Set([id]);
  for (const each of found) {
    const module = modules.getModuleInfo(each);
    for (const importer of module ? next(module) : []) found.add(importer);
  }
  const pages = [...found].flatMap((each) => /(\w+)\.html$/.exec(each)?.[1] ?? []);
  return pages.sort().join("-");
}
