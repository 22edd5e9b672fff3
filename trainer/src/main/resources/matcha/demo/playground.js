"use strict";

// Text from queries and documents only ever becomes text nodes.
function element(name, ...children) {
  const node = document.createElement(name);
  node.append(...children);
  return node;
}

function shape(name, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => node.setAttribute(key, value));
  node.textContent = text;
  return node;
}

function drawArcs(words) {
  const step = 130;
  const x = (index) => step * (index + 0.5);
  const rise = (from, to) => 22 + 14 * Math.min(5, Math.abs(from - to));
  const base = Math.max(10, ...words.map((word, i) => (word.head < 0 ? 0 : rise(i, word.head))));
  const svg = document.getElementById("arcs");
  svg.setAttribute("viewBox", `0 0 ${step * words.length} ${base + 50}`);
  svg.setAttribute("width", step * words.length);
  svg.replaceChildren(...words.flatMap((word, i) => {
    const labels = [
      shape("text", { x: x(i), y: base + 22 }, word.word),
      shape("text", { x: x(i), y: base + 38, class: "pos" }, word.pos),
    ];
    if (word.head < 0) return labels;
    const top = base - rise(i, word.head);
    const d = `M${x(i)} ${base} C${x(i)} ${top} ${x(word.head)} ${top} ${x(word.head)} ${base}`;
    return [...labels, shape("path", { d }), shape("circle", { cx: x(i), cy: base, r: 3.5 })];
  }));
}

function termCard(term) {
  const beside = term.context.length ? ` beside ${term.context.join(", ")}` : "";
  const rows = term.substitutes.map((substitute) => {
    const bar = element("meter");
    bar.value = substitute.weight;
    const cells = [substitute.word, bar, substitute.weight.toFixed(2), element("small", substitute.reason)];
    return element("tr", ...cells.map((cell) => element("td", cell)));
  });
  const body = rows.length ? element("table", ...rows) : element("small", term.note);
  return element("section", element("h3", term.word, element("small", beside)), body);
}

function showResults(id, title, results) {
  document.querySelector(`#${id} h2`).textContent = `${title}: ${results.hits} hits`;
  document.querySelector(`#${id} ol`).replaceChildren(...results.snippets.map((snippet) =>
    element("li", ...snippet.split(/[\uE000\uE001]/).map((part, i) => (i % 2 ? element("mark", part) : part)))));
}

async function search(query) {
  const answer = await (await fetch(`search?${new URLSearchParams({ q: query })}`)).json();
  if (answer.error) throw new Error(answer.error);
  drawArcs(answer.words);
  document.getElementById("terms").replaceChildren(...answer.expansion.terms.map(termCard));
  const related = answer.expansion.related.map((addition) => addition.word).join(", ");
  document.getElementById("related").textContent = related && `Related words, which only reorder: ${related}`;
  showResults("plain", "edismax", answer.plain);
  showResults("expanded", "matcha", answer.expanded);
  document.querySelector("main").hidden = false;
}

const query = new URLSearchParams(location.search).get("q");
if (query) {
  document.querySelector("input").value = query;
  search(query).catch((error) => (document.getElementById("error").textContent = error.message));
}
