import { Switch } from "../shell/controls";
import { remark } from "../shell/remark";
import { message, t } from "../shell/text";
import type { Room } from "./room";
import { canNotify, setNotifications, wantsNotifications } from "./turnAlerts";

export function NotifySetting({ room }: { readonly room: Room }) {
  if (!canNotify || room.seat.value === null) return null;
  const change = async (isOn: boolean) => {
    const isSet = await setNotifications(isOn);
    remark.value = isSet ? null : { text: message("notify-refused"), isError: true };
  };
  return (
    <Switch
      label={t("notify-setting")}
      note={t("notify-note")}
      value={wantsNotifications.value}
      onChange={change}
    />
  );
}
