"""The players' pack, as one HTML page. It is drawn from a public view, so it has no place for a secret."""

from attrs import frozen

from cctui.engine import setup
from cctui.engine.seeing.view_types import View
from cctui.engine.seeing.views import view
from cctui.engine.values import counts
from cctui.engine.values.state import Setup
from cctui.engine.values.verbs import SIDE_VERBS, VERBS, Verb, verbs_of
from cctui.engine.values.words import (
    MONEY_STAGE,
    PROJECTOR,
    ROUNDS,
    Audience,
    Effect,
    Record,
    Role,
    Side,
    Tier,
    Verdict,
    role_of,
    seat_name,
)
from cctui.languages import ENGLISH, Language
from cctui.messages import capital, say, term
from cctui.presenter import terms
from cctui.report.page import template

MARK = '<meta name="generator" content="cctui print">'  # not prose


@frozen
class RoleCard:
    title: str
    side: str
    moves: tuple[tuple[str, str, str], ...]
    """Each verb's name, its use and its cost."""
    controls: tuple[str, ...]
    """Those that this role can put in place."""
    acts: bool


def _cost(verb: Verb) -> str:
    return {Effect.LOOKUP: say("a lookup"), Effect.APPROVES: say("no roll")}.get(verb.effect, say("a roll"))


def role_card(shown: View, seat: str) -> RoleCard:
    role = role_of(seat)
    verbs = () if role is Role.SCRIBE else (*verbs_of(role), *(verb for verb in SIDE_VERBS[role.side] if not verb.role))
    moves = tuple((verb.label, terms.verb_use(verb), _cost(verb)) for verb in verbs)
    own = [control.name for control in shown.case.controls if any(VERBS[v].role is role for v in control.closed_by)]
    return RoleCard(
        seat_name(seat),
        terms.SIDES[role.side],
        moves or ((role.label, capital(terms.SCRIBE), term("what a move takes", "nothing")),),
        tuple(own),
        bool(moves),
    )


def render(dealt: Setup, language: Language = ENGLISH) -> str:
    shown = view(setup.begin(dealt).state, Audience.COMPANY, PROJECTOR)
    page = template("cctui.handouts", "pack.html")
    return page.render(
        language=language,
        view=shown,
        cards=[role_card(shown, seat.id) for seat in shown.seats],
        company=shown.mode.seats(Side.COMPANY),
        cell=shown.mode.seats(Side.COMRADES),
        targets=[(tier, shown.rules.target(tier.band)) for tier in Tier],
        terms=[(each.name, each.meaning) for each in terms.FIRST_TERMS],
        records=tuple(Record),
        verdicts=tuple(Verdict),
        rounds=ROUNDS,
        money_stage=MONEY_STAGE,
        fair_play=terms.FAIR_PLAY,
        credit=terms.CREDIT,
        counts=counts,
    )
