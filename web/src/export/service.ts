/** The site's service worker. It keeps every file, and never touches the saved games. */

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** parlour/export/site.py writes this above the script. */
declare const FILES: PrecacheEntry[];
declare function skipWaiting(): Promise<void>;

setCacheNameDetails({ prefix: "parlour" });
// The query only says which game to open.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
// A game's page fetches all its parts as it starts, so a new version needn't wait for it to close.
skipWaiting();
clientsClaim();
