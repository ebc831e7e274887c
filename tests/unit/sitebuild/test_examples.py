import json
from collections import Counter

import whowrote
from sitebuild.examples import add_examples


def test_the_federalist_example_does_not_give_the_answer_away():
    site = {}
    paths = add_examples(site)
    example = json.loads(site[paths["federalist"]])
    assert Counter(text["author"] for text in example["known"]) == {"Hamilton": 51, "Madison": 14, "Jay": 5}
    assert [int(text["title"][-2:]) for text in example["questioned"]] == [*range(49, 59), 62, 63]
    for text in example["known"] + example["questioned"]:
        assert not any(mark in text["source"] for mark in ("HAMILTON", "MADISON", "JAY", "\r", "THE FEDERALIST"))


def test_the_class_and_the_accounts_hold_no_text_twice():
    site = {}
    paths = add_examples(site)
    for name, writers in ("statesmen", 9), ("pen-name", 8):
        texts = [text for own in json.loads(site[paths[name]]).values() for text in own]
        assert len({text["author"] for text in texts}) == writers
        assert len({text["source"] for text in texts}) == len({text["name"] for text in texts}) == len(texts)
        assert not any("Gutenberg" in text["source"] for text in texts)


def test_the_bronte_example_asks_about_a_novel_that_is_not_among_the_known_ones():
    site = {}
    example = json.loads(site[add_examples(site)["brontes"]])
    assert [(text["author"], text["title"]) for text in example["known"]] == [
        ("Anne Brontë", "Tenant of Wildfell Hall, excerpts"),
        ("Charlotte Brontë", "Jane Eyre, excerpts"),
        ("Emily Brontë", "Wuthering Heights, excerpts"),
    ]
    assert [text["title"] for text in example["questioned"]] == [f"Agnes Grey, excerpt {n}" for n in range(1, 9)]
    assert not any("Miss Grey" in text["source"] for text in example["known"])


def test_the_pen_name_is_linked_to_its_owner_alone(examples):
    accounts = {}
    for text in examples["pen-name"]["accounts"]:
        accounts.setdefault(text["author"], []).append(text["source"])
    assert whowrote.link(accounts).groups == (("Madison", "Publius"),)
