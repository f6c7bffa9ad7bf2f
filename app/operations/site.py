"""Writes the whole catalogue as a static site."""

import os
from pathlib import Path

from rules18xx.compiler.problems import Problem
from rules18xx.compiler.resolve.all_titles import Shelf
from rules18xx.engine.frozen import frozen
from rules18xx.folders import write_folder
from rules18xx.reports.site.pages import site_files


@frozen
class SiteResult:
    """`index` is the page to open. `problems` tells of any title that had to be left out."""

    index: Path
    titles: int
    pages: int
    problems: tuple[Problem, ...]

    def to_json(self) -> dict[str, object]:
        problems = [problem.to_json() for problem in self.problems]
        counts = {"titles": self.titles, "pages": self.pages}
        return {"index": str(self.index), **counts, "problems": problems}


def site(folder: str | os.PathLike[str]) -> SiteResult:
    """Writes the site into `folder`, replacing an earlier one and leaving all else alone."""
    shelf = Shelf()
    rulesets = shelf.load_all()
    files = site_files(rulesets, shelf.resolver)
    write_folder(Path(folder), files)
    pages = sum(name.endswith(".html") for name in files)
    return SiteResult(Path(folder, "index.html"), len(rulesets), pages, tuple(shelf.problems))
