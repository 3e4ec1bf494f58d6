"""The base of every failure that a user can cause or mend."""


class MwpError(Exception):
    """A failure with a stable `code` for programs and a `message` that names the cause for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
