"""The examples in docs/boards.md are true."""

import json
import re
from pathlib import Path

import typer

from boardgen.cli import app
from tests.boardgen.helpers import boardgen, verdict_of

PAGE = (Path(__file__).parents[2] / "docs" / "boards.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_layout_the_route_and_the_json():
    layout, transcript = blocks("text")
    command, printed = transcript.split("\n", 1)
    assert (verdict_of(layout).legal, verdict_of(layout).islands) == (True, 2)
    assert boardgen(*command.split()[2:]).out == printed
    assert json.loads(*blocks("json")) == verdict_of("CA.a F2.c").as_json()


def test_the_python_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(*blocks("python"), {})
    assert (tmp_path / "kingdom.svg").exists()


def test_every_option_is_described():
    commands = typer.main.get_command(app).commands.values()
    options = {name for command in commands for param in command.params for name in param.opts}
    assert {name for name in options if name.startswith("--")} == set(
        re.findall(r"--\w[\w-]+", PAGE)
    )
