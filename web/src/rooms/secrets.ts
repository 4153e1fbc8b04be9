/** A member's token, and the secret in a link that moves their place to another device. */

import { tryStorage } from "../storage/webStorage";

const SECRET_BYTES = 16;
const FRAGMENT = "#seat=";

export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function isWholeSecret(text: string): boolean {
  return text.length === 2 * SECRET_BYTES && /^[0-9a-f]+$/.test(text);
}

/** A browser never sends a fragment, so the secret is in no server's log. */
export function handoverLink(roomLink: string, secret: string): string {
  return roomLink + FRAGMENT + secret;
}

/** The secret in any text that holds such a link, whole or not. */
export function handoverIn(text: string): string | null {
  return text.split(FRAGMENT)[1]?.match(/^\w*/)?.[0] ?? null;
}

/** The link that this tab was opened with, until the room has answered it. It outlasts a reload. */
export class PendingHandover {
  secret: string | null;
  private readonly key: string;

  constructor(code: string) {
    this.key = `parlour.handover ${code}`;
    this.secret = tryStorage(() => sessionStorage.getItem(this.key));
  }

  /** Moves a secret out of the address bar, where it could be shared. Returns whether it did. */
  takeFromAddress(): boolean {
    const secret = handoverIn(location.hash);
    if (secret === null) return false;
    this.secret = secret;
    tryStorage(() => sessionStorage.setItem(this.key, secret));
    history.replaceState(null, "", location.pathname + location.search);
    return true;
  }

  clear(): void {
    this.secret = null;
    tryStorage(() => sessionStorage.removeItem(this.key));
  }
}
