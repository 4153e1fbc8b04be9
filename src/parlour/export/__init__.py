"""Packs the games with Pyodide, so that they run with no server: as a site, or as one file."""
