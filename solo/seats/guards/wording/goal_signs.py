"""How the common kinds of Goal sound when they are reached and missed, as cues.

`@` is the protagonist, `#` what the Goal is about, and `%` whoever stands in her way.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Signs:
    """The cues for the Goals that begin with some verbs."""

    verbs: str
    reached: str
    missed: str
    needed: str = ""
    """Cues that mean failure when negated, but do not prove success when affirmed."""
    faint: str = ""
    """Cues that mean failure only if the passage ends on them."""


_BOND = "chain/rope/knot/lock/tether/shackle/fetter/bond/collar/staple/bolt/bar/latch/lid/hinge"
_BOND_HOLDS = f"the ~ {_BOND} hold/resist/stay/remain/tighten !, the ~ {_BOND} be strong/thick"
_BOND_GIVES = f"""the ~ {_BOND} break/snap/part/shatter/open/yield !,
    the ~ {_BOND} fall/clatter/drop away/off/to"""
_BOND_MOVES = f"the ~ {_BOND} ~ give/budge/move/turn/loose/loosen/tear/drop/click"
_AWAY = "away/off/out/clear"
_HANDS = "hand/palm/pocket/fist/grasp/lap/bag/pack/pouch"
_GIVES = "give/hand/lend/offer/pass/toss/throw/slide/surrender/return/push"
_HOLDS_OUT = """% refuse/decline !, % be/remain/stay/stand unmoved/unconvinced/adamant/firm,
    % stand/hold the ground, % laugh in your face, % ignore @, % turn @ down, % say no,
    % deny/reject/refuse/ignore your ~ request/plea/offer/demand"""
_GIVES_WAY = """% agree/relent/consent/comply/obey !, % give in/way $, % change the mind,
    % back down, % say yes, % be convinced/persuaded $"""
_WAVERS = "% ~ budge/listen/yield/nod !, % be swayed/moved, % believe @"
_SHRUGS = "% shake the head"
_FLOORS = "overpower/defeat/beat/best/overwhelm/disarm/pin/floor"
_DOWN = "defeated/beaten/senseless/unconscious/vanquished"

ANY = Signs(
    "",
    reached="""@ succeed/prevail/triumph/win !, victory be yours, it work anyway, it work after all,
    your ~ attempt/effort/plea/spell/plan/trick/charm work/succeed, your ~ effort/plan pay off""",
    missed=f"""@ fail !, @ be defeated/beaten/thwarted/unsuccessful,
    @ be turned back/away, end in failure, your ~ plan fall apart, @ give up $, @ be late,
    ^ failure $, @ lose $, @ lose the fight/struggle/contest/argument, @ .. empty-handed,
    @ .. in vain, your .. in vain, ^ ~ in vain, {_FLOORS}/thwart @, % win/prevail !,
    % get the better of @,
    your ~ attempt/effort/plea/spell/plan/trick/charm/word .. fail/fizzle/backfire/futile/useless,
    your .. fall flat/short, your .. fall on deaf, be/prove strong/quick/much/fast/heavy for @""",
    needed="""^ it work, ^ nothing happen $, @ learn/gain nothing, your .. turn up nothing,
    ^ luck $, it be use, avail $, @ manage it, ^ @ it $, ^ it be enough,
    your .. be for nothing, your .. have effect, your .. come nothing""",
    faint="your ~ miss !",
)
PERSUADING = Signs("", _GIVES_WAY, _HOLDS_OUT, _WAVERS, _SHRUGS)
"""The cues for any Goal in which someone else is to do something."""
GETTING = Signs(
    "get take win obtain steal seize grab recover retrieve buy borrow lend snatch give hand",
    reached=f"""@ take/get/grab/snatch/seize/have/hold/pocket/steal ~ #, # be yours,
    % let @ have/take ~ #, % {_GIVES} @ ~ #, % {_GIVES} ~ # .. to @,
    % {_GIVES} # over/up, % {_GIVES} over/up ~ #,
    % surrender/relinquish ~ #, % hold out ~ #, # .. in/into your ~ {_HANDS}, % part with #/it""",
    missed=f"""% keep/pocket/withhold/clutch ~ #, # stay/remain .. the, # .. out of ~ reach,
    % snatch/pull/tuck/put # back/away, {_HOLDS_OUT}""",
    needed=_WAVERS,
    faint=_SHRUGS,
)
KINDS = (
    GETTING,
    Signs(
        "free release rescue untie unchain loose",
        reached=f"""# ~ free/loose/unchained/untied/unbound/released !, the freed/unchained #,
        # escape/flee, # run/bolt/trot/scamper/wander/dash/bound/walk {_AWAY}, let # go, off go #,
        # slip the {_BOND}, unlock/unfasten/undo/untie the ~ {_BOND},
        the freedom $, ^ free at last, # be the free, # be at liberty,
        # .. out of the {_BOND}, thank @ for freeing, # be yours, {_BOND_GIVES}""",
        missed=f"""# ~ chained/bound/tied/tethered/caged/captive/trapped/locked/shackled/stuck !,
        # be/remain/stay the prisoner/captive, # .. in chains/irons $, # stay put, # go nowhere,
        % drag/lead/haul # back/away, % stop @, {_BOND_HOLDS}""",
        needed=f"{_BOND_MOVES}, the ~ {_BOND} come loose",
    ),
    Signs(
        "open unlock force unbar",
        reached=f"""# ~ open/ajar !, # give way, # ~ wide/inward $, the open #,
        {_BOND_GIVES}, the ~ {_BOND} ~ open""",
        missed=f"# ~ shut/closed/locked/barred/sealed/stuck !, # hold !, {_BOND_HOLDS}",
        needed=f"# ~ budge/move/give/yield, {_BOND_MOVES}",
    ),
    Signs(
        "break smash cut sever crack destroy wreck",
        reached="# ~ broken/shatter/splinter/snap/part/collapse !, # give way, the broken #",
        missed="# ~ whole/intact/unbroken !, # hold !",
        needed="# ~ budge/give/yield/crack",
    ),
    Signs(
        "kill slay murder",
        reached="# ~ dead/die/lifeless/slain/perish !, the dead/slain #, # breathe the last",
        missed="""# .. alive, # ~ live/unharmed/unhurt/survive/escape !,
        # limp/run/get/lope/slink away/off""",
    ),
    Signs(
        "defeat beat overpower subdue fight knock best overcome wrestle",
        reached=f"# ~ {_DOWN} !, # yield/surrender/collapse !, # beg for mercy",
        missed=f"""# ~ unbeaten/victorious !, # win/prevail !, # {_FLOORS} @, # get the better of @,
        # knock/throw @ down/flat/senseless, # stand over @""",
    ),
    Signs(
        "catch capture trap",
        reached="# be caught/captive/trapped/cornered",
        missed=f"# ~ free/escape/flee/vanish/gone !, # get/slip/run {_AWAY}, # outrun/elude @",
    ),
    Signs(
        "escape flee outrun",
        reached=f"@ be/break free/clear, @ get/slip {_AWAY}",
        missed="@ be trapped/caught/cornered/captive, catch/corner/seize @ $",
    ),
    Signs(
        "sneak slip creep hide past",
        reached="@ .. unseen/unnoticed",
        missed="""@ be seen/spotted/caught/discovered, spot/notice/discover @ $, catch @,
        bar/block your way/path""",
    ),
    Signs(
        "climb cross swim scale reach jump leap",
        reached="@ reach/gain the top/summit, @ .. the far/other side/bank/shore, @ be across",
        missed="@ fall/slide/tumble back/down/short, # be/prove steep/sheer/wide/high $",
    ),
    Signs(
        "calm soothe tame",
        reached="# ~ calm/quiet/settle !",
        missed="# ~ furious/rage/angry/wilder/panic/bolt !",
    ),
    Signs(
        "disarm",
        reached="# drop/lose the, the ~ fly/fall/clatter from the ~ hand/grip/fingers",
        missed="# keep the grip/hold",
    ),
    Signs("burn", "# .. ash/ashes, # ~ blacken/smolder/smoulder/blaze !", "# ~ unburnt/unharmed !"),
    Signs(
        "snuff douse quench extinguish smother",
        reached="# ~ go out, # ~ die/extinguished !",
        missed="# ~ burn/blaze/flare/spread !",
    ),
    Signs("hide conceal", "shroud/cloak/veil/envelop ~ #", ""),
    Signs("sleep", reached="# ~ asleep/sleep/snore/doze !", missed="# ~ awake !"),
    Signs(
        "heal cure",
        reached="# ~ healed/cured/recover/whole/mended !, the fever break",
        missed="# ~ sick/worse/worsen/die/dead !",
    ),
    Signs("save rescue protect", "# ~ safe/saved !", "# ~ die/dead/drown/perish !"),
    Signs(
        "find discover track",
        reached="# be found, @ spot/uncover ~ #",
        missed="# ~ hidden/missing/lost/nowhere !, the trail go cold",
        needed="@ find nothing, sign/trace of #",
    ),
    Signs(
        "drive chase scare frighten",
        reached=f"# flee/retreat !, # run/slink/back {_AWAY}",
        missed="# stay !, # stand/hold the ground",
    ),
    Signs(
        "truth confess admit",
        reached="% confess !, % tell @ everything/#, # come/spill/pour out",
        missed=f"% stay/keep/remain silent, % stick to the story, {_HOLDS_OUT}",
        needed="% say/admit nothing, % tell @ nothing, % talk $",
    ),
)
