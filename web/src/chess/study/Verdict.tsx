import type { EngineLine, Judgement } from "../../generated/chess";
import { Button } from "../../shell/controls";
import { fillSlot, SLOT } from "../../shell/slot";
import { capitalised, say, t } from "../../shell/text";
import { Move } from "../panels/Move";
import { view } from "../state";
import { playedAt } from "./judgements";
import { openBoard } from "./opening";

const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export function Mark({ mark }: Pick<Judgement, "mark">) {
  if (!mark) return null;
  const name = t("review-mark", { mark });
  return (
    <b class={`mark ${mark}`} role="img" aria-label={name} title={capitalised(name)}>
      {SIGNS[mark]}
    </b>
  );
}

/** What an action allowed, and what would have been better. */
export function Verdict({
  judgement: { reply, better, had_luck },
}: {
  readonly judgement: Judgement;
}) {
  return (
    <div class="verdict">
      {reply && <Reasoned sentence="review-allowed" line={reply} />}
      {better && <Reasoned sentence="review-better" line={better} />}
      {had_luck && <p>{t("review-luck")}</p>}
    </div>
  );
}

function Reasoned({ sentence, line }: { readonly sentence: string; readonly line: EngineLine }) {
  const [first] = line.moves;
  if (!first) return null;
  return (
    <p>
      {fillSlot(t(sentence, { side: first.side, move: SLOT }), <Move notation={first} />)}{" "}
      {say(line.reason ?? [])}
    </p>
  );
}

/** Against the AI the player keeps their side, and so starts just after a mistake of the AI's. */
export function TryAgain({ judgement }: { readonly judgement: Judgement }) {
  const { seats, actions } = view.value;
  const erred = playedAt(judgement)?.side ?? "white";
  const isTheAis = seats.some(({ colour, bot }) => colour === erred && bot !== null);
  const side = isTheAis === (erred === "white") ? "black" : "white";
  const start = isTheAis && judgement.number < actions ? judgement.number : judgement.number - 1;
  return (
    <Button data-single onClick={() => openBoard("practice", start, side)}>
      {t("review-try-again")}
    </Button>
  );
}
