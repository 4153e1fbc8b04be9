import { mdiFlagOutline, mdiFlash, mdiLightbulbOutline, mdiStore, mdiUndo } from "@mdi/js";
import { Button } from "../../shell/controls";
import { remark } from "../../shell/remark";
import { step } from "../history";
import { isShopOpen, putDown, selected, tool } from "../input/hand";
import { act } from "../input/picking";
import { confirmThen } from "../modals/modal";
import { AfterwardButtons, PlayerButtons } from "../rooms/Panels";
import { capitalised, ownSide, past, view } from "../store";
import { online, tell } from "../table";
import { abilityButton } from "./Hud";
import { Palette, toggleTool } from "./Palette";

/** The ways to spend this turn besides moving. */
export function TurnButtons() {
  const { board, turn, chaser, settings, credits, phase, awaits_ai, clock } = view.value;
  if (phase !== "play" || (online && awaits_ai)) return null;
  const isFree = chaser === null && !awaits_ai && !clock?.is_paused && !isShopOpen.value;
  const abilities = board.pieces.filter(
    ({ piece, button }) => isFree && button !== null && piece.side === turn,
  );
  const held = tool.value;
  const isOff = past.value !== null;
  const hasShop = settings.neutrals || credits > 0;
  if (chaser === null && abilities.length === 0 && !hasShop) return null;
  return (
    <div class="controls row turn-buttons">
      {chaser !== null && (
        <Button look="primary" isOff={isOff} onClick={() => act("end")}>
          End turn
        </Button>
      )}
      {hasShop && (
        <Button icon={mdiStore} isOff={isOff} aria-expanded={isShopOpen.value} onClick={toggleShop}>
          Shop ({credits})
        </Button>
      )}
      {abilities.map((standing) => (
        <Button
          key={standing.piece.id}
          icon={mdiFlash}
          isOff={isOff}
          aria-pressed={held?.type === "ability" && selected.value === standing.piece.id}
          onClick={(event) => {
            if (selected.value !== standing.piece.id) putDown();
            toggleTool({ type: "ability", name: standing.button ?? "" }, event);
            if (tool.value) selected.value = standing.piece.id;
          }}
        >
          {abilityButton(standing)}
        </Button>
      ))}
      {(held !== null || isShopOpen.value) && (
        <Button
          onClick={() => {
            putDown();
            isShopOpen.value = false;
            remark.value = null;
          }}
        >
          Cancel
        </Button>
      )}
    </div>
  );
}

function toggleShop(): void {
  putDown();
  const hasCredit = view.value.credits > 0;
  isShopOpen.value = hasCredit && !isShopOpen.value;
  const text = hasCredit
    ? "Pick a piece to buy. It costs a credit and its points, and uses your turn."
    : "Move a piece onto a Trader to sell it and earn a Shop credit.";
  remark.value = hasCredit && !isShopOpen.value ? null : { text, isError: false };
}

export function Shop() {
  return isShopOpen.value ? <Palette hasFilter={false} /> : null;
}

/** It needs no question, since the table offers an Undo for an unfinished game. */
function newGame() {
  return tell({ type: "new-game", army: null });
}

export function GameButtons() {
  const { phase, room, turn, can_undo, awaits_ai, clock } = view.value;
  if (online) return <PlayerButtons online={online} />;
  const isLive = phase === "play";
  const resign = () => {
    const who = room === null ? "You lose" : `${capitalised(turn)} loses`;
    confirmThen("Resign?", `${who} this game.`, "Resign", () => tell({ type: "resign" }));
  };
  const draw = () =>
    confirmThen("Agree a draw?", "Both players must agree.", "Draw", () =>
      tell({ type: "agree-draw" }),
    );
  return (
    <div class="controls row game-buttons">
      {room === null && (isLive || can_undo) && (
        <Button icon={mdiUndo} isOff={!can_undo} onClick={() => tell({ type: "undo" })}>
          Undo
        </Button>
      )}
      {isLive && room === null && (
        <Button
          icon={mdiLightbulbOutline}
          isOff={awaits_ai || clock?.is_paused}
          onClick={async () => {
            await step(Infinity);
            await tell({ type: "hint" });
          }}
        >
          Hint
        </Button>
      )}
      {isLive && room !== null && <Button onClick={draw}>Draw</Button>}
      {isLive && (
        <Button icon={mdiFlagOutline} onClick={resign}>
          Resign
        </Button>
      )}
      {isLive && <Button onClick={newGame}>New game</Button>}
    </div>
  );
}

/** How the game ended. It stands beside the board, never over it. */
export function EndingCard() {
  const { ending } = view.value;
  if (ending === null) return null;
  const isLoss = ending.winner !== (ownSide(view.value) ?? ending.winner);
  return (
    <section class={`ending ${ending.winner && !isLoss ? "won" : ""}`} aria-label="Result">
      <div>
        <h2>{ending.headline}</h2>
        <p>{ending.explanation}</p>
      </div>
      {online ? (
        <AfterwardButtons online={online} />
      ) : (
        <div class="row">
          <Button look="primary" onClick={() => tell({ type: "rematch" })}>
            Rematch
          </Button>
          <Button onClick={newGame}>New game</Button>
        </div>
      )}
    </section>
  );
}
