import "./browser.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as edits from "../../web/src/state/edits.ts";
import { toast, undoable, undoLatest } from "../../web/src/state/notices.ts";
import { placed } from "../../web/src/state/placing.ts";
import * as model from "../../web/src/state/project.ts";
import { Change, undoably } from "../../web/src/state/undo.ts";

const { project, entriesOf, nameOf } = model;
const QUOTATIONS = { kind: "quotations", lines: [] };

const card = (name) => project.value.cards.find((one) => nameOf(one) === name);
const entry = (source) => model.allEntries(project.value).find((one) => one.source === source);
const authors = () => model.cardsOf(project.value, "known", "comparison");
const held = () =>
  Object.fromEntries(authors().map((one) => [nameOf(one), entriesOf(one).map(({ source }) => source)]));
const inUse = (role) => model.textsOf(project.value, role).map(({ source }) => source);

function add(author, source, role = "known") {
  project.value = placed(project.value, [{ ...model.typedEntry(source), author, name: source }], { role });
}

beforeEach(() => {
  project.value = model.blankProject();
  undoable.value = [];
  for (const source of ["a1", "a2"]) add("Ann", source);
  add("Ben", "b1");
});

test("changes are undone one by one, back to the very same work", () => {
  edits.typeDraft(card("Ben").id, "typed");
  const before = project.value;
  edits.removeText(entry("a1"));
  edits.mergeCards(authors(), "Both");
  edits.questionCards(authors());
  edits.resetSettings();
  toast.value = null;
  for (let step = 0; step < 4; step++) undoLatest();
  assert.deepEqual(project.value, before);
});

test("Undo keeps what was typed, added, named and switched since", () => {
  edits.mergeCards(authors(), "Both");
  edits.setTextExcluded(entry("b1"), true);
  edits.typeDraft(card("Both").id, "typed");
  edits.changeCards([card("Both")], { name: "Anna" });
  add("Cy", "c1");
  undoLatest();
  assert.deepEqual(held(), { Anna: ["a1", "a2", "typed"], Ben: ["b1"], Cy: ["c1"] });
  assert.deepEqual(inUse("known"), ["a1", "a2", "typed", "c1"]);
});

test("Undo finds a pasted text that has been listed since", () => {
  edits.typeDraft(card("Ben").id, "typed");
  undoably("Left out.", edits.withOmissions(project.value, new Map([[entry("typed").key, QUOTATIONS]])));
  edits.fileDraft(card("Ben").id);
  edits.typeDraft(card("Ben").id, "more");
  undoLatest();
  assert.deepEqual([held().Ben, entry("typed").omissions], [["b1", "typed", "more"], []]);
});

test("a change in several steps is undone without the files that arrived between them", () => {
  const change = new Change();
  change.apply(edits.withEntries(project.value, new Set([entry("a1").key]), () => ({ source: "edited" })));
  add("Ann", "a3");
  change.apply(edits.withTextMoved(project.value, entry("edited"), card("Ben").id));
  change.offerUndo("Moved.");
  undoLatest();
  assert.deepEqual(held(), { Ann: ["a1", "a2", "a3"], Ben: ["b1"] });
});

test("a text that was removed and added again comes back once", () => {
  edits.removeText(entry("a1"));
  add("Ann", "a1");
  undoLatest();
  assert.deepEqual(held().Ann, ["a1", "a2"]);
});

test("a merge with a left-out card is in use, and what was left out stays so", () => {
  edits.changeCards([card("Ann")], { excluded: true });
  edits.mergeCards(authors(), "Both");
  assert.deepEqual([held(), inUse("known")], [{ Both: ["b1", "a1", "a2"] }, ["b1"]]);
});

test("a reference author does not feed a candidate of the same name", () => {
  add("Ben", "other", "comparison");
  assert.deepEqual([inUse("known"), inUse("comparison")], [["a1", "a2", "b1"], ["other"]]);
});

test("removing one nameless author does not rename another", () => {
  project.value = model.blankProject();
  edits.removeCards([card("Author 1")]);
  edits.addCard("known");
  assert.deepEqual(Object.keys(held()), ["Author 2", "Author 3"]);
});

test("a preset gives back the method that it displaced, and a reset can be undone", () => {
  model.changeSettings({ method: "markov", word_list: ["the of"] });
  edits.choosePreset("stylo");
  assert.equal(project.value.settings.method, "delta");
  edits.choosePreset(null);
  edits.resetSettings();
  model.changeSettings({ ngram: 2 });
  undoLatest();
  const { method, word_list, preset, ngram } = project.value.settings;
  assert.deepEqual([method, word_list, preset, ngram], ["markov", ["the of"], null, 2]);
});
