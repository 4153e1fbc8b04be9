import { message, say } from "../shell/text";
import { PACES } from "./pace";
import { minutesOf, presetOf, seatingOf } from "./presets";
import type { SceneProps } from "./scene";

/** The characters that the badge has room for at its full size. */
const SHORT_BADGE = 14;

export function Badge({ text }: { readonly text: string }) {
  return (
    <span class="badge" data-long={text.length > SHORT_BADGE}>
      {text}
    </span>
  );
}

/** Says who is playing what, and for how long. Pressing it opens the Options, at the presets. */
export function GameLabel({ scene: { guide, view, preferences } }: SceneProps) {
  const preset = presetOf(guide, view.rules);
  const minutes = preset && minutesOf(preset, seatingOf(view.players), PACES[preferences.speed]);
  const caption = minutes
    ? message("ludo-preset-and-length", { preset: message(`ludo-preset-${preset.name}`), minutes })
    : message("ludo-own-rules");
  return (
    <label class="game-label" for="options">
      <Badge text={say(view.badge).toUpperCase()} /> <small>{say(caption)}</small>
    </label>
  );
}
