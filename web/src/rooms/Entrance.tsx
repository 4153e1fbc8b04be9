import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameName } from "../net/backend";
import { hasServer } from "../net/exported";
import { Button } from "../shell/controls";
import { reveal } from "../shell/focus";
import { TextEntry } from "../shell/Sharing";
import { findRoom, type Listing, makeRoom } from "./directory";
import { handoverIn, handoverLink } from "./secrets";

interface Props {
  /** The games that a room can be made for, each with its button's text. */
  readonly games: readonly (readonly [GameName, string])[];
}

/** Makes a room, or goes to one by its code. */
export function Entrance({ games }: Props) {
  const trouble = useSignal<string>();
  const isWaiting = useSignal(false);

  // The Back button can bring the page back just as it was left.
  useEffect(() => {
    const wake = () => {
      isWaiting.value = false;
    };
    addEventListener("pagehide", wake);
    return () => removeEventListener("pagehide", wake);
  }, [isWaiting]);

  const goTo = async (find: () => Promise<Listing | string>, secret: string | null = null) => {
    if (isWaiting.value) return;
    isWaiting.value = true;
    trouble.value = undefined;
    const found = await find();
    // It goes on waiting, since this page takes presses until the room's has loaded.
    if (typeof found !== "string") {
      const path = `/r/${found.code}`;
      return location.assign(secret === null ? path : handoverLink(path, secret));
    }
    isWaiting.value = false;
    trouble.value = found;
  };

  if (!hasServer) return <NeedsServer />;
  return (
    <div class="entrance">
      <div class="row">
        {games.map(([game, text]) => (
          <Button key={game} look="primary" onClick={() => goTo(() => makeRoom(game))}>
            {text}
          </Button>
        ))}
      </div>
      <TextEntry
        label="Or join with a code"
        verb="Join"
        onSubmit={(typed) => goTo(() => findRoom(typed), handoverIn(typed))}
      />
      {/* On a phone the field may be the last thing on the screen. */}
      <p ref={trouble.value ? reveal : undefined} class="error" role="alert">
        {trouble.value}
      </p>
    </div>
  );
}

function NeedsServer() {
  return (
    <p class="note">
      Online rooms need a server, and this copy runs without one. Start one with{" "}
      <code>parlour serve --host 0.0.0.0</code>.
    </p>
  );
}
