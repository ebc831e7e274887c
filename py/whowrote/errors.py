"""The one error that whowrote raises on purpose."""


class WhowroteError(ValueError):
    """A refusal. Its message is one line that names the text, the cause and the remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
