// The buttons and forms that the host offers. A command is a form's own words, then one answer from each step.

import { h, paragraphs, say } from "./dom.js";

const labelled = (label, note) => [h("b", label), note && h("small", note)];

export function button(form, app) {
  const onclick = () => (form.steps.length ? app.go({ tab: app.place.tab, form: form.send, words: [] }) : app.send({ do: form.send }));
  const chosen = form.chosen && h("span.chip", say("Your choice"));
  return h("button.choice", { key: form.send, also: `${form.group} ${form.chosen ? "chosen" : ""}`, onclick }, labelled(form.label, form.note), chosen);
}

export function entry(form, { label, before, input }, app, submit, answer) {
  const name = form.send;
  const onsubmit = (event) => {
    event.preventDefault();
    answer(before + (app.memory.drafts[name] ?? ""), [name]);
  };
  return h("form.entry", { onsubmit }, h("label", label, app.field(name, { ...input, autocomplete: "off" })), h("button.main", submit));
}

export function opened(form, app) {
  const { tab, words } = app.place, step = form.steps[words.length];
  const answer = (word, drafts) => {
    if (words.length + 1 < form.steps.length) app.go({ ...app.place, words: [...words, word] });
    else app.send({ do: [form.send, ...words, word].join(" ") }, drafts);
  };
  const option = ([word, label, note]) => h("button.choice", { key: word, also: form.group === "stop" && !word ? "stop" : "", onclick: () => answer(word) }, labelled(label, note));
  return h(
    "section.step",
    { key: words.length },
    h("button.back", { onclick: () => app.go(words.length ? { ...app.place, words: words.slice(0, -1) } : { tab }) }, say("Back")),
    h("h2", { tabindex: "-1" }, step.ask),
    paragraphs(step.lead),
    step.options.map(option),
    step.field && entry(form, step.field, app, say("Send"), answer),
  );
}
