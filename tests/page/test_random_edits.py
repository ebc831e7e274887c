"""Random edits in the page leave the same texts, roles and answer as they do in a plain model."""

import copy
import csv
import io
import json
import random
import zipfile
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

import whowrote
from page.driving import upload
from page.inspecting import button, downloaded, open_project
from scribes import prose

WRITERS = ["Ann", "Ben", "Cy"]
PARTS = {"candidate": "known", "comparison": "comparison"}


@dataclass
class Card:
    name: str
    role: str = "known"
    texts: list = field(default_factory=list)
    draft: str = ""

    def everything(self):
        return [*self.texts, *filter(None, [self.draft])]


class Desk:
    """Makes each edit in the page and in the model, where a text is its words and the switches are sets."""

    def __init__(self, page, seed):
        self.page, self.random, self.made = page, random.Random(seed), 0
        self.cards, self.questioned, self.texts_out, self.cards_out = {}, [], set(), set()
        self.history, self.quoting, self.cut = [], {}, set()

    def new_text(self, writer):
        """Its words with a quotation in them, and without."""
        self.made += 1
        start, end = (" ".join(prose(writer, 150, self.made * 2 + half).split()) for half in (0, 1))
        text = f"{start} “Number {self.made} said these few words.” {end}"
        self.quoting[text] = f"{start}   {end}"
        return text

    def pick(self, having=lambda card: True):
        """A card's identity, the card, and the page's element for it."""
        found = [(place, key) for place, key in enumerate(self.cards) if having(self.cards[key])]
        if not found:
            raise LookupError
        place, key = self.random.choice(found)
        return key, self.cards[key], self.page.get_by_test_id("card").nth(place)

    def pick_text(self):
        _, card, element = self.pick(lambda card: card.texts)
        place = self.random.randrange(min(len(card.texts), 4))
        return card, card.texts[place], element.get_by_test_id("text").nth(place)

    def undoably(self, change):
        before = copy.deepcopy((self.cards, self.questioned, self.texts_out, self.cut))
        change()
        self.history.append((before, copy.deepcopy((self.cards, self.questioned, self.texts_out, self.cut))))

    def add(self, writer=None):
        writer = writer or self.random.choice(WRITERS)
        same = [key for key, card in self.cards.items() if (card.name, card.role) == (writer, "known")]
        if len(same) > 1 or (writer in WRITERS and not same and len(self.cards) >= 4):
            raise LookupError
        text = self.new_text(writer)
        upload(self.page, "known", {f"{writer}_Work {self.made}.txt": text})
        self.cards.setdefault(same[0] if same else self.made, Card(writer)).texts.append(text)

    def paste(self):
        _, card, element = self.pick()
        if card.draft:
            button(element, "Add another text").click()
        card.texts, card.draft = card.everything(), self.new_text(self.random.choice(WRITERS))
        element.get_by_test_id("known-text").fill(card.draft)

    def rename(self):
        _, card, element = self.pick()
        self.made += 1
        card.name = f"Writer {self.made}"
        element.get_by_test_id("known-author").fill(card.name)

    def move(self):
        card, text, row = self.pick_text()
        places = [*(one.texts for one in self.cards.values()), self.questioned]
        to = self.random.choice([place for place, texts in enumerate(places) if texts is not card.texts])
        row.locator(".link").click()
        self.page.get_by_label("Belongs to").select_option(index=to)
        button(self.page, "Done").click()
        expect(self.page.get_by_role("dialog", include_hidden=True)).to_have_count(0)
        self.undoably(lambda: (card.texts.remove(text), places[to].append(text)))

    def remove(self):
        card, text, row = self.pick_text()
        row.locator(".close").click()
        self.undoably(lambda: card.texts.remove(text))

    def merge(self):
        if len(self.cards) < 3:
            raise LookupError
        places = sorted(self.random.sample(range(len(self.cards)), 2))
        for place in places:
            self.page.get_by_test_id("card").nth(place).get_by_label("Select").check()
        self.made += 1
        self.page.get_by_label("New name").fill(f"Merged {self.made}")
        button(self.page, "Merge").click()
        keys = [list(self.cards)[place] for place in places]
        if self.cards_out.issuperset(keys):
            heir, other = keys
        else:
            heir, other = sorted(keys, key=lambda key: (key in self.cards_out, self.cards[key].role != "known"))

        def change():
            texts = self.cards.pop(other).everything()
            self.cards[heir].texts += texts
            self.cards[heir].name = f"Merged {self.made}"
            if other in self.cards_out and heir not in self.cards_out:
                self.texts_out.update(texts)

        self.undoably(change)

    def switch_text(self):
        _, text, row = self.pick_text()
        row.get_by_role("checkbox").click()
        self.texts_out ^= {text}

    def switch_card(self):
        key, card, element = self.pick()
        part = self.random.choice([*PARTS, "excluded"])
        element.get_by_label("Part played by").select_option(part)
        card.role = PARTS.get(part, card.role)
        self.cards_out = self.cards_out | {key} if part == "excluded" else self.cards_out - {key}

    def leave_out_quotations(self):
        in_use = {text for _, _, text, *switches in self.expected() if not any(switches[:2])}
        if in_use <= self.cut:
            raise LookupError
        self.page.wait_for_timeout(1000)  # for the search that follows the last edit
        button(self.page.locator("[data-testid=aside][data-kind=quotations]"), "Leave them out").click()
        expect(self.page.get_by_test_id("aside")).to_have_count(0)
        self.undoably(lambda: self.cut.update(in_use))

    def undo(self):
        if not self.history:
            raise LookupError
        button(self.page, "Undo").click()
        (cards, questioned, texts_out, cut), (cards_after, questioned_after, texts_out_after, cut_after) = (
            self.history.pop()
        )
        handled = {text for side in (cards, cards_after) for card in side.values() for text in card.texts}
        for key, card in cards.items():
            if now := self.cards.get(key):
                name = card.name if now.name == cards_after[key].name else now.name
                cards[key] = Card(name, now.role, card.texts + [t for t in now.texts if t not in handled], now.draft)
        self.cards = cards | {key: card for key, card in self.cards.items() if key not in cards}
        self.questioned = questioned + [text for text in self.questioned if text not in questioned_after]
        self.texts_out -= texts_out_after - texts_out
        self.cut -= cut_after - cut

    def reload(self):
        self.page.wait_for_timeout(400)
        self.page.reload()
        expect(self.page.get_by_test_id("card")).to_have_count(len(self.cards))
        self.history = []

    def save_and_open(self):
        open_project(self.page, self.saved())
        self.cards = {k: Card(c.name, c.role, c.everything()) for k, c in self.cards.items() if c.everything()}
        self.history = []

    def saved(self):
        return downloaded(self.page.get_by_test_id("save-project"))

    def expected(self):
        places = [(c.role, c.name, c.everything(), key in self.cards_out) for key, c in self.cards.items()]
        return [
            (role, name, text, text in self.texts_out, is_out, text in self.cut)
            for role, name, texts, is_out in [*places, ("questioned", "", self.questioned, False)]
            for text in texts
        ]

    def found(self):
        archive = zipfile.ZipFile(io.BytesIO(self.saved()))
        return [
            (
                entry["role"],
                "" if entry["role"] == "questioned" else entry["author"],
                archive.read(entry["file"]).decode(),
                *(bool(entry[switch]) for switch in ("excluded", "author_excluded", "omissions")),
            )
            for entry in json.loads(archive.read("whowrote.json"))["texts"]
        ]


