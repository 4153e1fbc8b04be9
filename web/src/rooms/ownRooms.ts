/** The rooms that this browser can return to, and how each stands. */

import { signal } from "@preact/signals";
import type { Summary } from "../generated/rooms";
import { hasServer } from "../net/exported";
import { capitalised, message, type Text } from "../shell/text";
import { summaryOf } from "./directory";
import { hideVisit, type Visit, visits } from "./visits";

export interface OwnRoom extends Visit {
  /** Missing until the server has answered. */
  readonly summary?: Summary;
}

const MOST_OFFERED = 3;
/** Any of them may be a dead code, and the server allows an address only so many of those. */
const MOST_LOOKED_UP = 20;

export class OwnRooms {
  /** The most pressing first. They are there before any answer, so a page can keep room for them. */
  readonly offered = signal<readonly OwnRoom[]>([]);

  private readonly summaries = new Map<string, Summary>();
  private isRefreshing = false;

  /** Looks the rooms up now, and whenever the player comes back to this page. */
  watch(): void {
    if (!hasServer) return;
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    void this.refresh();
  }

  dismiss(code: string): void {
    hideVisit(code);
    this.offer();
  }

  private async refresh(): Promise<void> {
    if (this.isRefreshing) return;
    this.isRefreshing = true;
    this.offer();
    const latest = visits().slice(0, MOST_LOOKED_UP);
    await Promise.all(latest.map(({ code }) => this.lookUp(code)));
    this.isRefreshing = false;
    this.offer();
  }

  private async lookUp(code: string): Promise<void> {
    const found = await summaryOf(code);
    // With no answer, whose turn it was is no longer known.
    if (found === "unknown") this.summaries.delete(code);
    else if (found === "missing") hideVisit(code);
    else this.summaries.set(code, found);
  }

  private offer(): void {
    this.offered.value = visits()
      .map((visit) => ({ ...visit, summary: this.summaries.get(visit.code) }))
      .sort((one, other) => rankOf(one) - rankOf(other))
      .slice(0, MOST_OFFERED);
  }
}

export const ownRooms = new OwnRooms();

export function isOwnTurn({ member, summary }: OwnRoom): boolean {
  return member !== null && summary?.turn_member === member;
}

function rankOf(room: OwnRoom): number {
  if (isOwnTurn(room)) return 0;
  return room.summary ? { playing: 1, lobby: 2, over: 3 }[room.summary.phase] : 4;
}

/** Whose turn it is there, or why it is nobody's. */
export function standingOf(room: OwnRoom): Text {
  if (!room.summary) return "";
  const { phase, turn, seats } = room.summary;
  if (phase === "lobby") return message("page-room-in-lobby");
  if (turn === null) return message("page-room-finished");
  if (isOwnTurn(room)) return message("page-room-own-turn");
  const name = seats.find(({ colour }) => colour === turn)?.name ?? capitalised(turn);
  return message("page-room-turn", { name });
}
