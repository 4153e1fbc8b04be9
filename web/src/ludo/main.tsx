import "../shell/base.css";
import "../shell/controls.css";
import "../shell/dialog.css";
import "../rooms/rooms.css";
import "./shell.css";
import "./board.css";
import "./hud.css";
import "./result.css";
import "./options/options.css";
import { TableClient } from "../net/store";
import { roomCode } from "../rooms/directory";
import { Notices } from "../shell/Notices";
import { renderPage } from "../shell/page";
import { offerReplacedGames } from "../shell/replaced";
import { App } from "./App";
import { Controls } from "./controls";
import { playByGamepad } from "./gamepad";
import { OnlineLudo } from "./rooms/table";
import { Stage } from "./stage";
import type { Ludo } from "./types";

const stage = new Stage();
const table = roomCode ? new OnlineLudo(roomCode, stage) : new TableClient<Ludo>("ludo", stage);
if (table instanceof TableClient) offerReplacedGames(table);
const controls = new Controls(table, stage);

addEventListener("keydown", (event) => controls.press(event));
playByGamepad(controls, stage);

renderPage(
  <>
    <App stage={stage} controls={controls} />
    <Notices isOnline={table.isOnline} notice={table.notice} isInRoom={roomCode !== null} />
  </>,
  document.getElementById("app") ?? document.body,
);
