import { mdiArrowLeft, mdiClose } from "@mdi/js";
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls";
import { remark } from "../store";
import { Achievements } from "./Achievements";
import { Almanac } from "./Almanac";
import { Armies } from "./Armies";
import { Creator } from "./Creator";
import { LoadFile } from "./Files";
import { closeModal, goBack, type Modal, modal, type PageName } from "./modal";
import { Options, Upcoming } from "./Options";
import { Bans, Packs } from "./Packs";
import { Rooms } from "./Rooms";
import { Settings } from "./Settings";

const PAGES: Readonly<Record<PageName, readonly [string, ComponentType]>> = {
  options: ["Options", Options],
  settings: ["Settings", Settings],
  packs: ["Packs", Packs],
  bans: ["Ban Modes", Bans],
  creator: ["Piece Creator", Creator],
  load: ["Load Offline File", LoadFile],
  upcoming: ["Upcoming", Upcoming],
  almanac: ["Piece Almanac", Almanac],
  achievements: ["Achievements", Achievements],
  armies: ["Armies", Armies],
  rooms: ["Rooms", Rooms],
};

/** Never a text field, which would raise a phone's keyboard over the modal. */
const FIRST_CONTROL = ".body :is(button, [type='file'], [tabindex='0'])";

function contentOf(open: Modal): readonly [string, ComponentChildren] {
  if (open.name === "handover") {
    return [
      `Pass the device to ${open.side}`,
      <>
        <p>{open.text}</p>
        <Button look="primary" onClick={closeModal}>
          {open.side} is ready
        </Button>
      </>,
    ];
  }
  if (open.name === "confirm") {
    const proceed = () => {
      goBack();
      open.run();
    };
    return [
      open.title,
      <>
        <p>{open.text}</p>
        <div class="row">
          <Button onClick={goBack}>Cancel</Button>
          <Button look="danger" onClick={proceed}>
            {open.verb}
          </Button>
        </div>
      </>,
    ];
  }
  const [title, Page] = PAGES[open.name];
  return [title, <Page key={open.name} />];
}

/** One native dialog, which shows whichever modal is open. */
export function Modals() {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = modal.value;

  useLayoutEffect(() => {
    const element = dialog.current;
    if (open === null) return element?.close();
    if (element?.open === false) element.showModal();
    element?.querySelector<HTMLElement>(FIRST_CONTROL)?.focus();
  }, [open]);

  const [title, content] = open ? contentOf(open) : [];
  const said = remark.value;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself.
    <dialog
      ref={dialog}
      class={open?.name}
      aria-labelledby="modal-title"
      onClose={({ currentTarget }) => currentTarget.open || closeModal()}
      onClick={({ target }) => target === dialog.current && closeModal()}
    >
      {open && (
        <div class="sheet">
          <header>
            {open.parent && (
              <Button look="quiet" icon={mdiArrowLeft} label="Back" onClick={goBack} />
            )}
            <h2 id="modal-title">{title}</h2>
            <Button look="quiet" icon={mdiClose} label="Close" onClick={closeModal} />
          </header>
          <div class="body">{content}</div>
          <p class={`remark ${said?.isError ? "error" : ""}`} role="alert">
            {said?.text}
          </p>
        </div>
      )}
    </dialog>
  );
}
