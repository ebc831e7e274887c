"""Each export below holds the same talk, among whatever else its app writes."""

import json

import pytest

from specimens import zipped
from whowrote.ingest import read_files

TALK = {"Ann Lee": "are you coming ok: see you there", "Bo Ray": "Yes & no, it's late."}
ASK, ANSWER, LAST = "are you coming", TALK["Bo Ray"], "ok: see you\nthere"


def read(files):
    reading = read_files((name, data.encode() if isinstance(data, str) else data) for name, data in files.items())
    return {d.author: " ".join(d.text.split()) for d in reading.documents}, [f.code for f in reading.skipped]


@pytest.mark.parametrize(
    "stamp",
    [
        "13/03/2026, 18:12 - ",
        "3/13/26, 6:12\u202fPM - ",
        "13.03.26, 18:12 - ",
        "13.03.26,\xa018:12\xa0-\xa0",
        "13/3/2026, 6:12\xa0p.\xa0m. - ",
        "13.03.26 à 18:12 - ",
        "13-03-2026 18:12 - ",
        "13.3.2026 klo 18.12 - ",
        "2026-03-13, 18 h 12 - ",
        "2026/3/13 下午6:12 - ",
        "2026. 3. 13. 오후 6:12 - ",
        "13.03.26 г., 18:12 ч. - ",
        "١٣\u200f/٣\u200f/٢٠٢٦، ٦:١٢ م - ",
        "[13/03/2026, 18:12:01] ",
        "\u200e[3/13/26, 6:12:01\u202fPM] ",
        "[2026/3/13 晚上6:12:01] ",
        "13.03.26, 18:12:01: ",
        "[6:12 pm, 13/03/2026] ",
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_whatsapp_in_any_locale(stamp, end):
    lines = ["Messages are encrypted.", f"Ann Lee: {ASK}", f"Bo Ray: {ANSWER}", f"Ann Lee: {LAST}", "Cy left"]
    chat = "".join(f"{stamp}{line}\n" for line in lines).replace("\n", end)
    assert read({"talk.txt": chat}) == (TALK, [])
    assert read_files([("talk.txt", chat.encode())]).documents[0].title.startswith("2026-03-13")


@pytest.mark.parametrize(
    ("stamp", "line", "kept"),
    [
        *(
            ("13/03/2026, 18:12 - ", line, kept)
            for line, kept in {
                "Ann: <Medien ausgeschlossen>": "",
                "Ann: IMG-20260313-WA0001.jpg (archivo adjunto)\nlook": "look",
                "Ann: look <This message was edited>": "look",
                "Ann: Diese Nachricht wurde gelöscht.": "",
                "Ann: null": "",
                "Ann: location: https://maps.google.com/?q=1,2": "",
                "Ann: POLL:\nWhen?\nOPTION: Now (1 vote)\nOPTION: Later (0 votes)": "",
                'Ann changed the group name from "a" to "b: c"': "",
                "Ann: look\n[12/03, 09:00] Bo: not mine": "look",
                "Ann: > not mine\n@\u2068Bo Ray\u2069 look https://example.org/a": "look",
                "Ann: I <3 this (a lot), don`t you`": "I <3 this (a lot), don't you'",
            }.items()
        ),
        *(
            ("[13/03/2026, 18:12:01] ", line, kept)
            for line, kept in {
                "Harbour club: \u200eCy hat die Gruppe erstellt.": "",
                "Ann: look \u200eBild weggelassen": "look",
                "Ann: a.pdf • \u200e3 pages \u200edocument omitted": "",
                "Ann: \u200e<attached: 00000001-PHOTO.jpg>": "",
                "~\u202fAnn: look": "look",
            }.items()
        ),
    ],
)
def test_whatsapps_own_words_are_left_out(stamp, line, kept):
    assert read({"a.txt": f"{stamp}Ann: One\n{stamp}{line}\n"}) == ({"Ann": f"One {kept}".strip()}, [])


def test_a_diary_is_no_chat():
    diary = "".join(f"0{day}/03/2026, 18:00 - Walked to the pier.\n" for day in range(1, 5))
    assert list(read({"a.txt": diary + "05/03/2026, 18:00 - Weather: fine"})[0]) == [None]


def test_a_chats_attachments_are_nobodys_work():
    chat = f"[13/03/2026, 18:12:01] Ann Lee: {ASK} ok: see you there\n[13/03/2026, 18:13:01] Bo Ray: {ANSWER}"
    export = zipped({"_chat.txt": chat, "001-notes.txt": "Sent on.", "002-PHOTO.jpg": b"\xff\xd8\xff"})
    assert read({"Bo.zip": export}) == (TALK, ["attachments"])


def telegram(name, text, **more):
    return {"type": "message", "date": "2026-03-13T18:12:01", "from": name, "from_id": name[0], "text": text} | more


TELEGRAM = {
    "name": "Harbour",
    "messages": [
        {"type": "service", "date": "2026-03-13T18:00:00", "actor": "Cy", "text": ""},
        telegram("Ann Lee", ["are ", {"type": "bold", "text": "you"}, " coming ", {"type": "link", "text": "a.org"}]),
        telegram("Bo Ray", [{"type": "blockquote", "text": "No"}, ANSWER]),
        telegram("Bo Ray", "No", forwarded_from="Cy"),
        telegram("Ann Lee", LAST),
    ],
}
TELEGRAM_PAGE = """<!DOCTYPE html><div class="page_header"><div class="text bold">No</div></div>
<div class="message service"><div class="body details">No</div></div>
<div class="message default clearfix"><div class="initials">A</div><div class="body">
 <div class="pull_right date details" title="13.03.2026 18:12:01 UTC+01:00">18:12</div>
 <div class="from_name">\nAnn Lee <span class="details">via @no</span></div>
 <div class="text">are you coming</div></div></div>
<div class="message default clearfix joined"><div class="forwarded body"><div class="from_name">Cy</div>
 <div class="text">No</div></div></div>
<div class="message default clearfix joined"><div class="text">ok: see you<br>there</div></div>
<div class="message default clearfix"><div class="from_name">Bo Ray</div><div class="reply_to details">No</div>
 <div class="text"><blockquote>No</blockquote>Yes &amp; no, it&apos;s late.</div></div>"""


def discord(name, content, kind="Default", **author):
    author |= {"id": name[0], "name": name}
    return {"type": kind, "timestamp": "2026-03-13T18:12:01+00:00", "content": content, "author": author}


DISCORD = {
    "guild": {},
    "channel": {},
    "messages": [
        discord("Ann Lee", f"@Bo Ray {ASK}") | {"mentions": [{"name": "bo", "nickname": "Bo Ray"}]},
        discord("Cy", "Joined the server.", "GuildMemberJoin"),
        discord("Helper", "No", isBot=True),
        discord("Bo Ray", f"> No\n{ANSWER}\n```\nNo\n```", "Reply"),
        discord("Ann Lee", LAST),
    ],
}
DISCORD_PAGE = """<!DOCTYPE html><div class=preamble>No</div>
<div class=chatlog__message><span class=chatlog__author data-user-id=1>Ann Lee</span>
 <span class=chatlog__timestamp><a>No</a></span><div class="chatlog__content chatlog__markdown">
 <span>are you coming</span><span class=chatlog__edited-timestamp>(edited)</span></div></div>
<div class=chatlog__message><div class=chatlog__content><span>ok: see you there</span></div></div>
<div class=chatlog__message><span class=chatlog__author data-user-id=3>Helper</span>
 <span class=chatlog__author-tag>BOT</span><div class=chatlog__content>No</div></div>
<div class=chatlog__message><div class=chatlog__reply><div class=chatlog__reply-content>No</div></div>
 <span class=chatlog__author data-user-id=2>Bo Ray</span>
 <div class=chatlog__content>Yes &amp; no, it's late.</div></div>"""
DISCORD_TEXT = (
    f"{'=' * 62}\nGuild: No\nChannel: no\n{'=' * 62}\n\n"
    f"[3/13/2026 6:12 PM] Ann Lee (pinned)\n{ASK}\n\n{{Reactions}}\nno\n\n"
    f"[3/13/2026 6:13 PM] Cy\nJoined the server.\n\n\n[3/13/2026 6:13 PM] Bo Ray\n{ANSWER}\n\n\n"
    f"[3/13/2026 6:14 PM] Ann Lee\n{LAST}\n\n\n{'=' * 62}\nExported 4 message(s)\n{'=' * 62}\n"
)
DISCORD_TABLE = (
    f'AuthorID,Author,Date,Content,Attachments,Reactions\n1,Ann Lee,2026-03-13T18:14:00,"{LAST}",,\n'
    f'1,Ann Lee,2026-03-13T18:12:00,{ASK},,\n2,Bo Ray,2026-03-13T18:13:00,"<@1> {ANSWER}",,\n'
    "2,Bo Ray,2026-03-13T18:15:00,Pinned a message.,,"
)


@pytest.mark.parametrize(
    ("name", "export"),
    [
        ("result.json", json.dumps(TELEGRAM, indent=1)),
        ("account.json", json.dumps({"about": "No", "chats": {"about": "No", "list": [TELEGRAM]}})),
        ("messages.html", TELEGRAM_PAGE),
        ("discord.json", json.dumps(DISCORD)),
        ("discord.html", DISCORD_PAGE),
        ("discord.txt", DISCORD_TEXT),
        ("padded.txt", DISCORD_TEXT.replace("\n", " \r\n")),
        ("discord.csv", DISCORD_TABLE),
    ],
    ids=lambda value: value if len(value) < 15 else "",
)
def test_telegram_and_discord(name, export):
    assert read({name: export}) == (TALK, [])


def test_slack_names_its_senders_in_another_file_and_its_channels_are_no_authors():
    def sent(user, text, second, **more):
        return {"type": "message", "user": user, "text": text, "ts": f"177342552{second}.000100"} | more

    people = {"U1": "Ann Lee", "U2": "Bo Ray"}
    files = {
        "users.json": [{"id": key, "name": key, "profile": {"real_name": name}} for key, name in people.items()],
        "channels.json": [{"id": "C1", "name": "general"}],
        "boats/2026-03-13.json": [sent("U1", LAST, 5, subtype="thread_broadcast")],
        "general/2026-03-13.json": [
            sent("U2", "<@U2> has joined the channel", 0, subtype="channel_join"),
            sent("U1", "<@U2> are you <https://example.org|coming> <https://example.org>", 1),
            sent("U2", "&gt; No\nYes &amp; no, it's late.", 2),
            sent("U3", "No", 3, bot_id="B1"),
        ],
    }
    assert read({"a.zip": zipped({name: json.dumps(value) for name, value in files.items()})}) == (
        TALK,
        ["attachments"],
    )


def test_an_account_keeps_one_name_and_namesakes_stay_apart():
    sent = [telegram(name, "Hi", from_id=key) for key, name in ["1A", "1A", "1B", "2C", "3C"]]
    assert read({"a.json": json.dumps({"messages": sent})})[0] == {"A": "Hi Hi Hi", "C (2)": "Hi", "C (3)": "Hi"}


def test_a_chat_without_words_says_so():
    assert read({"a.txt": "13/03/2026, 18:12 - Ann: <Media omitted>\n" * 2}) == ({}, ["empty"])


POSTS = [
    {"user": {"screen_name": "Ann"}, "full_text": "One &amp; two https://t.co/a \ud83d", "quoted": {"text": "No"}},
    {"user": {"screen_name": "Bo"}, "full_text": "&gt; No\n\nThree", "likes": 3},
]


@pytest.mark.parametrize(
    "content", ["\n\n".join(map(json.dumps, POSTS)), json.dumps(POSTS, indent=1), json.dumps({"data": POSTS, "n": 2})]
)
def test_json_records(content):
    assert read({"posts.jsonl": content}) == ({"Ann": "One & two", "Bo": "Three"}, [])


@pytest.mark.parametrize(
    ("content", "words"), [('{"text": "a b"}\n{"text": ', "line 2"), ("[1, 2]", "no records"), ('{"a": 1}', "“a”")]
)
def test_other_json_is_refused_with_its_cause(content, words):
    assert words in read_files([("a.json", content.encode())]).skipped[0].message
