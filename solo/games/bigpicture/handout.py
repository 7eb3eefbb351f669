"""The Referee's handout: the shared one, with the world, its Hunt and its foes."""

from solo.core import Handout, Panel
from solo.core.text import sentence
from solo.games.adventure.scenario import handout as shared
from solo.games.bigpicture.combat import habits
from solo.games.bigpicture.degrees import Degree
from solo.games.bigpicture.scenario import Person, Scenario
from solo.games.bigpicture.sheets import nine_answers
from solo.games.bigpicture.world import Stage


def handout(scenario: Scenario) -> Handout:
    world, hunt = scenario.world, scenario.world.hunt

    def stage(each: Stage) -> str:
        return each.about + (f" ({each.degree.title()})" if each.degree else "")

    def rows(person: Person) -> dict[str, str]:
        kind = [trait.title() for trait in person.traits]
        kind += [f"{person.number} {person.foe}" if person.number > 1 else person.foe]
        return {"Degree": ", ".join(filter(None, [person.degree.title(), *kind]))}

    stages = {
        "Gift": stage(hunt.gift),
        "Trek": stage(hunt.trek),
        "Encounter": f"{hunt.encounter} ({hunt.guards} {world.guard.name})",
        "Harvest": f"{stage(hunt.harvest)} {hunt.passing}",
    }
    foes = {
        foe.name: sentence(f"{foe.about}; {habits(foe)}")
        + (f" {foe.population} in all, never replaced." if foe.population else "")
        for foe in world.foes
    }
    return shared.handout(
        scenario,
        person_rows=rows,
        rows={
            "World": world.about,
            "Hero": world.hero,
            "Artificer": world.artificer,
            "Mystery": world.mystery.truth if world.mystery else "",
            "Degrees": ", ".join(f"{degree.title()} {degree.need}+" for degree in Degree),
        },
        sections=[
            nine_answers(world),
            Panel.of_values("The Hunt", stages),
            Panel.of_values("Foes", foes),
        ],
    )
