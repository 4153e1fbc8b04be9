import sys
from typing import Final

from playwright.sync_api import sync_playwright

from bench import bystander, engine, export, review
from bench.chess import CHESS
from bench.game import Figure, Game
from bench.ludo import LUDO
from bench.page import measure_page
from bench.report import report
from bench.rooms import figures as rooms
from bench.rooms import history
from tools import chromium
from tools.serving import Server

GAMES: Final = (LUDO, CHESS)


def measure(server: Server, game: Game) -> list[Figure]:
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        figures = list(measure_page(browser, server, game))
    return [*figures, *game.time_commands(server)]


def main() -> int:
    with Server(seed=1) as server:
        rows = [(str(game.name), figure) for game in GAMES for figure in measure(server, game)]
    rows += [("engine", figure) for figure in engine.figures()]
    rows += [("export", figure) for figure in export.figures(GAMES)]
    rows += [*bystander.figures(), *review.figures(), *rooms.figures(), *history.figures()]
    return report(rows)


if __name__ == "__main__":
    sys.exit(main())
