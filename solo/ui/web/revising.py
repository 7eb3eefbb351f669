"""Reading a prepared adventure part by part, and changing it."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from solo.core import AnyRules, Editable, SoloError
from solo.ui.web import library
from solo.ui.web.forms import Posted
from solo.ui.web.pages import go_to, page
from solo.ui.web.prep import seated
from solo.ui.web.server import Job, Server, TheServer, by_key, key_of
from solo.workshop import prep
from solo.workshop.batch import any_seed

router = APIRouter(prefix="/prep/{key}")


@router.get("/parts")
def show(key: str, server: TheServer) -> HTMLResponse:
    rules, scenario = library.scenario_named(key, server)
    parts: dict[str, list[Editable]] = {}
    for text in rules.texts(scenario):
        parts.setdefault(text.part, []).append(text)
    redone = prep.parts(rules, scenario)
    earlier = server.earlier_versions.get(key)
    return page(
        "revising",
        key=key,
        title=rules.handout(scenario).title,
        parts=parts | {part: [] for part in redone if part not in parts},
        redone=redone,
        changed=_changed(rules, earlier[-1], scenario) if earlier else [],
        can_undo=bool(earlier),
        notices=server.first_notices.pop(key, ()),
        warnings=rules.warnings(scenario),
        gm=server.gm,
    )


@router.post("")
def change(key: str, form: Posted, server: TheServer) -> Response:
    """Put the form's `text` in place of the one with its `key`, or else make its `part` anew."""

    def work(job: Job) -> None:
        job.links = {"Back to the adventure": f"/prep/{key}/parts"}
        rules, old = library.scenario_named(key, server)
        with seated(server) as gm:
            if "key" in form:
                edit = form["key"], form.get("text", "")
                made = prep.edit(
                    rules, old, *edit, gm, any_seed(), working=job.report, stop=job.stop
                )
            else:
                part, wish = form.get("part", ""), form.get("wish", "")
                made = prep.redo(
                    rules, old, part, gm, any_seed(), wish=wish, working=job.report, stop=job.stop
                )
        new_key, notices = key, [*made.notices]
        if made.scenario == old:
            notices.append("Nothing has changed.")
        else:
            new_key = _save(key, rules, made.scenario, server)
            server.earlier_versions.setdefault(new_key, []).append(old)
        server.first_notices[new_key] = notices
        job.leads_to = f"/prep/{new_key}/parts#changed"

    typed = form.get("text") or form.get("wish", "")
    return go_to(server.run("Changing the adventure", work, repeatable=True, typed=typed))


@router.post("/undo")
def undo(key: str, server: TheServer) -> Response:
    if not (earlier := server.earlier_versions.get(key)):
        raise SoloError("There is nothing to take back.")
    _save(key, library.scenario_named(key, server)[0], earlier[-1], server)
    earlier.pop()
    server.first_notices[key] = ["The last change is taken back."]
    return go_to(f"/prep/{key}/parts")


def _changed(rules: AnyRules, old: BaseModel, new: BaseModel) -> list[str]:
    """The keys of the texts that differ."""
    before = {text.key: text.text for text in rules.texts(old)}
    return [text.key for text in rules.texts(new) if before.get(text.key) != text.text]


def _save(key: str, rules: AnyRules, scenario: BaseModel, server: Server) -> str:
    """Overwrite the user's scenario, or save a copy of a built-in one. Return the file's key."""
    path = by_key(key, library.scenario_files())
    if path not in library.own_scenario_files():
        return key_of(prep.save(rules, scenario, library.own_scenario_folder()))
    prep.replace_file(rules, scenario, path)
    return key
