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
import { followFinishedGames, followLinks } from "../net/links";
import { IdleWarning } from "../rooms/lazyPages";
import { Notices } from "../shell/Notices";
import { renderPage } from "../shell/page";
import { noteUnfinished } from "../storage/whatsNext";
import { startLanguage } from "../text/loading";
import { App } from "./App";
import { onKeyDown, showPage } from "./controls";
import { playByGamepad } from "./gamepad";
import { roomProps } from "./room";
import { local, room, store } from "./table";
import { announceWaiting } from "./waiting";

await startLanguage({ first: ["ludo"] });

addEventListener("keydown", onKeyDown);
playByGamepad();
announceWaiting();
followFinishedGames("ludo", store, ({ view, seat, local: own }) => {
  const isOwn = view?.result && seat !== null && !own?.temporary;
  return isOwn ? { key: JSON.stringify(view.result), side: null, isOwn: true } : null;
});
if (local) followLinks(local);
store.step.subscribe((step) => {
  if (!local || !step?.view || step.local?.temporary) return;
  noteUnfinished("ludo", step.view.die !== null && step.view.result === null);
});
local?.shownTable.subscribe(() => showPage(null));

renderPage(
  <>
    <App />
    {room && <IdleWarning {...roomProps(room)} />}
    <Notices store={store} />
  </>,
  document.getElementById("app") ?? document.body,
);
