import type { Person } from "../generated/protocol";
import { t } from "../shell/text";
import { Presence } from "./Presence";
import type { Room } from "./room";

/** A person in a list, with their roles. */
export function Name({ room, person }: { readonly room: Room; readonly person: Person }) {
  const roles = [
    person.id === room.member.value && t("role-you"),
    person.id === room.view.value?.host && t("role-host"),
  ].filter(Boolean);
  return (
    <span class="person">
      <Presence person={person} /> {roles.length > 0 && <small>{roles.join(", ")}</small>}
    </span>
  );
}
