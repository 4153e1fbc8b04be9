import type { Message } from "../../generated/chess";
import { message, say, t } from "../../shell/text";
import { ArmyPicture, kindsIn } from "../pictures";

interface Props {
  readonly code: string;
  readonly terms: readonly Message[];
}

/** The army that the player will face, with the terms of the game. */
export function FixedArmy({ code, terms }: Props) {
  const pieces = kindsIn(code).map(({ entry, count }) =>
    message("menu-army-kind", { name: entry.name, count }),
  );
  return (
    <>
      <ArmyPicture code={code} side="black" />
      <p class="note">
        <span class="visually-hidden">{t("menu-army", { pieces })} </span>
        {say(terms)}
      </p>
    </>
  );
}
