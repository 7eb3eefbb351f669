"""What can be told of the games without playing them."""

import ast
from pathlib import Path

import pytest

import solo

GAMES = Path(solo.__file__).parent / "games"
TOY = Path(__file__).parent.parent / "toy"
KERNEL = {"Ask", "Chance", "Luck", "change", "choose", "heading", "narrate", "notice", "tell"}


def procedures(trees):
    """The names that only procedures have, among all the functions in some files."""
    yes, no = set(), set()
    for tree in trees:
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                returns = ast.unparse(node.returns) if node.returns else ""
                (yes if "Procedure" in returns.split("[")[0] else no).add(node.name)
    return KERNEL | (yes - no)


def discarded(tree, names):
    """The lines where a procedure is made and never run: as a statement, a test or a bare yield."""
    found = []
    for node in ast.walk(tree):
        used = node.test if isinstance(node, ast.If | ast.While) else None
        if isinstance(node, ast.Expr | ast.Yield):
            used = node.value
        if isinstance(used, ast.UnaryOp):
            used = used.operand
        if isinstance(used, ast.Call):
            name = getattr(used.func, "id", None) or getattr(used.func, "attr", "")
            step = isinstance(node, ast.Yield) and name in ("Ask", "Chance", "Luck")
            if name in names and not step:
                found.append(used.lineno)
    return found


@pytest.mark.parametrize(
    "game", [p for p in [*GAMES.iterdir(), TOY] if any(p.glob("*.py"))], ids=lambda p: p.name
)
def test_no_procedure_is_called_without_yield_from(game):
    paths = [*game.rglob("*.py"), *(GAMES / "adventure").rglob("*.py")]
    trees = {path: ast.parse(path.read_text("utf-8")) for path in paths}
    names = procedures(trees.values())
    faults = {p.name: lines for p, tree in trees.items() if (lines := discarded(tree, names))}
    assert not faults


def test_a_forgotten_yield_from_is_found():
    tree = ast.parse(
        "def roll() -> Procedure[bool]: ...\n"
        "def series() -> Procedure[None]:\n"
        "    roll()\n"
        "    if not roll(): yield heading('x')\n"
        "    yield from roll()\n"
    )
    assert sorted(discarded(tree, procedures([tree]))) == [3, 4, 4]
