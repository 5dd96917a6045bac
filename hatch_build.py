"""Compiles the translations whenever the project is built or installed."""

from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Translations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict) -> None:
        compiling = run_path(str(Path(self.root, "tools", "compiling.py")))
        # Not in the checkout, which Docker mounts read-only.
        self._scratch = TemporaryDirectory()
        if version == "editable":
            compiling["compile_translations"]()
            return
        for code, source in compiling["sources"]().items():
            target = Path(self._scratch.name, f"{code}.mo")
            target.write_bytes(compiling["compiled"](source))
            installed = source.with_suffix(".mo").relative_to(self.root)
            build_data["force_include"][str(target)] = installed.as_posix()

    def finalize(self, version: str, build_data: dict, artifact_path: str) -> None:
        self._scratch.cleanup()
