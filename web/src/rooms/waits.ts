/** What a member is told of a room's waits for those who are idle or away. */

import type { Message, Patience, Person, RoomView } from "../generated/protocol";
import { isSeated } from "./people";

/** What the page knows of its room. */
export interface Situation {
  readonly view: RoomView;
  /** Who is reading. */
  readonly member: number | null;
  readonly patience: Patience;
  /** Whether a bot can play a seat. Otherwise a game starts with a draft, and is then binding. */
  readonly hasBots: boolean;
  readonly keptUntil: string;
  /** Puts one of the room's times as a day and an hour. */
  readonly dateOf: (time: number) => string;
}

/** Its times are the room's. Of a list of them, the first that has begun is shown. */
export interface Wait {
  /** Those of its sentences. */
  readonly keys: readonly string[];
  readonly values: Message["values"];
  readonly from?: number;
  /** What it counts down to. */
  readonly until?: number;
  /** What the reader is offered. */
  readonly action?: "stay" | "return" | "claim" | "adjourn";
}

type Countdown = Wait & { readonly until: number };

/** What the end of a wait for someone brings. */
type Outcome = "bot" | "pause" | "rematch" | "draft" | "host" | "none";

const LONGEST_COUNTDOWN_MS = 60_000;

const COUNTDOWNS: Readonly<Record<Outcome, string>> = {
  bot: "wait-bot",
  pause: "wait-pause",
  rematch: "wait-rematch",
  draft: "wait-draft",
  host: "wait-host",
  none: "wait-none",
};

const WARNINGS: typeof COUNTDOWNS = {
  ...COUNTDOWNS,
  bot: "warning-bot",
  pause: "warning-pause",
  rematch: "warning-rematch",
  none: "warning-none",
};

export function currentOf(waits: readonly Wait[], now: number): Wait | undefined {
  return waits.find(({ from }) => from === undefined || from <= now);
}

/** For a reader who is keeping the others waiting, or has done so for too long. */
export function ownWaits(situation: Situation): Wait[] {
  const { view, member } = situation;
  const own = view.people.find(({ id }) => id === member);
  if (own?.is_idle && !view.is_binding) return idleNotice(situation, own);
  if (!own || own.idle_at === null) return [];
  const values = valuesOf(situation, own);
  const countdown = { values, from: lateIn(view, own.idle_at), until: own.idle_at };
  if (view.is_binding) {
    const overdue = { keys: ["warning-claim-now"], values, from: own.idle_at };
    return [overdue, { ...countdown, keys: ["warning-claim"] }];
  }
  const key = WARNINGS[outcomeOf(situation, own)];
  if (view.needs_move) return [{ ...countdown, keys: [key] }];
  return [{ ...countdown, keys: ["warning-still-there", key], action: "stay" }];
}

/** For a reader who is waiting, or watching. */
export function othersWaits(situation: Situation): Wait[] {
  const { view, member } = situation;
  const others = view.people.filter(({ id }) => id !== member);
  const players = others.filter((person) => isSeated(view, person));
  if (view.days_a_move !== null && view.phase === "playing") return slowWaits(situation, players);
  if (view.is_binding) return claimWaits(situation, players);
  if (view.is_paused) return [{ keys: ["wait-paused"], values: {} }];
  const countdowns = others
    .flatMap((person) => countdownsFor(situation, person))
    .sort((one, other) => one.until - other.until);
  const absences = view.phase === "playing" ? players.flatMap((p) => absenceOf(situation, p)) : [];
  return [...countdowns, ...absences];
}

function idleNotice(situation: Situation, own: Person): Wait[] {
  const { view, hasBots } = situation;
  let key = view.host !== null && view.host > own.id ? "warning-host-now" : "warning-none-now";
  if (view.phase === "playing") {
    // Nothing in a game depends on a watcher.
    if (!isSeated(view, own)) return [];
    if (hasBots) key = view.is_paused ? "warning-paused-now" : "warning-bot-now";
    else if (view.host !== own.id) key = "warning-draft-now";
  }
  const heir = view.people.find(({ id }) => id === view.host)?.name ?? "";
  return [{ keys: [key], values: { heir }, action: "return" }];
}

function countdownsFor(situation: Situation, person: Person): Countdown[] {
  if (person.is_absent) return [];
  const { view, patience } = situation;
  const outcome = outcomeOf(situation, person);
  const shared = { values: valuesOf(situation, person), action: wayOutOfDraft(situation) };
  const key = COUNTDOWNS[outcome];
  const countdowns: Countdown[] = [];
  const endsByAbsence = view.days_a_move === null && outcome !== "none";
  if (person.away_since !== null && endsByAbsence) {
    countdowns.push({
      ...shared,
      keys: ["wait-away", key],
      until: person.away_since + patience.gone,
    });
  }
  if (person.idle_at !== null) {
    // These two sentences name only who gains.
    const keys = outcome === "host" || outcome === "draft" ? ["wait-for", key] : [key];
    countdowns.push({ ...shared, keys, from: lateIn(view, person.idle_at), until: person.idle_at });
  }
  return countdowns;
}

