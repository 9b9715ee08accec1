// What a player's page and the room page both show.

import { h, paragraphs, say } from "./dom.js";

export const card = (name, heading, ...body) => h(`section.${name}.card`, h("h2", heading), ...body);

export function tracks({ tracks, tier }) {
  const pips = (value, of) => h("span.pips", { "aria-hidden": "true" }, Array.from({ length: of }, (_, place) => h("i", { also: place < value ? "on" : "" })));
  return h(
    "dl.tracks",
    tracks.map(({ name, value, of }, place) => h("div", { also: ["payoff", "exposure", "lookups"][place] }, h("dt", name), h("dd", h("b", value), h("small", " ", say("of {total}", { total: of })), pips(value, of)))),
    h("div", h("dt", say("Tier")), h("dd", h("b", tier.name), tier.target && h("small.target", say("roll {target}+", tier)))),
  );
}

export const thrown = ({ die, what, result, success }) =>
  h("div.throw", { also: success ? "success" : "failure" }, h("span.die", die ?? "✓"), h("p", h("b", result), h("br"), what));

export function call({ call, vote }) {
  if (!call && !vote.length) return null;
  const voter = ([name, voted]) => h("li", { also: voted ? "voted" : "" }, h("bdi", name), " ", voted ? say("has voted") : say("to vote"));
  return card(
    "call",
    call?.heading ?? say("The vote"),
    vote.map((text) => h("p.result", text)),
    call && paragraphs(call.text),
    call?.voters.length > 0 && h("ul.voters", call.voters.map(voter)),
  );
}

export const chips = ({ kind, progress }) => [" ", h("span.chip", kind), progress && [" ", h("span.chip.progress", progress)]];

export const steps = (thread) => [
  h("p", thread.text),
  thread.story && h("p.story", h("b", say("Their story"), " "), h("q", thread.story)),
  thread.record && h("p.record", h("b", say("From {source}", thread), " "), thread.record),
  thread.next && h("p.hint", thread.next),
];

export function newest({ newest, hires }) {
  const thread = newest && hires[newest[0] - 1].threads.find(({ topic }) => topic === newest[1]);
  return thread && { thread, heading: say("Hire {hire}: {label}", { hire: newest[0], label: thread.label }) };
}

export function hire(hire, body) {
  return h(
    "section.hire.card",
    { key: hire.number, also: hire.state },
    h("h2", h("span.number", h("span.unseen", say("Hire"), " "), hire.number), " ", hire.job),
    hire.operator && h("p.operator", say("The operator")),
    body,
    h("p.gate", hire.gate),
  );
}

export const plan = ({ plan }) => plan.length > 0 && card("plan", say("What we will change"), paragraphs(plan));
