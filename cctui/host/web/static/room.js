// The room's page, for a projector or a shared tab.

import { h, paragraphs, say } from "./dom.js";
import { call, card, chips, hire, newest, plan, steps, thrown, tracks } from "./parts.js";

const BORDER = 4;

function code({ url, rows }) {
  const side = rows.length + BORDER * 2;
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x + BORDER} ${y + BORDER}h1v1h-1z` : "")));
  const picture = h("svg", { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": say("The join link as a QR code") }, h("path", { d: squares.join("") }));
  return h("section.invite.card", picture, h("div", h("h2", say("Scan to join")), h("p", say("Point your phone's camera at the code, give your name and pick a seat.")), h("p.url", url)));
}

function happening(page) {
  const { debrief } = page, evidence = newest(page), last = page.roll;
  const section = debrief?.sections.at(-1);
  const step = section && card("section", section.title, h("div.prose", { also: section.text.length > 12 ? "long" : "" }, paragraphs(section.text, section.headings)));
  if (debrief?.plan.length) return [step, plan(debrief)];
  if (step) return step;
  const told = [last && thrown(last), paragraphs(page.latest), page.queue.slice(0, 1).map((text) => h("p.hint", say("Next: {text}", { text })))];
  return [
    call(page),
    (last || page.latest.length > 0 || page.queue.length > 0) && card("latest", say("Just now"), told),
    evidence && (page.fresh || !page.call) && card("newest", evidence.heading, steps(evidence.thread)),
  ];
}

// Nobody scrolls a projector, so the type is as large as leaves everything in sight.
function fit() {
  const { style } = document.documentElement;
  for (let scale = document.querySelector(".cards") ? 1 : 1.6; scale > 0.55; scale -= 0.05) {
    style.setProperty("--fit", scale);
    if (document.documentElement.scrollHeight <= innerHeight) break;
  }
}

export function room(page, app) {
  onresize = fit;
  queueMicrotask(fit);
  const inviting = app.inviting ?? page.starting;
  const onclick = () => {
    app.inviting = !inviting;
    app.render();
  };
  const clues = (each) => (each.threads.length ? h("ul", each.threads.map((thread) => h("li", h("b", thread.label), chips(thread)))) : h("p.hint", each.card));
  return [
    h("header", h("div.who", h("h1", page.title), h("p", h("b", page.turn), " · ", page.when), h("button", { onclick }, inviting ? say("Hide the join code") : say("Join code"))), tracks(page)),
    h(
      "main",
      page.event.length > 0 && h("p.event", page.event.join(" ")),
      !page.debrief?.sections.length && h("div.cards", page.hires.map((each) => hire(each, clues(each)))),
      h("div.happening", { "aria-live": "polite" }, inviting ? code(page.join) : happening(page)),
    ),
  ];
}
