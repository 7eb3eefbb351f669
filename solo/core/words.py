"""The one stemmer and the one list of stop words, for all code that compares words."""

from functools import lru_cache

import snowballstemmer  # type: ignore[import-untyped]

_IRREGULAR = """
be/am/is/are/was/were/been have/has/had do/does/did/done go/goes/went/gone say/said see/saw/seen
take/took/taken give/gave/given come/came get/got/gotten make/made know/knew/known think/thought
tell/told find/found leave/left feel/felt keep/kept hold/held bring/brought begin/began/begun
stand/stood hear/heard meet/met run/ran pay/paid sit/sat speak/spoke/spoken lie/lay/lain lay/laid
lead/led grow/grew/grown lose/lost fall/fell/fallen send/sent build/built draw/drew/drawn
break/broke/broken rise/rose/risen drive/drove/driven buy/bought wear/wore/worn choose/chose/chosen
seek/sought throw/threw/thrown catch/caught win/won fight/fought strike/struck swear/swore/sworn
steal/stole/stolen hide/hid/hidden flee/fled free/freed slay/slew/slain swing/swung sell/sold
shake/shook/shaken shoot/shot sing/sang/sung sink/sank/sunk sleep/slept kneel/knelt leap/leapt
creep/crept weep/wept eat/ate/eaten drink/drank/drunk ride/rode/ridden tear/tore/torn bind/bound
wake/woke/woken bite/bitten fling/flung spring/sprang/sprung stride/strode spit/spat dig/dug
forgive/forgave/forgiven forget/forgot/forgotten understand/understood bend/bent hang/hung
burn/burnt swim/swam fly/flew/flown write/wrote/written teach/taught feed/fed bleed/bled
beat/beaten freeze/froze/frozen slide/slid smell/smelt learn/learnt become/became cling/clung
withdraw/withdrew/withdrawn flee/flees child/children man/men woman/women wife/wives wolf/wolves
knife/knives thief/thieves foot/feet tooth/teeth light/lit lend/lent
"""
BASE_FORMS = {
    form: forms.split("/")[0] for forms in _IRREGULAR.split() for form in forms.split("/")[1:]
}
"""The base of each irregular English form, which a stemmer cannot work out."""

_STOP_WORDS = """
a an the this that these those some any each every all both no not nor never and or but so yet if
then than as because while when where who whom whose which what why how i me my mine we us our you
your yours he him his she her hers it its they them their himself herself itself themselves myself
yourself am is are was were be been being have has had do does did will would shall should can
could may might must of in on at to for from by with without into onto over under up down out off
about through there here now just only also too very still own really actually secretly truly
one ago after before since again ever even more most much such against between other someone
something until whether s
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())
"""English words that say nothing of a text's subject."""


@lru_cache(maxsize=16384)
def stem(word: str, language: str = "english") -> str:
    """The stem of a lower-case word. In a language with no stemmer, the word itself.

    >>> stem("stolen"), stem("drowning")
    ('steal', 'drown')
    """
    if language not in snowballstemmer.algorithms():
        return word
    base = BASE_FORMS.get(word, word) if language == "english" else word
    # A stemmer has state, so threads cannot share one.
    return str(snowballstemmer.stemmer(language).stemWord(base))
