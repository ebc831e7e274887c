import json
from collections import Counter

from sitebuild.examples import add_examples


def test_the_federalist_example_does_not_give_the_answer_away():
    site = {}
    paths = add_examples(site)
    example = json.loads(site[paths["federalist"]])
    assert Counter(text["author"] for text in example["known"]) == {"Hamilton": 51, "Madison": 14, "Jay": 5}
    assert [int(text["title"][-2:]) for text in example["questioned"]] == [*range(49, 59), 62, 63]
    for text in example["known"] + example["questioned"]:
        assert not any(mark in text["source"] for mark in ("HAMILTON", "MADISON", "JAY", "\r", "THE FEDERALIST"))
