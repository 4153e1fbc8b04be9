## What an exported file or site says while it starts, and if it can't.

splash-label = Parlour is starting
splash-progress = Starting
splash-loading = Loading…
splash-downloading = Downloading…
splash-starting = Starting Python…
splash-setting-up = Setting the table…
splash-try-again = Try again
splash-unreachable = Parlour couldn’t be loaded. Check the connection. Your saved games are safe.
splash-damaged = This file is cut short or damaged, so Parlour can’t start. Get a fresh copy.
splash-unserved = This site must come from a web server. For a file that opens by itself, run “parlour export html”.
splash-unable = Parlour needs WebAssembly and a recent browser. Update this one, or try another.
splash-cannot-start = Python couldn’t start in this browser. Your saved games are safe.
splash-keeps-stopping = Python keeps stopping. Your game is safe, as it was after the last move.
