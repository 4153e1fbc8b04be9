import { PlayWithFriends } from "../../rooms/PlayWithFriends";
import { t } from "../../shell/text";
import { opens } from "./modal";

export function Friends() {
  const note = t("device-offer");
  return (
    <PlayWithFriends
      game="chess"
      sharing={{ note, label: t("title-local-games"), open: opens("local-games") }}
    />
  );
}
