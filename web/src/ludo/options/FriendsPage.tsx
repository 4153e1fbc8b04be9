import { PlayWithFriends } from "../../rooms/PlayWithFriends";
import { t } from "../../shell/text";
import { showPage } from "../controls";

export function FriendsPage() {
  const sharing = {
    note: t("ludo-sharing-note"),
    label: t("ludo-sharing-choose"),
    open: () => showPage("sharing"),
  };
  return <PlayWithFriends game="ludo" sharing={sharing} />;
}
