import type { Message } from "../../generated/chess";
import { message, say } from "../../shell/text";
import { ArmyPicture, piecesIn } from "../pictures";

interface Props {
  readonly code: string;
  readonly terms: readonly Message[];
}

/** The army that the player will face, with the terms of the game. */
export function FixedArmy({ code, terms }: Props) {
  const names = piecesIn(code).map(({ entry }) => say(entry.name));
  const pieces = [...new Set(names)].map((name) =>
    message("menu-army-kind", { name, count: names.filter((each) => each === name).length }),
  );
  return (
    <>
      <ArmyPicture code={code} side="black" />
      <p class="note">
        <span class="visually-hidden">{say(message("menu-army", { pieces }))} </span>
        {say(terms)}
      </p>
    </>
  );
}
