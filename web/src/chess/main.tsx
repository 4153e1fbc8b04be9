import { effect } from "@preact/signals";
import { render } from "preact";
import "../shell/base.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/board.css";
import "./styles/modals.css";
import "./styles/layout.css";
import "./styles/fullscreen.css";
import { App } from "./App";
import { keepFocus } from "./input/focus";
import { watchGamepads } from "./input/gamepad";
import { onKeyDown } from "./input/keyboard";
import { openArmyLink } from "./modals/Armies";
import { opened } from "./store";

const root = document.getElementById("app") as HTMLElement;
render(<App />, root);
keepFocus(root);

const stopWaiting = effect(() => {
  if (opened.value === null) return;
  stopWaiting();
  addEventListener("keydown", onKeyDown);
  addEventListener("hashchange", openArmyLink);
  watchGamepads();
  queueMicrotask(openArmyLink);
});
