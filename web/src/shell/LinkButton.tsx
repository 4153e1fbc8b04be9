import type { GameName } from "../net/backend";
import { linkTo } from "../net/links";
import type { Store } from "../net/store";
import { CopyButton } from "./Sharing";

const THIS_MACHINE = /^(.*\.)?localhost\.?$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/;
/** Whether the page's address means anything on another device. */
export const CAN_LINK =
  location.protocol.startsWith("http") && !THIS_MACHINE.test(location.hostname);

interface Props<Query> {
  readonly game: GameName;
  readonly store: Store;
  readonly what: string;
  /** The question that gives the link. */
  readonly query: Query;
}

export function LinkButton<Query extends { type: string }>(props: Props<Query>) {
  const { game, store, what, query } = props;
  const link = async () => {
    const shared = (await store.ask(query, "shared")) as { readonly fragment: string } | null;
    return shared && linkTo(game, shared.fragment);
  };
  return <CopyButton what={what} text={link} />;
}

export function LinkNote() {
  return (
    <p class="note">
      A link holds all that it needs, and leaves the game of whoever opens it as it is.{" "}
      {!CAN_LINK && "On another device, paste it into Past games, in the Options."}
    </p>
  );
}
