"use strict";
// The tree is a flat list of rows, made as they are unfolded: frames are shared and may call themselves, so it has no end.
const $ = id => document.getElementById(id);
const tree = $("tree");
const maxIndent = 24;
let query, way = [], wayFrames = new Set(), step = 0, chosen = null;

function element(tag, className, ...children) {
  const e = document.createElement(tag);
  if (className) e.className = className;
  e.append(...children);
  return e;
}

const typeOf = (text, wide) => element("span", wide ? "type wide" : "type", text);
const callsOf = frame => page.frames[frame]?.calls ?? [];

function makeRow(call, parent) {
  const frame = page.frames[call.frame];
  const row = frame ? element("div", "", frame.call + " → ", typeOf(frame.result, frame.wide)) : element("div", "how", call.text);
  if (frame && frame.how !== "plain inference") row.append(element("span", "how", " by " + frame.how));
  Object.assign(row, { call, parent, level: parent ? parent.level + 1 : 1, tabIndex: -1, rows: [] });
  row.setAttribute("role", "treeitem");
  row.setAttribute("aria-level", row.level);
  row.style.paddingLeft = Math.min(row.level - 1, maxIndent) + "em";
  row.style.margin = 0;
  row.classList.toggle("way", wayFrames.has(call.frame));
  if (callsOf(call.frame).length) row.setAttribute("aria-expanded", false);
  return row;
}

function unfold(row) {
  if (row.getAttribute("aria-expanded") !== "false") return;
  row.setAttribute("aria-expanded", true);
  row.rows = callsOf(row.call.frame).map(call => makeRow(call, row));
  row.rows.reduce((last, next) => (last.after(next), next), row);
}

function fold(row) {
  if (row.getAttribute("aria-expanded") !== "true") return false;
  row.setAttribute("aria-expanded", false);
  while (row.nextSibling?.level > row.level) row.nextSibling.remove();
  return true;
}

function choose(row, line) {
  if (!row) return;
  if (chosen) { chosen.removeAttribute("aria-selected"); chosen.tabIndex = -1; }
  chosen = row;
  row.setAttribute("aria-selected", true);
  row.tabIndex = 0;
  if (document.activeElement.tagName !== "SELECT") row.focus({ preventScroll: true });
  const pane = tree.parentNode, left = pane.scrollLeft;
  row.scrollIntoView({ block: "nearest" });
  pane.scrollLeft = left;
  show(row.call, line);
}

function show(call, here) {
  const frame = page.frames[call.frame], pane = $("frame");
  if (!frame) return pane.replaceChildren(element("h2", "", call.text));
  pane.replaceChildren(element("h2", "", frame.call + " → ", typeOf(frame.result, frame.wide)),
    element("p", "how", `${frame.file}:${frame.first}, by ${frame.how}`));
  const notes = new Map();
  const note = (line, e) => (notes.get(line) ?? notes.set(line, element("div", "notes")).get(line)).append(e);
  for (const x of frame.expressions ?? []) note(x.line, element("div", "", x.code + " :: ", typeOf(x.type, x.wide)));
  for (const d of frame.decisions ?? []) note(d.line, element("div", "decision", d.text));
  const marked = new Set(way.filter(place => place.frame === call.frame).map(place => place.line));
  const lines = new Set(notes.keys());
  for (let line = frame.first; line <= frame.last; line++) lines.add(line);
  for (const line of [...lines].sort((a, b) => a - b)) {
    const row = element("div", "line", element("span", "number", line), page.sources[frame.file]?.[line] ?? "");
    row.classList.toggle("way", marked.has(line));
    row.classList.toggle("here", line === here);
    pane.append(row, notes.get(line) ?? "");
  }
  $("detail").scrollTop = 0;
  pane.querySelector(".here")?.scrollIntoView({ block: "nearest" });
}

// reveal unfolds the shortest chain of calls to a frame, and returns its row.
function reveal(frame) {
  const callers = new Map(query.roots.map(call => [call.frame, null]));
  for (const from of callers.keys()) {
    if (callers.has(frame)) break;
    for (const call of callsOf(from)) if (!callers.has(call.frame)) callers.set(call.frame, from);
  }
  if (!callers.has(frame)) return null;
  const chain = [];
  for (let f = frame; f !== null; f = callers.get(f)) chain.push(f);
  let row = null;
  for (const f of chain.reverse()) {
    if (row) unfold(row);
    row = (row ? row.rows : [...tree.children].filter(r => r.level === 1)).find(r => r.call.frame === f);
  }
  return row;
}

function walk(to) {
  if (!way[to]) return;
  step = to;
  choose(reveal(way[to].frame), way[to].line);
}

function showOrigin() {
  way = query.origins?.[$("origin").selectedIndex]?.way ?? [];
  wayFrames = new Set(way.map(place => place.frame));
  tree.replaceChildren(...query.roots.map(call => makeRow(call, null)));
  for (const root of [...tree.children]) unfold(root);
  choose(tree.firstChild);
  walk(0);
}

function showQuery() {
  query = page.queries[$("query").selectedIndex];
  $("text").textContent = query.text;
  $("origin").replaceChildren(...(query.origins ?? [{ says: "none" }]).map(o => element("option", "", o.says)));
  showOrigin();
}

const keys = {
  ArrowDown: () => choose(chosen.nextSibling),
  ArrowUp: () => choose(chosen.previousSibling),
  ArrowRight: () => chosen.getAttribute("aria-expanded") === "true" ? choose(chosen.nextSibling) : unfold(chosen),
  ArrowLeft: () => fold(chosen) || choose(chosen.parent),
  Enter: () => fold(chosen) || unfold(chosen),
  Home: () => choose(tree.firstChild),
  End: () => choose(tree.lastChild),
  n: () => walk(step + 1),
  p: () => walk(step - 1),
};

tree.addEventListener("keydown", event => {
  if (!Object.hasOwn(keys, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});
tree.addEventListener("click", event => {
  const row = event.target.closest("[role=treeitem]");
  if (!row) return;
  if (row !== chosen || !fold(row)) unfold(row);
  choose(row);
});
$("query").append(...page.queries.map(q => element("option", "", q.heading)));
$("query").addEventListener("change", showQuery);
$("origin").addEventListener("change", showOrigin);
showQuery();
