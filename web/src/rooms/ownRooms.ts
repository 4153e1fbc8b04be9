/** The rooms that this browser can return to, and how each stands. */

import { signal } from "@preact/signals";
import type { Summary } from "../generated/rooms";
import { hasServer } from "../net/exported";
import { message, type Text } from "../shell/text";
import { summaryOf } from "./directory";
import { seatName } from "./people";
import { gamesCounted, hideVisit, type Visit, visits } from "./visits";

export interface OwnRoom extends Visit {
  /** Missing until the server has answered. */
  readonly summary?: Summary;
}

/** Any of them may be a dead code, and the server allows an address only so many of those. */
const MOST_LOOKED_UP = 20;

export class OwnRooms {
  /** The most pressing first. They are there before any answer, so a page can keep room for them. */
  readonly offered = signal<readonly OwnRoom[]>([]);

  /** Whether the rooms have been looked up at least once. */
  hasAnswers = false;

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

  async refresh(): Promise<void> {
    if (this.isRefreshing) return;
    this.isRefreshing = true;
    this.offer();
    const latest = visits().slice(0, MOST_LOOKED_UP);
    await Promise.all(latest.map(({ code }) => this.lookUp(code)));
    this.isRefreshing = false;
    this.hasAnswers = true;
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
      .sort((one, other) => rankOf(one) - rankOf(other));
  }
}

export const ownRooms = new OwnRooms();

export function isOwnTurn({ member, summary }: OwnRoom): boolean {
  if (member === null || summary?.phase !== "playing") return false;
  const hasStandIn = summary.game === "ludo" && summary.late.includes(member);
  return summary.wanted.includes(member) && !hasStandIn;
}

/** Whether the player has a reason to go there. */
export function isWaitingForPlayer(room: OwnRoom): boolean {
  return callOf(room) !== null;
}

function callOf({ code, member, summary }: OwnRoom): Text | null {
  if (member === null || !summary) return null;
  const { game, phase, turn, seats, seated, wanted, late } = summary;
  const [own, lateOne] = [seats[seated.indexOf(member)], seats[seated.indexOf(late[0] ?? -1)]];
  if (late.includes(member)) return message("page-room-own-late", { game });
  if (own && lateOne?.name && game === "chess")
    return message("page-room-late", { name: lateOne.name });
  if (wanted.includes(member)) {
    if (phase === "playing") return ownTurn(own?.colour === turn ? summary.seconds_left : null);
    return message(phase === "lobby" ? "page-room-ready" : "page-room-rematch");
  }
  return own && summary.games > gamesCounted(code, member) ? message("page-room-news") : null;
}

function rankOf(room: OwnRoom): number {
  if (isWaitingForPlayer(room)) return isOwnTurn(room) ? 0 : 1;
  return room.summary ? { playing: 2, lobby: 3, over: 4 }[room.summary.phase] : 5;
}

/** Whose turn it is there, or why it is nobody's. */
export function standingOf(room: OwnRoom): Text {
  if (!room.summary) return "";
  const { phase, turn, seats } = room.summary;
  const call = callOf(room);
  if (call) return call;
  if (phase === "lobby") return message("page-room-in-lobby");
  if (turn === null) return message("page-room-finished");
  const name = seats.find(({ colour }) => colour === turn)?.name;
  return name
    ? message("page-room-turn", { name })
    : message("return-turn-of-seat", { seat: seatName(turn) });
}

function ownTurn(secondsLeft: number | null): Text {
  if (secondsLeft === null) return message("page-room-own-turn");
  const hours = Math.floor(secondsLeft / 3600);
  if (hours < 48) return message("page-room-own-turn-hours", { hours });
  return message("page-room-own-turn-days", { days: Math.floor(hours / 24) });
}

/** The names of the other players, which tell one room from another. */
export function othersIn({ member, summary }: OwnRoom): string[] {
  if (!summary || member === null) return [];
  return summary.seats.flatMap(({ name }, seat) =>
    name && summary.seated[seat] !== member ? [name] : [],
  );
}
