import "../shell/base.css";
import "../shell/controls.css";
import "../shell/dialog.css";
import "../rooms/rooms.css";
import "./shell.css";
import "./board.css";
import "./hud.css";
import "./result.css";
import "./options/options.css";
import { effect } from "@preact/signals";
import type { Preferences } from "../generated/ludo";
import { openTable } from "../net/open";
import type { Presenter } from "../net/steps";
import { flagTurn } from "../rooms/title";
import { Notices } from "../shell/Notices";
import { renderPage } from "../shell/page";
import { addCatalogue } from "../shell/text";
import { App } from "./App";
import { Controls } from "./controls";
import { playByGamepad } from "./gamepad";
import { sceneOf } from "./scene";
import { Stage } from "./stage";
import type { Ludo, Table } from "./types";

/** For a room, in a browser that has no profile. parlour/local/ludo/profile.py has the same. */
const DEFAULTS: Preferences = {
  speed: "normal",
  auto_roll: false,
  auto_move: false,
  hints: false,
  shapes: false,
  sound: true,
};

addCatalogue(
  import.meta.glob("../../../src/parlour/text/en/ludo/*.ftl", {
    eager: true,
    query: "?raw",
    import: "default",
  }),
);

const stage = new Stage();
const preferences = () => table.settings.current.peek().preferences;
const presenter: Presenter<Ludo> = {
  reset: (step) => stage.reset(sceneOf(step, preferences())),
  present: (step, hurry) => stage.present(step.events, sceneOf(step, preferences()), hurry),
  linger: (_, hurry) => controls.playOn(hurry),
};
const table: Table = openTable("ludo", presenter, { preferences: DEFAULTS });
const controls = new Controls(table, stage);

addEventListener("keydown", (event) => controls.press(event));
playByGamepad(controls, stage);
if (table.room) {
  effect(() => flagTurn(["roll", "choose"].includes(stage.scene.value?.phase ?? "")));
}

renderPage(
  <>
    <App stage={stage} controls={controls} />
    <Notices store={table.store} isInRoom={table.room !== null} />
  </>,
  document.getElementById("app") ?? document.body,
);
