"use strict";

const ROWS = 10;
const $ = (selector) => document.querySelector(selector);
const form = $("#search");

// Text from queries and documents only ever becomes text nodes.
function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...children);
  return node;
}

function button(label, action) {
  return Object.assign(element("button.small", label), { type: "button", onclick: action });
}

function shape(name, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => node.setAttribute(key, value));
  node.textContent = text;
  return node;
}

async function ask(path, method = "GET") {
  const answer = await (await fetch(path, { method })).json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

// Each word gets the room that it needs, and a long query scrolls.
function drawArcs(words) {
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = "17px system-ui, sans-serif";
  let width = 0;
  const xs = words.map((word) => {
    const room = Math.max(64, ruler.measureText(word.word).width + 24);
    width += room;
    return width - room / 2;
  });
  const rise = (from, to) => 22 + 14 * Math.min(5, Math.abs(from - to));
  const base = Math.max(10, ...words.map((word, i) => (word.head < 0 ? 0 : rise(i, word.head))));
  $("#arcs").setAttribute("width", width);
  $("#arcs").setAttribute("height", base + 46);
  $("#arcs").replaceChildren(...words.flatMap((word, i) => {
    const labels = [
      shape("text", { x: xs[i], y: base + 22 }, word.word),
      shape("text", { x: xs[i], y: base + 38, class: "pos" }, word.pos),
    ];
    if (word.head < 0) return labels;
    const top = base - rise(i, word.head);
    const d = `M${xs[i]} ${base} C${xs[i]} ${top} ${xs[word.head]} ${top} ${xs[word.head]} ${base}`;
    return [...labels, shape("path", { d }), shape("circle", { cx: xs[i], cy: base, r: 3.5 })];
  }));
}

function card(term) {
  const onlyHere = Object.assign(element("input"), { type: "checkbox" });
  const rule = (action, substitute) =>
    changeRules({ action, word: term.word, substitute, beside: onlyHere.checked ? term.context[0] : "" });
  const rows = term.candidates.map((candidate) => {
    const used = candidate.weight > 0;
    const outcome = used ? `Added with the weight ${candidate.weight}.` : `Not added: ${candidate.veto || "it is not sure enough"}.`;
    const signals = Object.entries(candidate.evidence).map(([name, value]) => `${name}\u00A0${value}`).join(", ");
    return element(`div.candidate.${used ? "used" : "left"}`,
      element("details",
        element("summary", element("span.word", candidate.word), " ", element("small", candidate.reason)),
        element("p.evidence", outcome, " ", signals)),
      element("span.chance", candidate.veto ? "vetoed" : candidate.chance.toFixed(2)),
      button(used ? "Block" : "Pin", () => rule(used ? "block" : "pin", candidate.word)));
  });
  const own = Object.assign(element("input"), { type: "text", placeholder: "Another word", ariaLabel: `A word to pin for ${term.word}`, required: true });
  const pin = element("form.pin", own, element("button.small", "Pin"));
  if (term.context.length) pin.append(element("label", onlyHere, ` rules only beside ${term.context[0]}`));
  pin.onsubmit = (event) => {
    event.preventDefault();
    rule("pin", own.value);
  };
  const senses = term.senses.flatMap(Object.entries).map(([name, chance]) => `${name}\u00A0${chance.toFixed(2)}`).join(", ");
  return element("section",
    element("h3", term.word, element("small", term.context.length ? ` beside ${term.context.join(", ")}` : "")),
    element("p.senses", element("small", senses && `Sense: ${senses}`)),
    element("p", element("small", term.note)), ...rows, pin);
}

function hit(found) {
  const by = found.broughtBy.length ? ` by ${found.broughtBy.join(", ")}` : "";
  return element(found.added ? "li.added" : "li",
    element("p", found.added ? element("span.badge", `added${by}`) : "", " ", element("strong", found.title), " ", element("small.id", found.id)),
    element("p.snippet", ...found.snippet.map((run) => (run.kind === "TEXT" ? run.text : element(`mark.${run.kind.toLowerCase()}`, run.text)))));
}

function showHits(id, heading, hits, page) {
  $(`#${id} h2`).textContent = heading;
  $(`#${id} ol`).start = (page - 1) * ROWS + 1;
  $(`#${id} ol`).replaceChildren(...hits.shown.map(hit));
}

function show(answer, page) {
  drawArcs(answer.words);
  $("#terms").replaceChildren(...answer.cards.map(card));
  const related = answer.expansion.related.map((addition) => addition.word).join(", ");
  $("#related").textContent = related && `Related words, which only reorder: ${related}`;
  showHits("plain", `edismax: ${answer.plain.hits} hits`, answer.plain, page);
  showHits("expanded", `matcha: ${answer.plain.hits + answer.added} hits, ${answer.added} of them added`, answer.expanded, page);
  $("#empty").textContent = answer.whyEmpty;
  const pages = Math.max(1, Math.ceil(answer.expanded.hits / ROWS));
  $("#page").textContent = `Page ${page} of ${pages}`;
  $("#previous").disabled = page <= 1;
  $("#next").disabled = page >= pages;
  $("#previous").onclick = () => go({ page: page - 1 });
  $("#next").onclick = () => go({ page: page + 1 });
}

let latest = 0;

// The address is the only state, so Back and Forward show what they name.
async function render() {
  const state = new URLSearchParams(location.search);
  const turn = ++latest;
  form.q.value = state.get("q") ?? "";
  const mm = state.get("mm") ?? "100%";
  if (![...form.mm.options].some((option) => option.value === mm)) form.mm.add(new Option(`mm=${mm}`, mm));
  form.mm.value = mm;
  $("#only-added").checked = state.get("added") === "true";
  $("#error").textContent = "";
  $("#status").textContent = form.q.value && "Searching…";
  $("main").ariaBusy = "true";
  const answer = form.q.value && await ask(`search?${state}`).catch((error) => error);
  if (turn !== latest) return;
  const failed = answer instanceof Error;
  if (answer && !failed) show(answer, Number(state.get("page") ?? 1));
  $("#error").textContent = failed ? answer.message : "";
  $("#status").textContent = "";
  $("main").hidden = !answer || failed;
  $("main").ariaBusy = "false";
}

function go(changes) {
  const state = Object.fromEntries(new URLSearchParams(location.search));
  history.pushState(null, "", `?${new URLSearchParams({ ...state, page: 1, ...changes })}`);
  render();
}

function showRules(rules) {
  $("#rules").hidden = !rules.unsaved.length;
  $("#rules ul").replaceChildren(...rules.unsaved.map((line) =>
    element("li", element("code", line), " ", button("Undo", () => changeRules({ action: "undo", line })))));
  $("#save").hidden = !rules.file;
  $("#save").textContent = `Save to ${rules.file}`;
}

async function changeRules(change) {
  try {
    const rules = await ask(`rules?${new URLSearchParams(change)}`, "POST");
    showRules(rules);
    await render();
    if (change.action === "save") $("#status").textContent = `Saved to ${rules.file}.`;
  } catch (error) {
    $("#error").textContent = error.message;
  }
}

form.onsubmit = (event) => {
  event.preventDefault();
  go({ q: form.q.value, mm: form.mm.value });
};
form.mm.onchange = () => form.q.value && form.requestSubmit();
$("#only-added").onchange = (event) => go({ added: event.target.checked });
$("#save").onclick = () => changeRules({ action: "save" });
window.onpopstate = render;
window.onpageshow = render;
ask("rules").then(showRules);
ask("examples").then((queries) => $("#examples").replaceChildren(queries.length ? "Try: " : "",
  ...queries.map((q) => Object.assign(element("a", q), { href: `?${new URLSearchParams({ q })}` }))));
