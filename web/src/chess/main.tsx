import { effect } from "@preact/signals";
import "../shell/base.css";
import "../shell/controls.css";
import "../shell/dialog.css";
import "../online/online.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/board.css";
import "./styles/modals.css";
import "./styles/online.css";
import "./styles/layout.css";
import "./styles/fullscreen.css";
import { keepFocus } from "../shell/focus";
import { watchGamepads } from "../shell/gamepad";
import { showPage } from "../shell/page";
import { App } from "./App";
import { focusBoard } from "./input/focus";
import { GAMEPAD } from "./input/gamepad";
import { onKeyDown } from "./input/keyboard";
import { openArmyLink } from "./modals/Armies";
import { opened } from "./store";

const root = document.getElementById("app") as HTMLElement;
showPage(<App />, root);
keepFocus(root, focusBoard);

const stopWaiting = effect(() => {
  if (opened.value === null) return;
  stopWaiting();
  addEventListener("keydown", onKeyDown);
  addEventListener("hashchange", openArmyLink);
  watchGamepads(GAMEPAD);
  queueMicrotask(openArmyLink);
});
