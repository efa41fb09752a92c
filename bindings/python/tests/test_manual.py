"""The examples in the manual and in the docstrings."""

import doctest
import re
from pathlib import Path

import pytest

import voxyard

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_a_page_runs_and_prints_what_it_says(
    page: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    """Its `python` blocks run in order. A `text` block straight after one is what that prints."""
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text(encoding="utf-8")
    blocks = list(re.finditer(r"```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", text, re.DOTALL))
    assert blocks
    names: dict[str, object] = {}
    for block in blocks:
        lines_before = "\n" * text.count("\n", 0, block.start(1))
        exec(compile(lines_before + block[1], str(ROOT / page), "exec"), names)
        printed = [line.rstrip() for line in capsys.readouterr().out.splitlines()]
        assert printed == (block[2] or "").splitlines()


def test_the_docstring_runs() -> None:
    results = doctest.testmod(voxyard)
    assert results.attempted > 0
    assert results.failed == 0
