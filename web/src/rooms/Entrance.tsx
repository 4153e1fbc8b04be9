import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { GameName } from "../net/backend";
import { hasServer } from "../net/exported";
import { Button } from "../shell/controls";
import { reveal } from "../shell/focus";
import { TextEntry } from "../shell/Sharing";
import { fillSlot, SLOT } from "../shell/slot";
import { say, type Text, t } from "../shell/text";
import { type Failure, findRoom, type Listing, type Locked, makeRoom } from "./directory";
import { handoverIn, handoverLink } from "./secrets";

interface Props {
  /** The games that a room can be made for, each with its button's text. */
  readonly games: readonly (readonly [GameName, string])[];
}

/** Makes a room, or goes to one by its code. */
export function Entrance({ games }: Props) {
  const trouble = useSignal<Text>();
  const isWaiting = useSignal(false);
  const locked = useSignal<Locked & { readonly game: GameName }>();
  const passphrase = useRef<HTMLInputElement>(null);

  // The Back button can bring the page back just as it was left.
  useEffect(() => {
    const wake = () => {
      isWaiting.value = false;
    };
    addEventListener("pagehide", wake);
    return () => removeEventListener("pagehide", wake);
  }, [isWaiting]);

  const goTo = async (
    find: () => Promise<Listing | Failure | undefined>,
    secret: string | null = null,
  ) => {
    if (isWaiting.value) return;
    isWaiting.value = true;
    trouble.value = undefined;
    const found = await find();
    // It goes on waiting, since this page takes presses until the room's has loaded.
    if (found && "code" in found) {
      const path = `/r/${found.code}`;
      return location.assign(secret === null ? path : handoverLink(path, secret));
    }
    isWaiting.value = false;
    trouble.value = found?.why;
  };

  const make = (game: GameName) =>
    goTo(async () => {
      const made = await makeRoom(game, passphrase.current?.value);
      if (!("isError" in made)) return made;
      locked.value = { ...made, game };
    });

  if (!hasServer) return <NeedsServer />;
  const lock = locked.value;
  return (
    <div class="entrance">
      <div class="row">
        {games.map(([game, text]) => (
          <Button key={game} look="primary" onClick={() => make(game)}>
            {text}
          </Button>
        ))}
      </div>
      {lock && <Passphrase locked={lock} field={passphrase} onSubmit={() => make(lock.game)} />}
      <TextEntry
        label={t("entrance-code")}
        verb={t("entrance-join")}
        onSubmit={(typed) => goTo(() => findRoom(typed), handoverIn(typed))}
      />
      {/* On a phone the field may be the last thing on the screen. */}
      <p ref={trouble.value ? reveal : undefined} class="error" role="alert">
        {trouble.value && say(trouble.value)}
      </p>
    </div>
  );
}

interface PassphraseProps {
  readonly locked: Locked;
  readonly field: RefObject<HTMLInputElement | null>;
  readonly onSubmit: () => unknown;
}

/** Plain text, since a password's field hides slips and turns off input methods. */
function Passphrase({ locked, field, onSubmit }: PassphraseProps) {
  const whole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (locked.isError) field.current?.select();
    field.current?.focus();
    reveal(whole.current);
  }, [locked, field]);
  // With its capital, Preact sets the attribute. The property would take "off" for true.
  const input = { ref: field, autocapitalize: "none", autoCorrect: "off" } as const;
  return (
    <div ref={whole} class="passphrase">
      <TextEntry
        label={t("entrance-passphrase")}
        verb={t("entrance-continue")}
        input={input}
        onSubmit={onSubmit}
      />
      <p class={locked.isError ? "error" : "note"} role="alert">
        {say(locked.why)}
      </p>
    </div>
  );
}

function NeedsServer() {
  const words = t("entrance-needs-server", { command: SLOT });
  return <p class="note">{fillSlot(words, <code>parlour serve --host 0.0.0.0</code>)}</p>;
}
