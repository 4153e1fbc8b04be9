import type { Attacked, Event, Moved } from "../generated/chess";
import { mix } from "../shell/motion";
import { playSound, type Sound } from "../shell/tones";
import { centreOf } from "./geometry";
import { flash, GLIDE_MS, placeOf, put, remove, settle } from "./stage";
import { preferences } from "./state";

/** Waits while a step of the animation plays, and makes its sound. */
type Wait = (milliseconds: number, sound?: Sound) => Promise<void>;

const LUNGE = 0.62;

/** Plays the events on the stage, one after another. */
export async function animate(events: readonly Event[], wait: Wait): Promise<void> {
  for (const [index, event] of events.entries()) await play(event, events.slice(index + 1), wait);
}

export function sound(name: Sound): void {
  if (preferences.value.sound) playSound(name);
}

/** Only the loudest sound, for when there is no time to play each. */
export function soundOnly(events: readonly Event[]): void {
  const has = (type: Event["type"]) => events.some((event) => event.type === type);
  if (has("splashed")) sound("blast");
  else if (has("destroyed")) sound("capture");
  else if (has("used")) sound("magic");
  else if (has("moved")) sound("move");
}

async function play(event: Event, rest: readonly Event[], wait: Wait): Promise<void> {
  switch (event.type) {
    case "moved":
      return put(event.piece) ? wait(GLIDE_MS, "move") : undefined;
    case "rearranged":
      for (const move of event.moves) put(move.piece);
      return wait(GLIDE_MS + 120, "move");
    case "used":
      if (!event.is_announced) return;
      flash("magic", [event.square], placeOf(event.piece));
      return wait(340, "magic");
    case "attacked":
      return attack(event, rest, wait);
    case "splashed":
      flash(event.cause === "blast" ? "blast" : "strike", event.squares);
      return wait(300, event.cause === "blast" ? "blast" : "capture");
    case "survived":
      put(event.piece);
      settle(event.by.id);
      flash("guard", [event.piece.square]);
      return wait(320, "guard");
    case "destroyed":
      remove(event.piece);
      if (event.cause === "link" || event.cause === "revenge") {
        flash("strike", [event.piece.square], placeOf(event.by));
        return wait(320, "capture");
      }
      if (!landing(event.by.id, rest)) settle(event.by.id);
      // The victims of one blast fall together.
      return rest[0]?.type === "destroyed" ? undefined : wait(170);
    case "sold":
      put(event.piece, centreOf(event.square));
      await wait(GLIDE_MS);
      remove(event.piece);
      flash("coin", [event.square]);
      return wait(280, "chime");
    case "spawned":
    case "transformed":
      put(event.piece);
      flash("magic", [event.piece.square]);
      return wait(320, "magic");
    case "changed":
      put(event.piece);
      if (event.how !== "") flash("guard", [event.piece.square]);
      return event.how === "" || rest[0]?.type === "changed" ? undefined : wait(220);
  }
}

function attack(event: Attacked, rest: readonly Event[], wait: Wait): Promise<void> {
  const [from, to] = [placeOf(event.piece), placeOf(event.target)];
  const arrival = landing(event.piece.id, rest);
  if (event.cause === "shot") {
    flash("strike", [event.target.square], from);
  } else if (arrival) {
    // A Giant has one event for each victim, and needs only one step for them all.
    if (!put(arrival.piece)) return Promise.resolve();
  } else {
    put(event.piece, { x: mix(from.x, to.x, LUNGE), y: mix(from.y, to.y, LUNGE) });
  }
  return wait(GLIDE_MS, "capture");
}

/** The move that ends the capture under way, if the attacker gets to make it. */
function landing(id: number, rest: readonly Event[]): Moved | undefined {
  const next = rest.find(({ type }) => type !== "destroyed" && type !== "attacked");
  return next?.type === "moved" && next.piece.id === id && next.how === "moved" ? next : undefined;
}
