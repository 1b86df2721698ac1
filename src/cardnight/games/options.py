"""Reading a game's options from plain data, and describing them for a settings dialog."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from cardnight.cards import quoted
from cardnight.games.protocol import Json

Options = TypeVar("Options", bound=msgspec.Struct)


def describe_options(kind: type[msgspec.Struct]) -> Json:
    """Each option's JSON Schema, by name."""
    _, schemas = msgspec.json.schema_components([kind])
    return dict(schemas[kind.__name__]["properties"])


def read_options(kind: type[Options], presets: Mapping[str, Json], rules: object) -> Options:
    """A preset, single options, or both. Raises ValueError that names the valid choices."""
    if rules is None:
        return kind()
    if not isinstance(rules, Mapping):
        raise ValueError('The rules must be a mapping, like {"preset": "name"}.')
    chosen: dict[str, Any] = dict(rules)
    if "preset" in chosen:
        preset = chosen.pop("preset")
        if not isinstance(preset, str) or preset not in presets:
            raise ValueError(f"There is no preset {quoted(preset)}: choose {', '.join(presets)}.")
        chosen = presets[preset] | chosen
    for name, value in chosen.items():
        _check(kind, name, value)
    return msgspec.convert(chosen, kind)


def _check(kind: type[msgspec.Struct], name: str, value: object) -> None:
    if name not in kind.__struct_fields__:
        choices = ", ".join(("preset", *kind.__struct_fields__))
        raise ValueError(f"There is no option {quoted(name)}: choose from {choices}.")
    try:
        msgspec.convert({name: value}, kind)
    except msgspec.ValidationError:
        meaning = describe_options(kind)[name]["description"]
        raise ValueError(f"The option {name} can't be {quoted(value)}. {meaning}") from None
