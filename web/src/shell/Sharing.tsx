import { mdiContentCopy } from "@mdi/js";
import { useSignal } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./controls";
import { remark } from "./remark";
import { message, t } from "./text";

/** Of a copied text's lines. Its box has one more, for a line that wraps. */
const MOST_ROWS = 4;

/** The `clipboard-` messages have a sentence for each. */
export type Copied =
  | "link"
  | "private-link"
  | "game-link"
  | "position-link"
  | "challenge"
  | "code"
  | "game-state"
  | "result";

interface Props {
  readonly what: Copied;
  readonly text: () => string | null | Promise<string | null>;
  readonly isShownAlready?: boolean;
}

/** Resolves to whether the browser allowed it. */
async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on the local network is plain HTTP, where only the old way exists.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return isCopied;
  }
}

/** Copies some text, and shows it too, since a browser may refuse the clipboard. */
export function CopyButton({ what, text, isShownAlready }: Props) {
  const shown = useSignal<string | null>(null);
  const copy = async () => {
    shown.value = await text();
    if (shown.value === null) return;
    const isCopied = await toClipboard(shown.value);
    const said = message(isCopied ? "clipboard-done" : "clipboard-refused", { what });
    remark.value = { text: said, isError: false };
  };
  return (
    <>
      <Button icon={mdiContentCopy} onClick={copy}>
        {t("clipboard-copy", { what })}
      </Button>
      {shown.value !== null && !isShownAlready && (
        <textarea
          readOnly
          rows={shown.value.split("\n", MOST_ROWS).length + 1}
          aria-label={t("clipboard-text", { what })}
          value={shown.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}

interface EntryProps {
  readonly label: string;
  readonly verb: string;
  readonly initial?: string;
  readonly isLong?: boolean;
  readonly isPrimary?: boolean;
  readonly limit?: number;
  /** More for a field of one line. */
  readonly input?: ComponentProps<"input">;
  readonly onSubmit: (text: string) => unknown;
}

/** One field with its button. */
export function TextEntry(props: EntryProps) {
  const { label, verb, initial = "", isLong, isPrimary, limit, input, onSubmit } = props;
  const [text, setText] = useState(initial);
  const onInput = (event: Event) => setText((event.currentTarget as HTMLInputElement).value);
  const shared = { value: text, maxLength: limit, spellcheck: false, onInput };
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(text);
  };
  return (
    <form class="row entry" onSubmit={submit}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one control or the other. */}
      <label class="field">
        {label}
        {isLong ? (
          <textarea rows={2} {...shared} />
        ) : (
          <input autocomplete="off" {...shared} {...input} />
        )}
      </label>
      <button type="submit" class={isPrimary ? "button primary" : "button"}>
        {verb}
      </button>
    </form>
  );
}
