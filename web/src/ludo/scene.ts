import type {
  Guide,
  Move,
  Player,
  Preferences,
  PrivateView,
  Prompt,
  Roll,
  View,
} from "../generated/ludo";
import type { Step } from "../net/steps";
import { message } from "../shell/text";
import type { Colour, Ludo } from "./types";

/** A step as this player's preferences show it. During an animation it lags behind the table. */
export interface Scene
  extends Prompt,
    Pick<PrivateView, "phase" | "choices" | "refusals" | "forced" | "hint"> {
  readonly guide: Guide;
  readonly view: View;
  readonly preferences: Preferences;
  /** The seat that the headline is about: the one on turn, or at the end the winner. */
  readonly colour: Colour;
  /** The seats of the people at this device. */
  readonly ownColours: readonly Colour[];
  /** Whether this page has no seat in its room, or shows a replay. */
  readonly isWatching: boolean;
  /** What the page is about to do for its player, by Auto-roll or Auto-move. */
  readonly automatic: Roll | Move | null;
}

export interface SceneProps {
  readonly scene: Scene;
}

/** Null in a room's lobby. */
export function sceneOf(step: Step<Ludo>, chosen: Preferences): Scene | null {
  const { guide, view, private: own, seat, room } = step;
  if (view === null || own === null) return null;
  const isReplay = Boolean(step.local?.temporary);
  const preferences = { ...chosen, speed: room?.options.speed ?? chosen.speed };
  const automatic = automaticCommand(own, preferences);
  const hint = preferences.hints ? own.hint : null;
  const prompt = (automatic && own.automatic) || own.prompt;
  const status = [...prompt.status];
  if (hint) status.push(message("ludo-hint", { token: hint }));
  if (own.phase === "won" && !room && !isReplay) {
    status.push(message(step.local?.can_play_on ? "ludo-may-play-on" : "ludo-race-again"));
  }
  const people = view.players.filter(({ colour, bot }) =>
    room ? colour === seat : !bot && !isReplay,
  );
  return {
    ...own,
    guide,
    view,
    preferences,
    colour: (own.phase === "won" && view.places[0]) || view.turn,
    headline: prompt.headline,
    status,
    hint,
    automatic,
    ownColours: people.map(({ colour }) => colour),
    isWatching: isReplay || (room !== null && seat === null),
  };
}

export function playerOf(view: View, colour: Colour): Player | undefined {
  return view.players.find((player) => player.colour === colour);
}

function automaticCommand({ phase, forced }: PrivateView, preferences: Preferences) {
  if (phase === "roll" && preferences.auto_roll) return { type: "roll" } as const;
  return forced && preferences.auto_move ? ({ type: "move", token: forced } as const) : null;
}