EDITS = {
    Desk.add: 3,
    Desk.paste: 4,
    Desk.rename: 2,
    Desk.move: 3,
    Desk.remove: 2,
    Desk.merge: 2,
    Desk.switch_text: 2,
    Desk.switch_card: 2,
    Desk.leave_out_quotations: 1,
    Desk.undo: 6,
    Desk.reload: 1,
    Desk.save_and_open: 1,
}


def scores(table):
    rows = csv.DictReader(table.lstrip("\ufeff").lower().splitlines())
    return {(row["outcome"], row["candidate"]): float(row["score"]) for row in rows if row["text"] == "letter.txt"}


@pytest.mark.parametrize("seed", [1, 2])
def test_random_edits(app, seed):
    desk = Desk(app, seed)
    for writer in WRITERS:
        desk.add(writer)
    plan = [edit for edit, times in EDITS.items() for _ in range(times)]
    desk.random.shuffle(plan)
    for edit in plan:
        try:
            edit(desk)
        except LookupError:  # there is nothing to make this edit on
            continue
        assert sorted(desk.found()) == sorted(desk.expected()), edit.__name__

    for number, card in enumerate(desk.cards.values()):
        card.name = f"Last name {number}"  # namesakes would be objected to
        app.get_by_test_id("known-author").nth(number).fill(card.name)
    desk.save_and_open()
    for writer in "Dee", "Eve":
        desk.add(writer)
    by_role = {"known": {}, "comparison": {}, "questioned": {}}
    for role, name, text, is_out, author_is_out, is_cut in desk.expected():
        if not (is_out or author_is_out):
            by_role[role].setdefault(name, []).append(desk.quoting[text] if is_cut else text)
    asked = {"letter.txt": prose("Ben", 400, 999)}
    study = whowrote.load(by_role["known"], asked, reference=by_role["comparison"] or None)
    upload(app, "questioned", asked)
    app.get_by_test_id("attribute").click()
    in_page = scores(downloaded(app.get_by_test_id("csv")).decode())
    assert len(in_page) == len(by_role["known"])
    assert in_page == pytest.approx(scores(whowrote.attribution_csv(whowrote.attribute(study))), rel=1e-5)
