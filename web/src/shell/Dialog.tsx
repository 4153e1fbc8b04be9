import { mdiArrowLeft, mdiClose } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls";
import { awaitedParts } from "./lazy";
import { remark } from "./remark";
import { say, t } from "./text";
import { UndoOffer } from "./undo";

/** Never a text field, which would raise a phone's keyboard over the dialog. */
const FIRST_CONTROL = ".body :is(button, [type='file'], [tabindex='0'])";
/** A stray click must not throw away what was typed, so a dialog with one stays open. */
const TEXT_FIELD = "input:is([type='text'], :not([type])), textarea:not([readonly])";

interface Props {
  /** Null while it is closed. Whenever this changes, the first control takes the focus. */
  readonly showing: object | string | null;
  readonly kind?: string;
  readonly title: string | undefined;
  readonly onClose: () => void;
  readonly onBack?: () => void;
  /** What must be seen and pressed even now, when the page behind can't be. */
  readonly banner?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A page's one native dialog. */
export function Dialog({ showing, kind, title, onClose, onBack, banner, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    if (showing === null) return element?.close();
    if (element?.open === false) element.showModal();
    element?.querySelector<HTMLElement>(FIRST_CONTROL)?.focus();
  }, [showing]);

  // A page that was still loading had no control to take the focus.
  const isLoading = awaitedParts.value > 0;
  useLayoutEffect(() => {
    if (isLoading || dialog.current?.querySelector(".body :focus")) return;
    dialog.current?.querySelector<HTMLElement>(FIRST_CONTROL)?.focus();
  }, [isLoading]);

  // A drag that starts inside the dialog and ends outside it is a click on the dialog too.
  const isPressedOutside = useRef(false);
  const closeIfOutside = ({ target }: Event) => {
    const isOutside = isPressedOutside.current && target === dialog.current;
    if (isOutside && !dialog.current?.querySelector(TEXT_FIELD)) onClose();
  };

  const said = remark.value;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself.
    <dialog
      ref={dialog}
      class={kind}
      aria-labelledby="modal-title"
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      onPointerDown={({ target }) => {
        isPressedOutside.current = target === dialog.current;
      }}
      onClick={closeIfOutside}
    >
      {showing !== null && (
        <div class="sheet">
          <header>
            {onBack && (
              <Button look="quiet" icon={mdiArrowLeft} label={t("label-back")} onClick={onBack} />
            )}
            <h2 id="modal-title">{title}</h2>
            <Button look="quiet" icon={mdiClose} label={t("label-close")} onClick={onClose} />
          </header>
          <div class="body">{children}</div>
          <p class={`remark ${said?.isError ? "error" : ""}`} role="alert">
            {said && say(said.text)}
          </p>
          <UndoOffer />
          {banner}
        </div>
      )}
    </dialog>
  );
}
