"""Writes the page's types from the result dataclasses and the tasks' signatures, so the two sides cannot drift."""

import inspect
import json
import pkgutil
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from importlib import import_module
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from sitebuild.files import ROOT, write_atomically
from whowrote import results, settings
from whowrote.browser.pagetext import PageCorpus, PageText
from whowrote.browser.tasks import TASKS, VIEWS
from whowrote.ingest.unpacking import Unread
from whowrote.methods import METHODS
from whowrote.present import palette
from whowrote.present.needs import WORDS_NEEDED
from whowrote.text.corpus import Text

PLAIN: dict[Any, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Unread: "Blob",
    bytes: "Uint8Array<ArrayBuffer>",
}
STAND_INS: dict[Any, type] = {Text: PageText}


class Declarations:
    """TypeScript for Python annotations, declaring each dataclass when it is first met."""

    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.lines: list[str] = []

    def name(self, annotation: Any) -> str:
        annotation = STAND_INS.get(annotation, annotation)
        origin, arguments = get_origin(annotation), get_args(annotation)
        if annotation in PLAIN:
            return PLAIN[annotation]
        if isinstance(annotation, type) and is_dataclass(annotation):
            return self.interface(annotation)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(map(self.name, arguments))
        if origin is None:
            raise TypeError(f"{annotation} cannot pass between Python and the page")
        if issubclass(origin, Mapping):
            return f"Readonly<Record<string, {self.name(arguments[1])}>>"
        if origin is tuple and arguments[-1] is not ...:
            return f"readonly [{', '.join(map(self.name, arguments))}]"
        return f"ReadonlyArray<{self.name(arguments[0])}>"

    def interface(self, result: Any) -> str:
        name: str = result.__name__
        if name not in self.classes:
            self.classes[name] = result
            hints = get_type_hints(result)
            optional = {"comparison"} if result is PageCorpus else set()
            members = "".join(
                f"  readonly {field.name}{'?' * (field.name in optional)}: {self.name(hints[field.name])};\n"
                for field in fields(result)
            )
            self.lines.append(f"export interface {name} {{\n{members}}}")
        elif self.classes[name] is not result:
            raise TypeError(f"{result.__module__} and {self.classes[name].__module__} both define {name}")
        return name

    def task(self, target: str, view: str | None = None) -> str:
        function = pkgutil.resolve_name(target)
        hints = get_type_hints(function)
        members = [
            f"{name}{'?' * (parameter.default is not parameter.empty)}: {self.name(hints[name])}"
            for name, parameter in inspect.signature(function).parameters.items()
            if name not in ("study", "settings")
        ]
        if "study" in hints:
            members += ["corpus: PageCorpus", f"questioned?: ReadonlyArray<{self.name(Text)}>"]
        # Whatever takes texts takes the settings too, because they decide how the texts are cleaned up.
        needed = "settings" in hints or any("PageText" in member or "PageCorpus" in member for member in members)
        members.append(f"settings{'?' * (not needed)}: Partial<Settings>")
        result = self.name(hints["return"])
        if view:
            result += f" & {{ readonly view: {self.name(get_type_hints(pkgutil.resolve_name(view))['return'])} }}"
        return f"{{ request: {{ {'; '.join(members)} }}; result: {result} }}"


def _public_members() -> Iterator[tuple[str, Any]]:
    names = [module.name for module in pkgutil.iter_modules(results.__path__, "whowrote.results.")]
    members = {name: value for module in [*map(import_module, names), settings] for name, value in vars(module).items()}
    return ((name, value) for name, value in members.items() if not name.startswith("_"))


def write_types() -> None:
    declared = Declarations()
    declared.interface(PageCorpus)
    declared.interface(palette.Palette)
    for name, value in _public_members():
        if isinstance(value, type) and is_dataclass(value):
            declared.interface(value)
        elif get_origin(value) is Literal:
            declared.lines.append(f"export type {name} = {declared.name(value)};")
    tasks = "".join(f"  {name}: {declared.task(target, VIEWS.get(name))};\n" for name, target in TASKS.items())
    methods = [method.info for method in METHODS.values()]
    lines = [
        "// Generated by `npm run types` from py/whowrote. Do not edit.",
        *declared.lines,
        f"export interface Tasks {{\n{tasks}}}",
        f"export const DEFAULT_SETTINGS: Settings = {results.to_json(settings.Settings())};",
        f"export const SETTING_RANGES = {results.to_json(settings.RANGES)} as const;",
        f"export const LIGHT: Palette = {results.to_json(palette.LIGHT)};",
        f"export const DARK: Palette = {results.to_json(palette.DARK)};",
        f"export const WORDS_NEEDED = {results.to_json(WORDS_NEEDED)} as const;",
        f"export const METHODS: readonly MethodInfo[] = {results.to_json(methods)};\n",
    ]
    write_atomically(ROOT / "web/src/generated.ts", "\n".join(lines).encode())


if __name__ == "__main__":
    write_types()
