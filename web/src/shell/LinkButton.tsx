import type { GameName } from "../net/backend";
import { linkTo } from "../net/links";
import type { Store } from "../net/store";
import { type Copied, CopyButton } from "./Sharing";
import { t } from "./text";

const THIS_MACHINE = /^(.*\.)?localhost\.?$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/;
/** Whether the page's address means anything on another device. */
export const CAN_LINK =
  location.protocol.startsWith("http") && !THIS_MACHINE.test(location.hostname);

interface Props<Query> {
  readonly game: GameName;
  readonly store: Store;
  readonly what: Copied;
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
      {t("sharing-link-note")} {!CAN_LINK && t("sharing-link-elsewhere")}
    </p>
  );
}
