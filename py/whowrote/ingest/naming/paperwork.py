"""Files that come with texts and are nobody's work: read-me files, a course's lists, a chat's attachments."""

import re
from collections import Counter
from collections.abc import Sequence

from whowrote.ingest.naming import courses
from whowrote.ingest.naming.folders import Parts, shared_folders
from whowrote.ingest.unpacking import File, is_archive
from whowrote.results.attribution import Finding

_READ_ME = re.compile(r"(?i)(?:read[ _-]?me|licen[cs]e|copying|citation)(?:\.\w{1,8})?")
_CHAT = re.compile(r"(?i)_chat\.txt|.*whatsapp.*\.txt|(?:result|users|\d{4}-\d\d-\d\d)\.json|messages\d*\.html")
_EXPORT_FOLDER = re.compile(r"(?i).*whatsapp.*|(?:chat|data)export_.*")
# Files that an export has at its top, whatever the folder is called.
_EXPORT_SIGNS = ({"_chat.txt"}, {"users.json", "channels.json"}, {"messages.html", "css"}, {"export_results.html"})


def without_paperwork(files: Sequence[File]) -> tuple[list[File], list[Finding]]:
    paths = [file.parts for file in files]
    downloads, exports, top = courses.downloads_among(paths), _exports(paths), shared_folders(paths)
    kept, findings = [], []
    attached: Counter[Parts] = Counter()
    for file in files:
        path = file.parts
        export = next((path[:depth] for depth in range(1, len(path)) if path[:depth] in exports), None)
        is_at_top = len(path) == top + 1 or (len(path) > 1 and is_archive(path[-2]))
        if export and not _CHAT.fullmatch(path[-1]) and not _is_renamed_chat(path, export):
            attached[export] += 1
        elif len(files) > 1 and is_at_top and _READ_ME.fullmatch(path[-1]):
            message = f"{file.path} was left out, as it describes the files. Rename it if it is somebody's work."
            findings.append(Finding("read-me", message))
        elif not courses.is_paperwork(path, downloads):
            kept.append(file)
    for export, count in attached.items():
        files_were = "file was" if count == 1 else "files were"
        findings.append(
            Finding("attachments", f"{'/'.join(export)} was read as a chat: {count:,} other {files_were} left out.")
        )
    return kept, findings


def _is_renamed_chat(path: Parts, export: Parts) -> bool:
    """The app makes a zip. A folder about WhatsApp may be the user's own, with chats under any name."""
    return path[-1].lower().endswith(".txt") and "whatsapp" in export[-1].lower() and not is_archive(export[-1])


def _exports(paths: Sequence[Parts]) -> set[Parts]:
    """The folders and zips that a chat app made."""
    every = {path[:depth] for path in paths for depth in (len(path), len(path) - 1)}
    return {
        folder
        for path in paths
        if (folder := path[:-1]) and (_CHAT.fullmatch(path[-1]) or path[-1] == "export_results.html")
        if _EXPORT_FOLDER.fullmatch(folder[-1])
        or any(all((*folder, name) in every for name in signs) for signs in _EXPORT_SIGNS)
    }
