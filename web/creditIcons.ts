import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Vite lists the licences of the modules in a bundle, and the icons' is inlined away. */
export function creditIcons(licences: string): Plugin {
  return {
    name: "credit-icons",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const list = bundle[licences];
        if (list?.type !== "asset") return this.error(`The build has no ${licences}.`);
        const licence = readFileSync(new URL("node_modules/@mdi/js/LICENSE", import.meta.url));
        list.source = `${list.source}\n## @mdi/js (Apache-2.0)\n\n${licence}`;
      },
    },
  };
}
