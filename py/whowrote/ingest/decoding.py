"""Bytes to text."""

from whowrote.errors import WhowroteError


def decode(data: bytes, among: tuple[str, ...] | None = None) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) or 1, prefer_superset=True, include_encodings=among)
    if found["encoding"] is not None:
        return data.decode(found["encoding"], "replace")
    if (found["mime_type"] or "").startswith("image/"):
        raise WhowroteError("binary", "is an image, not text. Run OCR on it and add the result.")
    raise WhowroteError("binary", "is a binary file, not text. Save its text as .txt, .docx or .pdf and add that.")
