"""Who wrote which file, in the page."""

from playwright.sync_api import expect

from page.driving import command_line, drop, upload, verdicts
from page.inspecting import button, cards, serious_faults
from scribes import chat
from specimens import zipped

PICTURE = b"\x89PNG\r\n\x1a\n\0\0"


def expect_authors(app, *names):
    """In the table's rows, and on the cards."""
    expect(app.get_by_test_id("naming").locator("td:nth-child(2)")).to_have_text(names)
    on_cards = [field.input_value() for field in app.get_by_test_id("known-author").all()]
    assert sorted(filter(None, on_cards)) == sorted(set(names) - {"None found"})


def clear(app):
    for card in reversed(app.get_by_test_id("card").all()):
        card.locator(".card-head .close").press("Enter")
    expect(app.get_by_test_id("naming")).to_have_count(0)


def test_one_choice_corrects_every_row(app):
    upload(app, "known", {"essays.zip": zipped({"README.txt": "About", "Lee.txt": "One two", "Ray.txt": "Three"})})
    naming = app.get_by_test_id("naming")
    expect_authors(app, "None found", "None found")
    expect(naming).to_contain_text("No author was found for 2 texts")
    expect(app.get_by_test_id("skipped")).to_contain_text("README.txt")
    expect(app.get_by_test_id("supply")).to_contain_text(["Left out"])
    assert serious_faults(app) == []

    naming.get_by_label("Author from").select_option(label="The whole name: Lee")
    expect_authors(app, "Lee", "Ray")
    naming.get_by_label("Author from").select_option("folder:1")
    expect_authors(app, "essays", "essays")
    button(app, "Undo").click()
    expect_authors(app, "Lee", "Ray")
    expect(naming.get_by_label("Author from")).to_have_value("name")
    naming.get_by_label("Author from").select_option("folder:1")
    expect_authors(app, "essays", "essays")
    expect(app.get_by_test_id("text")).to_have_count(2)
    button(app, "They are right").click()
    expect(naming).to_have_count(0)

    clear(app)
    upload(app, "known", {"t.csv": "Who,A,B\nAnn,One two,x\nBen,Three four,y"})
    naming.get_by_label("Text column").select_option("A")
    expect_authors(app, "None found", "None found")
    naming.get_by_label("Author from").select_option(label="The column “Who”")
    expect_authors(app, "Ann", "Ben")


def test_files_on_a_blank_card_and_an_empty_folder(app, tmp_path):
    texts = {f"{author}_Essay.txt": f"Words by {author}.".encode() for author in ("Ann", "Bo", "Cy")}
    for name, data in (texts | dict.fromkeys(["a.png", "b.png", "c.png", "d.png"], PICTURE)).items():
        (tmp_path / name).write_bytes(data)
    with app.expect_file_chooser() as chooser:
        button(app, "Add files by Author 1").click()
    chooser.value.set_files(sorted(tmp_path.iterdir()))
    expect_authors(app, "Ann", "Bo", "Cy")

    (tmp_path / "empty").mkdir()
    drop(app, app.get_by_role("heading", name="Known authors"), tmp_path / "empty")
    expect(app.get_by_test_id("skipped")).to_contain_text("holds no files")


def test_one_account_of_a_chat_is_questioned_as_on_the_command_line(app, tmp_path):
    path = tmp_path / "chat.txt"
    path.write_text(chat({"Ann": "Ann", "Ben": "Ben", "Cy": "Cy", "owl": "Ben"}))
    app.get_by_test_id("known-author").first.fill("Ann")
    drop(app, app.get_by_test_id("known-text").first, path)
    expect_authors(app, *(name for name in ("Ann", "Ben", "Cy", "owl") for _ in range(4)))

    app.get_by_label("Account in question").select_option("owl")
    expect(app.locator(".questioned").get_by_test_id("text")).to_have_text(["owl1,200 words"])
    expect(app.get_by_test_id("card")).to_have_count(3)
    (answer,) = command_line("attribute", path, "--account", "owl")["results"]
    assert verdicts(app) == [answer["verdict"] or ""]
    expect(app.get_by_test_id("verdict")).to_contain_text(answer["headline"])


def test_a_pasted_chat_gives_its_senders_and_undo_gives_it_back(app):
    export, box = chat({"Ann": "Ann", "Ben": "Ben"}, words=100), app.get_by_test_id("known-text").first
    app.get_by_test_id("questioned-text").fill("We met at 18:12, as agreed.")
    box.fill(export)
    expect(app.get_by_test_id("toast")).to_contain_text("Read as a chat, with 2 senders")
    assert list(cards(app)) == ["Ann", "Ben"]
    expect(app.get_by_test_id("card").first.locator(".words")).to_have_text(["100 words"])
    expect(app.get_by_test_id("questioned-text")).to_have_value("We met at 18:12, as agreed.")
    button(app, "Undo").click()
    expect(box).to_have_value(export)
    expect(app.get_by_test_id("text")).to_have_count(0)
