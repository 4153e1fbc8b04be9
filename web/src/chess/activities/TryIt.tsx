import type { AlmanacEntry } from "../../generated/chess";
import { t } from "../../shell/text";
import { room } from "../table";
import { tryOut } from "./opening";

/** Opens a special piece's lesson. In a room that takes another tab, so that the seat is kept. */
export function TryIt({ entry: { key, name, group } }: { readonly entry: AlmanacEntry }) {
  if (group === "standard" || group === "custom") return null;
  const label = t("inspector-try-kind", { kind: name });
  const href = `/chess#lesson=${key}`;
  return room ? (
    <a
      class="button try-it"
      aria-label={label}
      href={href}
      target="_blank"
      rel="noopener"
      title={t("chess-new-tab")}
    >
      {t("inspector-try")}
    </a>
  ) : (
    <button
      type="button"
      class="button try-it"
      data-single
      aria-label={label}
      onClick={() => tryOut({ type: "open-lesson", key })}
    >
      {t("inspector-try")}
    </button>
  );
}
