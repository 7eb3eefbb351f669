"""/with and /without: the cards, lorebooks and tables that a player brings."""

from solo.content import typed_path
from solo.core import Entry, Panel, SoloError
from solo.core.text import fold
from solo.imports.model import Imported
from solo.table.base import BaseTable


def with_file(table: BaseTable, words: str) -> None:
    if not words:
        _list(table)
        return
    if not table.reads_files:
        raise SoloError("A path cannot be read from here. Upload the file instead.")
    from solo.imports.files import read_path

    path = typed_path(words)
    # A file that is dragged into a terminal arrives in quotes, or with its spaces escaped.
    if words[0] == words[-1] and words[0] in "'\"":
        path = typed_path(words[1:-1])
    elif "\\ " in words:
        path = typed_path(words.replace("\\", ""))
    bring(table, read_path(path))


def bring(table: BaseTable, imported: Imported) -> None:
    """Store an imported file in the campaign, and tell the player what it holds."""
    table.interrupt()
    campaign = table.campaign
    replaced = campaign.imports.add(imported)
    table.tell(imported.report(replaced), imported=imported.file)
    table.show(campaign.proceed())
    if imported.card and imported.card in campaign.imports.waiting():
        table.tell(f"{imported.card.name} will join the story at your next free turn.")


def without(table: BaseTable, words: str) -> None:
    files = table.campaign.imports.files()
    names = [[file.file, file.card.name if file.card else file.file] for file in files]
    pairs = list(zip(files, names, strict=True))
    found = [file for file, own in pairs if fold(words) in map(fold, own)] or [
        file for file, own in pairs if any(fold(words) in fold(name) for name in own)
    ]
    if not fold(words) or len(found) != 1:
        raise SoloError("Name one of the files that /with lists.")
    table.interrupt()
    table.campaign.imports.remove(found[0])
    stays = " Whoever has joined the story stays in it." * bool(found[0].card)
    table.tell(f"{found[0].file} is no longer used.{stays}")


def file_names(table: BaseTable) -> list[str]:
    return [each.file for each in table.campaign.imports.files()]


def _list(table: BaseTable) -> None:
    files = table.campaign.imports.files()
    if not files:
        how = "/with FILE brings" if table.reads_files else "Upload"
        table.tell(f"Nothing has been brought. {how} a character card, a lorebook or tables.")
        return
    entries = tuple(Entry(label=file.file, value=file.summary()) for file in files)
    panel = Panel(kind="values", title="Brought", entries=entries)
    table.tell("/without NAME drops one of these.", [panel])
