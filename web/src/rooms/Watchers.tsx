import { mdiClose } from "@mdi/js";
import { useState } from "preact/hooks";
import type { Person, RoomView } from "../generated/protocol";
import { Button } from "../shell/controls";
import { reveal } from "../shell/focus";
import { t } from "../shell/text";
import { Name } from "./Name";
import { isSeated, scoreOf } from "./people";
import type { Room } from "./room";

/** Those with no seat who are here or have a score. The host can remove any who joined later. */
export function Watchers({ room, view }: { readonly room: Room; readonly view: RoomView }) {
  const [chosen, choose] = useState<number | null>(null);
  const watchers = view.people.filter(
    (each) => (!each.is_gone || scoreOf(view, each.id)) && !isSeated(view, each),
  );
  const canRemove = ({ id }: Person) => room.isHost.value && id > (view.host ?? id);
  const asked = watchers.find((person) => person.id === chosen && canRemove(person));
  // The question mustn't come back by itself if they sit down, and later stand up.
  if (chosen !== null && !asked) choose(null);
  if (watchers.length === 0) return null;
  return (
    <>
      <div class="watchers">
        <small>
          {t(watchers.some(({ is_gone }) => is_gone) ? "watchers-no-seat" : "watchers-list")}
        </small>
        <ul aria-label={t("watchers-list")}>
          {watchers.map((person) => (
            <li key={person.id}>
              <Name room={room} person={person} />
              {canRemove(person) && (
                <Button
                  look="quiet"
                  icon={mdiClose}
                  label={t("watchers-remove-named", { name: person.name })}
                  aria-expanded={person === asked}
                  onClick={() => choose(person === asked ? null : person.id)}
                />
              )}
            </li>
          ))}
        </ul>
      </div>
      {asked && (
        <div ref={reveal} class="card halves">
          <p role="alert">{t("removing-question", { name: asked.name })}</p>
          <Button onClick={() => choose(null)}>{t("label-cancel")}</Button>
          <Button
            look="danger"
            onClick={() => room.store.tell({ type: "remove-watcher", member: asked.id })}
          >
            {t("watchers-remove")}
          </Button>
        </div>
      )}
    </>
  );
}
