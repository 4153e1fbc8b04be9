import { mdiEmoticonHappyOutline } from "@mdi/js";
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Person, SentEmote } from "../generated/protocol";
import { Button, Switch } from "../shell/controls";
import { t } from "../shell/text";
import { localSettings } from "../storage/localSettings";
import type { Room } from "./room";

type Name = SentEmote["name"];

const TEXTS: Readonly<Record<Name, string>> = {
  hello: "emote-hello",
  "good-luck": "emote-good-luck",
  "well-played": "emote-well-played",
  wow: "emote-wow",
  oops: "emote-oops",
  "good-game": "emote-good-game",
};

const MUTED = "emotes-muted";
const isMuted = signal(localSettings.get(MUTED) !== null);

function mute(isOn: boolean): void {
  isMuted.value = isOn;
  if (isOn) localSettings.set(MUTED, "");
  else localSettings.remove(MUTED);
}

/** What that person has just sent. It goes beside their name, in a polite live region. */
export function EmoteBubble({ room, person }: { readonly room: Room; readonly person: Person }) {
  const emote = room.emotes.shown.value[person.id];
  if (!emote || (isMuted.value && person.id !== room.member.value)) return null;
  return (
    <span key={emote.at} class="emote">
      <span class="visually-hidden">{t("emote-from", { name: person.name })} </span>
      {t(TEXTS[emote.name])}
    </span>
  );
}

export function EmoteButton({ room }: { readonly room: Room }) {
  const [isOpen, setOpen] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  const isTooSoon = room.emotes.shown.value[room.member.value ?? 0] !== undefined;
  const focusButton = () => holder.current?.querySelector("button")?.focus();

  useLayoutEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const closeIfOutside = ({ target }: Event) =>
      holder.current?.contains(target as Node) || setOpen(false);
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      setOpen(false);
      focusButton();
    };
    addEventListener("pointerdown", closeIfOutside, options);
    addEventListener("focusin", closeIfOutside, options);
    addEventListener("keydown", closeOnEscape, options);
    return () => listening.abort();
  }, [isOpen]);

  const send = (name: Name, { detail }: MouseEvent) => {
    setOpen(false);
    // After a pointer's press, the keys go on playing the game.
    if (detail === 0) focusButton();
    void room.store.send({ type: "emote", name });
  };
  return (
    <div ref={holder} class="emoting">
      <Button
        look="quiet"
        icon={mdiEmoticonHappyOutline}
        label={t("emote-menu")}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <fieldset class="emote-menu" aria-label={t("emote-menu")}>
          {room.seat.value === null ? (
            <small>{t("emote-players-only")}</small>
          ) : (
            (Object.keys(TEXTS) as Name[]).map((name) => (
              <Button
                key={name}
                isOff={isTooSoon || !room.store.isOnline.value}
                onClick={(event) => send(name, event)}
              >
                {t(TEXTS[name])}
              </Button>
            ))
          )}
          <Switch label={t("emote-mute")} value={isMuted.value} onChange={mute} />
        </fieldset>
      )}
    </div>
  );
}
