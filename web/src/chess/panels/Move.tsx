import type { Notation } from "../../generated/chess";
import { say } from "../../shell/text";
import { Portrait } from "../pictures";
import { entryFor } from "../state";
import type { Stroke } from "../waiting";

/** An action in short notation, after the icon of its piece. */
export function Move({ notation: { side, kind, text } }: { readonly notation: Notation }) {
  return (
    <span class="move">
      {kind && <Portrait entry={entryFor(kind)} side={side} />}
      {kind && <span class="visually-hidden">{say(entryFor(kind).piece_name)} </span>}
      {text}
    </span>
  );
}

export function strokeFor({ squares, kind, text }: Notation): Stroke | null {
  const size = kind && !text.includes("*") ? entryFor(kind).size : 1;
  return squares && { from: squares[0], to: squares[1], size };
}