/** How things stand with a player who isn't there, in a game that isn't binding. */
function absenceOf(situation: Situation, player: Person): Wait[] {
  const values = valuesOf(situation, player);
  const isAway = player.away_since !== null && situation.view.days_a_move === null;
  if (situation.hasBots) {
    const key = isAway ? "wait-bot-for-away" : "wait-bot-for-idle";
    return player.is_absent ? [{ keys: [key], values }] : [];
  }
  if (!isAway && !player.is_idle) return [];
  const cause = isAway ? "wait-away" : "wait-idle";
  const hasHeir = heirOf(situation.view, player)?.id === situation.view.host;
  const keys = hasHeir ? [cause, "wait-draft-now"] : [cause];
  return [{ keys, values, action: wayOutOfDraft(situation) }];
}

/** Being away is normal, so there is only the date by which each must move. */
function slowWaits(situation: Situation, others: readonly Person[]): Wait[] {
  const { view, member, dateOf } = situation;
  const deadlines = view.people.flatMap((person): Wait[] => {
    if (person.idle_at === null) return [];
    const values = { ...valuesOf(situation, person), date: dateOf(person.idle_at) };
    if (person.id === member) {
      const past = { keys: ["wait-until-past"], values, from: person.idle_at };
      return [past, { keys: ["wait-until-own"], values }];
    }
    const waiting = { keys: ["wait-until"], values };
    if (!view.is_binding) return [waiting];
    const action = values.reader === "heir" ? "claim" : undefined;
    const keys = ["wait-not-moved", "wait-claim-now"];
    return [{ keys, values, action, from: person.idle_at }, waiting];
  });
  const late = view.is_binding ? [] : others.filter(({ is_idle }) => is_idle);
  return [...deadlines, ...late.flatMap((player) => absenceOf(situation, player))];
}

function claimWaits(situation: Situation, others: readonly Person[]): Wait[] {
  const { view, keptUntil: date } = situation;
  const away = others.find(({ away_since }) => away_since !== null);
  const kept = away
    ? [{ keys: ["wait-away", "wait-kept"], values: { name: away.name, date } }]
    : [];
  const mover = view.people.find(({ idle_at }) => idle_at !== null) ?? away;
  if (view.claim_at === null || !mover || !others.includes(mover)) return kept;
  const values = valuesOf(situation, mover);
  const action = values.reader === "heir" ? "claim" : undefined;
  const isAway = mover.away_since !== null;
  const cause = isAway ? "wait-away" : "wait-not-moved";
  const from = isAway ? undefined : lateIn(view, view.claim_at);
  return [
    { keys: [cause, "wait-claim-now"], values, action, from: view.claim_at },
    { keys: [cause, "wait-claim"], values, action, from, until: view.claim_at },
    ...kept,
  ];
}

function outcomeOf({ view, hasBots }: Situation, person: Person): Outcome {
  const heir = heirOf(view, person);
  if (hasBots && isSeated(view, person)) {
    if (view.phase === "playing") return heir ? "bot" : "pause";
    if (view.rematch.length > 0 && !view.rematch.includes(person.id)) return "rematch";
  }
  if (person.id !== view.host || !heir) return "none";
  return view.phase === "playing" ? "draft" : "host";
}

/** Who would be host without that person. During a game it is another player. */
function heirOf(view: RoomView, person: Person): Person | undefined {
  const others = view.people.filter((each) => each !== person);
  const candidates = others.filter((each) => view.phase !== "playing" || isSeated(view, each));
  // A binding game has no idleness, and its opponent may claim whenever they are back.
  return candidates.find((each) => view.is_binding || !each.is_absent);
}

function valuesOf({ view, member }: Situation, person: Person) {
  const heir = heirOf(view, person);
  const reader = heir?.id === member ? "heir" : "other";
  return { name: person.name, heir: heir?.name ?? "", reader };
}

function wayOutOfDraft({ view, member, hasBots }: Situation): Wait["action"] {
  const isDrafting = view.phase === "playing" && !hasBots;
  return isDrafting && view.seats.some((seat) => seat.member === member) ? "adjourn" : undefined;
}

/** Only the end of a wait is counted down, so that ordinary play doesn't look hurried. */
function lateIn(view: RoomView, deadline: number): number {
  if (view.days_a_move !== null) return deadline - LONGEST_COUNTDOWN_MS;
  return deadline - Math.min(LONGEST_COUNTDOWN_MS, (1000 * (view.idle_limit ?? 0)) / 2);
}
