/**
 * Opens the page that was asked for: at this address if the player has data here, and otherwise at
 * this machine's other one. parlour/server/loopback.py sends it, and names that address.
 */

import { hasPlayed, hasUsedRooms } from "./stored";

const isSoloGame = ["/ludo", "/chess"].includes(location.pathname);
const belongsHere = (await hasPlayed()) || (!isSoloGame && hasUsedRooms());

const url = new URL(location.href);
if (url.searchParams.has("find")) url.searchParams.delete("find");

if (!belongsHere) {
  url.host = new URL(document.documentElement.dataset.other as string).host;
  location.replace(url);
} else {
  if (url.hostname === "localhost") {
    // biome-ignore lint/suspicious/noDocumentCookie: Safari before 18.4 has no cookieStore.
    document.cookie = `parlour-stay=${url.port}${url.pathname}; Path=/; SameSite=Lax`;
  }
  // `location.replace` would only scroll, where the address has a fragment.
  history.replaceState(null, "", url);
  location.reload();
}
