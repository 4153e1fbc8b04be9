import "../shell/base.css";
import "../shell/controls.css";
import "../shell/dialog.css";
import "../rooms/rooms.css";
import "./styles/controls.css";
import "./styles/panels.css";
import "./styles/moves.css";
import "./styles/board.css";
import "./styles/modals.css";
import "./styles/armies.css";
import "./styles/rooms.css";
import "./styles/layout.css";
import "./styles/fullscreen.css";
import { keepFocus } from "../shell/focus";
import { watchGamepads } from "../shell/gamepad";
import { until } from "../shell/motion";
import { renderPage } from "../shell/page";
import { addCatalogue } from "../shell/text";
import { App } from "./App";
import { followActivities } from "./activities/opening";
import { openArmyLink } from "./armyLink";
import { focusBoard } from "./input/focus";
import { GAMEPAD } from "./input/gamepad";
import { onKeyDown } from "./input/keyboard";
import { followPremoves } from "./input/premove";
import { followMoves } from "./moves";
import { closeStaleQuestions } from "./questions";
import { followRoom } from "./rooms/effects";
import { shown } from "./state";
import { followTables } from "./study/opening";
import { room } from "./table";
import { followThreats } from "./threats";

addCatalogue(
  import.meta.glob(["../../../src/parlour/text/en/chess/*.ftl", "!**/{advice,fair-terms}.ftl"], {
    eager: true,
    query: "?raw",
  }),
);

const root = document.getElementById("app") as HTMLElement;
renderPage(<App />, root);
keepFocus(root, focusBoard);
closeStaleQuestions();
followMoves();
followTables();
followActivities();

void until(() => shown.value).then(() => {
  addEventListener("keydown", onKeyDown);
  addEventListener("hashchange", openArmyLink);
  watchGamepads(GAMEPAD);
  followPremoves();
  followThreats();
  return room ? followRoom(room) : openArmyLink();
});
