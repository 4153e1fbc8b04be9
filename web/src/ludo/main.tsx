import "../shell/base.css";
import "../shell/controls.css";
import "../shell/dialog.css";
import "../rooms/rooms.css";
import "./shell.css";
import "./board.css";
import "./hud.css";
import "./die.css";
import "./result.css";
import "./options/options.css";
import { effect } from "@preact/signals";
import { IdleWarning } from "../rooms/lazyPages";
import { flagTurn } from "../rooms/title";
import { Notices } from "../shell/Notices";
import { renderPage } from "../shell/page";
import { addCatalogue } from "../shell/text";
import { App } from "./App";
import { onKeyDown } from "./controls";
import { playByGamepad } from "./gamepad";
import { roomProps } from "./room";
import { room, stage, store } from "./table";
import { announceWaiting } from "./waiting";

addCatalogue(
  import.meta.glob("../../../src/parlour/text/en/ludo/*.ftl", { eager: true, query: "?raw" }),
);

addEventListener("keydown", onKeyDown);
playByGamepad();
announceWaiting();
if (room) {
  effect(() =>
    flagTurn(!room?.entry.value && ["roll", "choose"].includes(stage.scene.value?.phase ?? "")),
  );
}

renderPage(
  <>
    <App />
    {room && <IdleWarning {...roomProps(room)} />}
    <Notices store={store} />
  </>,
  document.getElementById("app") ?? document.body,
);
