"""The most or the least that each figure may be, for each suite, corpus and group of questions."""

Floors = dict[str, float]
AT_LEAST = ("named_right",)


def _ranked(error: float, named: float | None = None) -> Floors:
    verdicts = {} if named is None else _verdicts(named, 10)
    return {"error": error, "calibration_error": 8, "sure_wrong": 10} | verdicts


def _verdicts(named: float, outsiders: float) -> Floors:
    return {"named_right": named, "outsiders_named": outsiders, "named_wrong": 5, "wrongly_excluded": 5}


def _ratios(cllr: float) -> Floors:
    return {"cllr": cllr, "others_supported": 4, "own_opposed": 4}


def _people(error: float, named: float = 0) -> Floors:
    return {"error": error, "calibration_error": 8, "named_right": named, "outsiders_named": 10}


def _treated(wrong: float, outsiders: float, error: float = 100, named: float = 0) -> Floors:
    return {"named_wrong": wrong, "outsiders_named": outsiders, "error": error, "named_right": named}


def _by_length(*errors: float) -> dict[str, Floors]:
    return {f"{words} words": _ranked(error) for words, error in zip((250, 1000, 2500), errors, strict=True)}


_UNGROUPED: dict[str, dict[str, Floors]] = {
    "check": {
        "essays": _ratios(0.92),
        "blogs": _ratios(0.55),
        "lists": _ratios(0.7),
        "news": _ratios(0.85),
        "speeches-de": _ratios(0.8),
        "essays-es": _ratios(0.9),
    },
    "check-subject": {"essays": _ratios(1.05)},
    "pair": {"essays": _ratios(1.0), "blogs": _ratios(0.7)},
    "check-reference": {
        "essays": _ratios(0.69),
        "blogs": _ratios(0.31),
        "lists": _ratios(0.43),
        "news": _ratios(0.5),
        "speeches-de": _ratios(0.42),
        "essays-es": _ratios(0.58),
    },
    "short": {"essays": _people(56), "blogs": _people(19, 20), "lists": _people(27), "tweets": _people(10, 40)},
    "crowd": {
        "essays": _people(61),
        "blogs": _people(11, 52),
        "lists": _people(29.5, 20),
        "news": _people(38, 22),
        "speeches-de": _people(29, 20),
        "essays-es": _people(43),
    },
    "pasted": {"novels-en": _ranked(30, 26), "novels-de": _ranked(17.5, 43)},
    "few": {"novels-en": _ranked(9, 60), "novels-de": _ranked(4, 73)},
    "open": {"novels-en": _ranked(6.5, 78), "novels-de": _ranked(4.5, 86)},
    "news-few": {"news": _ranked(6.5, 55)},
    "news": {"news": _ranked(25)},
    "fanfic": {"fanfic": _ranked(16, 45)},
    "one": {"novels-en": _verdicts(50, 8)},
    "news-one": {"news": _verdicts(20, 8)},
    "snippets": {"novels-en": _verdicts(0, 10)},
}

FLOORS: dict[tuple[str, str], dict[str, Floors]] = {
    (suite, corpus): {"all": floors} for suite, rows in _UNGROUPED.items() for corpus, floors in rows.items()
} | {
    ("wide", "novels-en"): _by_length(49.5, 19, 10.5),
    ("wide", "novels-de"): _by_length(26.5, 8, 3),
    ("source", "novels-en"): {
        "untouched": _treated(3, 12, 8, 60),
        "capitals": _treated(5, 15, 20, 30),
        "lower case": _treated(5, 15, 20, 30),
        "no punctuation": _treated(5, 15, 20, 25),
        "scanned": _treated(8, 15),
        "garbled": _treated(5, 15, 20, 30),
        "old spelling": _treated(8, 15),
    },
    ("lone", "news"): {group: {"outsiders_named": 12, "named_right": 15} for group in ("rivals", "reference")},
    ("lone", "essays"): {group: {"outsiders_named": 12} for group in ("rivals", "reference")},
}


def missed(found: dict[str, float | None], floors: Floors) -> list[str]:
    return [
        name
        for name, floor in floors.items()
        if ((found[name] or 0) < floor if name in AT_LEAST else (found[name] or 0) > floor)
    ]
