/** Each piece's state, as badges with a symbol and a number, so that colour is never needed. */

import * as material from "@mdi/js";
import type { PieceView } from "../../generated/chess";
import { formatNumber } from "../../text/intl";
import { ICONS } from "../icons";
import { isAnimating, type Token, tokens } from "../stage";
import { pieceWithId, view } from "../state";
import { Statuses } from "./Statuses";
import { Icon, OnToken, UNIT } from "./units";

/** Each badge's symbol. The Almanac says what it means. */
export const BADGES = {
  check: material.mdiAlert,
  shield: material.mdiShield,
  stun: material.mdiMotionPause,
  frozen: material.mdiSnowflake,
  walled: material.mdiWall,
  pacified: material.mdiPeace,
  curse: material.mdiSkull,
  life: material.mdiHeart,
  charge: material.mdiFlash,
  cooldown: material.mdiTimerSand,
  link: material.mdiSpider,
  form: material.mdiDramaMasks,
  copy: material.mdiContentCopy,
  grown: material.mdiArrowUpBold,
} as const;

/** A kind's own counter has that kind's icon, and its label is in the Almanac. */
type Name = keyof typeof BADGES | "counter";

/** The corners, then the middles of the sides. */
const SLOTS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
] as const;

export function Badges() {
  return tokens.value.map((token) => <TokenBadges key={token.piece.id} token={token} />);
}

/** A badge is shown for `true`, and with its number for a number above 0. */
function stateOf({ piece, period }: Token, occupant?: PieceView): Record<Name, boolean | number> {
  const { status } = piece;
  const isInPlay = view.value.phase !== "setup";
  const isChecked = occupant?.gives_check || occupant?.is_in_check;
  return {
    check: Boolean(isChecked) && isInPlay && !isAnimating.value,
    shield: status.shield,
    stun: status.stun,
    frozen: occupant?.is_frozen ?? false,
    walled: view.value.palette.walled_in.includes(piece.id),
    pacified: occupant?.is_pacified ?? false,
    curse: status.curse > 0,
    life: status.lives > 0,
    charge: period > 0 && (period - status.charge || true),
    cooldown: status.cooldown,
    counter: status.counter,
    link: pieceWithId(status.link) !== undefined,
    form: piece.form !== piece.kind,
    copy: Boolean(occupant?.copies),
    grown: piece.geometry !== null,
  };
}

function TokenBadges({ token }: { readonly token: Token }) {
  const occupant = pieceWithId(token.piece.id);
  const state = stateOf(token, occupant);
  const shown = (Object.keys(state) as Name[]).filter((name) => state[name]);
  const edge = (token.size * UNIT) / 2;
  return (
    <OnToken token={token}>
      <Statuses state={state} size={token.size} />
      {SLOTS.map(([across, down], index) => {
        const name = shown[index];
        if (name === undefined) return null;
        const count = state[name];
        const kind = { counter: token.piece.form, copy: occupant?.copies }[name as string];
        const inset = count === true ? 17 : 25;
        return (
          <g key={name} transform={`translate(${across * (edge - inset)} ${down * (edge - 17)})`}>
            <Badge name={name} count={count === true ? undefined : Number(count)} kind={kind} />
          </g>
        );
      })}
    </OnToken>
  );
}

interface BadgeProps {
  readonly name: Name;
  readonly count?: number;
  /** The kind whose icon it shows, in place of its own symbol. */
  readonly kind?: string | null;
}

export function Badge({ name, count, kind }: BadgeProps) {
  const path = ICONS[kind ?? ""]?.[0]?.path ?? (name === "counter" ? "" : BADGES[name]);
  const half = count === undefined ? 16 : 24;
  return (
    <g class={`badge ${name} ${count === undefined ? "" : "counted"}`}>
      <rect x={-half} y="-16" width={2 * half} height="32" rx="16" />
      <Icon path={path} width={23} x={count === undefined ? 0 : -9} />
      {count !== undefined && (
        <text x="11" y="9">
          {formatNumber(count)}
        </text>
      )}
    </g>
  );
}
