import pytest

from solo.llm.reasoning import ReasoningFilter

REPLY = "The door gives, and the smell of goat comes out."
RUNES = "Analysis of the runes gives <door>, <cottage>, [think] and 3 < 4 [sic] <"


@pytest.mark.parametrize("size", [1, 2, 3, 7, 1000])
@pytest.mark.parametrize(
    "raw",
    [
        f"<think>PLAN</think>{REPLY}",
        f"\n<THINKING>\nPLAN\n</THINKING>\n\n{REPLY}",
        f"[THINK]PLAN[/THINK]{REPLY}",
        f"<|channel|>analysis<|message|>PLAN<|end|><|channel|>final<|message|>{REPLY}",
        f"<|channel>thought\nPLAN<channel|>{REPLY}",
        f"Okay, the user wants a door. PLAN for a good while longer.</think>{REPLY}",
        f"analysisShe needs a clue, and a PLAN.assistantfinal{REPLY}",
        f"<unused94>thought\nPLAN<unused95>{REPLY}",
        f"<seed:think>PLAN<seed:cot_budget_reflect>PLAN</seed:think>{REPLY}",
        f"◁think▷PLAN◁/think▷{REPLY}",
        f"<|START_THINKING|>PLAN<|END_THINKING|><|START_RESPONSE|>{REPLY}<|END_RESPONSE|>",
        f"<|begin_of_thought|>PLAN<|end_of_thought|><|begin_of_solution|>{REPLY}<|end_of_solution|>",
        f"<think>PLAN</think><answer>{REPLY}</answer>",
        f"<inner_monologue>PLAN</inner_monologue>{REPLY}",
        f"Here are my reasoning steps:\nPLAN\n[BEGIN FINAL RESPONSE]{REPLY}[END FINAL RESPONSE]",
        f"Here is my thought process:\nPLAN\nHere is my response:\n{REPLY}",
        f"## Thinking\nPLAN\n\n## Final Response\n{REPLY}",
        f"Thinking...\nPLAN\n...done thinking.\n\n{REPLY}",
        f"{REPLY}<think>PLAN, never closed",
        f"The door gives,<think>PLAN</think>{REPLY.removeprefix('The door gives,')}",
    ],
)
def test_no_reasoning_comes_out_wherever_the_chunks_break(raw, size):
    reasoning_filter = ReasoningFilter()
    for at in range(0, len(raw), size):
        assert REPLY.startswith(reasoning_filter.feed(raw[at : at + size]))
    assert reasoning_filter.finish() == REPLY


def test_a_plain_reply_comes_out_as_it_arrives():
    assert ReasoningFilter().feed(REPLY[:30]) == REPLY[:30]


def test_angle_brackets_that_are_no_reasoning_are_kept():
    reasoning_filter = ReasoningFilter()
    reasoning_filter.feed(RUNES)
    assert reasoning_filter.finish() == RUNES
