"""How files say who wrote them: the user's choice, and the guess that stands in for it."""

from dataclasses import dataclass

from whowrote.results.attribution import Finding


@dataclass(frozen=True)
class Layout:
    """Whatever is None is guessed.

    `author_from` is "name" (a file's whole name), "name:2", "name:1-2" or "name:last" (parts of it), or "folder:1" (the
    folder that holds the file; 2 is the one above). `author_column` may join columns, as in "First+Last".
    `pool` says whether the short messages of tables and mailboxes are joined into works.
    """

    author_from: str | None = None
    author_column: str | None = None
    text_column: str | None = None
    title_column: str | None = None
    time_column: str | None = None
    pool: bool | None = None


@dataclass(frozen=True)
class AuthorChoice:
    """A value for `Layout.author_from`, and an author that it would give."""

    author_from: str
    label: str
    example: str


@dataclass(frozen=True)
class Guess:
    """What was assumed about a batch of files, and what could be chosen instead.

    `assumed` concerns the authors, and `notes` the texts. `senders` are the people in chats.
    """

    assumed: tuple[Finding, ...] = ()
    notes: tuple[Finding, ...] = ()
    choices: tuple[AuthorChoice, ...] = ()
    columns: tuple[str, ...] = ()
    senders: tuple[str, ...] = ()
    can_pool: bool = False
    is_pooled: bool = False
