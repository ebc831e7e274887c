import threading

import pytest

from whowrote import parallel, progress


@pytest.fixture(autouse=True)
def three_threads(monkeypatch):
    monkeypatch.setattr(parallel, "THREADS", 3)


@pytest.mark.parametrize(("entries", "is_shared"), [(10, False), (10**9, True)])
def test_values_and_progress_come_in_order_whoever_does_the_work(entries, is_shared):
    steps = []
    with progress.listening(lambda *step: steps.append(step)):
        found = list(parallel.mapped(lambda n: (n * n, threading.get_ident()), range(20), entries, "Squaring"))
    assert [square for square, _ in found] == [n * n for n in range(20)]
    assert all((thread != threading.get_ident()) == is_shared for _, thread in found)
    assert steps == [("Squaring", done, 20) for done in range(21)]


def test_small_items_share_a_batch_and_large_ones_go_alone():
    batches = parallel.in_batches(lambda batch: ["".join(batch)] * len(batch), "abcdef", [1, 1, 10**9, 0, 1, 10**9])
    assert batches == ["ab", "ab", "c", "de", "de", "f"]


def test_an_error_reaches_the_caller_and_ends_the_work():
    begun = []

    def reciprocal(number):
        begun.append(number)
        return 1 / number

    with pytest.raises(ZeroDivisionError):
        list(parallel.mapped(reciprocal, range(1000), 10**9))
    assert len(begun) < 20
