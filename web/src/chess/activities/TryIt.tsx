import type { AlmanacEntry } from "../../generated/chess";
import { Button } from "../../shell/controls";
import { say } from "../../shell/text";
import { room } from "../table";
import { tryOut } from "./opening";

/** Opens a special piece's lesson. In a room that takes another tab, so that the seat is kept. */
export function TryIt({ entry: { key, name, group } }: { readonly entry: AlmanacEntry }) {
  if (group === "standard" || group === "custom") return null;
  const words = (
    <>
      Try it<span class="visually-hidden">: {say(name)}</span>
    </>
  );
  return (
    <div class="try-it">
      {room ? (
        <a
          class="button"
          href={`/chess#lesson=${key}`}
          target="_blank"
          rel="noopener"
          title="Opens in a new tab"
        >
          {words}
        </a>
      ) : (
        <Button data-single onClick={() => tryOut({ type: "open-lesson", key })}>
          {words}
        </Button>
      )}
    </div>
  );
}
