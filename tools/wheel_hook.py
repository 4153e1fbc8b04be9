"""Puts the built client in the wheel, so that it needs no Node, and the compiled engine too."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._tool("client")["build"]()
        files = {} if version == "editable" else self._tool("engine")["compiled_files"]()
        if files:
            build_data["force_include"].update({str(path): name for path, name in files.items()})
            build_data.update(pure_python=False, infer_tag=True)

    def _tool(self, name: str) -> dict[str, Any]:
        return runpy.run_path(str(Path(self.root, "tools", f"{name}.py")))
