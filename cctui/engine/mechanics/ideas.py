"""A player's own idea. The book has the IM find the closest verb, in the player's role or else in another."""

import re

from cctui.engine.mechanics import seats
from cctui.engine.refusal import Refusal
from cctui.engine.step import Step
from cctui.engine.values import events as ev
from cctui.engine.values.commands import Ask, Suggest
from cctui.engine.values.verbs import SIDE_VERBS, Verb
from cctui.engine.values.words import Role

# Everyday words for each verb. A star stands for any ending, and those before the bar count double.
_WORDS = {
    "probe-interview": "interview* reinterview* inconsisten* cv resume grill* probe | press* challeng* story history",
    "verify-id": "id ids identit* passport* licence* license* visa background vetting | verif* document* paper* photo*",
    "call-reference": "referee* reference* agency agencies recruiter* employer* universit* | ring phone call previous",
    "bench": "test* task* skill* coding code exercise pair* | watch* work live sample",
    "video-check": "video* camera* webcam* deepfake* zoom teams recording* | face* call calls wave meeting*",
    "review": "review* contract* application* audit* policy policies ticket* | agency file* record* register* process*",
    "scope": "access permission* privilege* rights admin* scope | limit* restrict* account* repo*",
    "check-device": "laptop* device* computer* software usb kvm machine* | install* inspect* remote",
    "trace-shipment": "address* courier* ship* deliver* parcel* post posted visit* | track* house home sent sign*",
    "pull-log": "log logs login* logon* signin* vpn ip | history locat* hours where",
    "isolate": "isolat* block* lock* disabl* disconnect* suspend* revok* quarantin* | shut* freez* password* access",
    "hunt": "hunt* alert* monitor* traffic network* download* malware scan* | unusual data watch*",
    "hold-payment": "withh* freez* delay* paus* hold | stop* pay paying payment* salary wage* invoice* money",
    "check-payee": "payee* bank* payroll iban crypto* sanction* | account* pay paid payment* salary wage* money",
    "approve-cut": "fire firing sack* dismiss* terminat* offboard* | police lawyer* legal",
    "question": "ask question* confront* | talk* speak* chat* explain* why them",
    "search": "google* search* linkedin online internet social github | web* profile* look",
    "use-key": "steal* copy download* key keys credential* password* | access data code",
    "forge-doc": "forg* fake* document* passport* certificate* | id cv reference* photo*",
    "blend-in": "blend* quiet* friend* trust* normal* | low behav* nice work",
    "relay": "relay* vpn proxy kvm remote* | laptop* host* connect*",
    "swap-payee": "payee* bank* swap* | account* chang* pay",
    "misdirect": "fram* blam* distract* plant* misdirect* rumour* | suspicio* other",
    "route-wage": "wage* salary launder* transfer* rout* | money send* move",
    "cash-out": "cash* crypto* withdraw* ransom* extort* | money sell*",
    "scout": "scout* spy* snoop* | read* find file* learn*",
}
_PROPOSAL = re.compile(r"(?i)((can|could|may|shall|should) (i|we)|what if (i|we)|let['\u2019]?s)\b")


def _score(verb: Verb, words: list[str]) -> int:
    def hits(keys: str) -> int:
        return sum(
            any(word.startswith(key[:-1]) if key[-1] == "*" else word == key for word in words) for key in keys.split()
        )

    strong, weak = _WORDS[verb.id].split("|")
    return 2 * hits(strong) + hits(weak)


def nearest(text: str, role: Role) -> tuple[Verb, ...]:
    """Up to three verbs of the role's side, the closest first. It goes by the words alone, so it gives nothing away."""
    words = re.findall(r"[a-z]+", text.lower().replace("sign-in", "signin"))
    scores = {verb: score for verb in SIDE_VERBS[role.side] if (score := _score(verb, words))}
    ranked = sorted(scores, key=lambda verb: (-scores[verb], verb.role is not role))
    return tuple(verb for verb in ranked[:3] if 3 * scores[verb] >= scores[ranked[0]])


def suggest(step: Step, command: Suggest) -> None:
    seat = seats.find_seat(step.state, command.seat)
    if not command.text:
        raise Refusal("An idea needs words: say what the player would do.", "A6")
    step.emit(ev.IdeaRaised(seat.id, command.text))


def is_idea(command: Ask, role: Role) -> bool:
    """ "Can I ring the agency?" is an idea, even when it comes as a free question."""
    return bool(_PROPOSAL.match(command.text) and nearest(command.text, role))
