import type { AlmanacEntry } from "../../generated/chess";
import { Button } from "../../shell/controls";
import { say } from "../../shell/text";
import { room } from "../table";
import { tryOut } from "./opening";

/** Opens a special piece's lesson. In a room that takes another tab, so that the seat is kept. */
export function TryIt({ entry: { key, name, group } }: { readonly entry: AlmanacEntry }) {
  if (group === "standard" || group === "custom") return null;
  const label = `Try it: ${say(name)}`;
  return (
    <div class="try-it">
      {room ? (
        <a
          class="button"
          aria-label={label}
          href={`/chess#lesson=${key}`}
          target="_blank"
          rel="noopener"
          title="Opens in a new tab"
        >
          Try it
        </a>
      ) : (
        <Button data-single aria-label={label} onClick={() => tryOut({ type: "open-lesson", key })}>
          Try it
        </Button>
      )}
    </div>
  );
}
