"""Reading a game's options from plain data, and describing them for a settings dialog."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar

import msgspec

from cardnight.cards import quoted
from cardnight.games.protocol import Json, Preset, as_json

Options = TypeVar("Options", bound=msgspec.Struct)


def option(
    title: str,
    sentence: str,
    *,
    labels: Mapping[str, str] | None = None,
    when: Mapping[str, object] | None = None,
    needs: str | None = None,
    **limits: Any,
) -> msgspec.Meta:
    """An option's description.

    `labels` are its values in words, and also accepted for them. It matters only `when` other
    options have those values, which choosing it implies; or only if the one it `needs` is set.
    """
    extra = {"labels": labels, "when": when, "needs": needs}
    extra_schema = {key: value for key, value in extra.items() if value}
    return msgspec.Meta(title=title, description=sentence, extra_json_schema=extra_schema, **limits)


@cache
def describe_options(kind: type[msgspec.Struct]) -> Json:
    """Each option's JSON Schema, by name."""
    _, schemas = msgspec.json.schema_components([kind])
    return dict(json.loads(json.dumps(schemas[kind.__name__]["properties"])))


def spelled_out(options: msgspec.Struct) -> Json:
    return dict(as_json(options))


def house_rules(options: msgspec.Struct) -> Json:
    """The options that are not as usual."""
    return dict(msgspec.json.decode(encoded_house_rules(options)))


@lru_cache(maxsize=256)
def encoded_house_rules(options: msgspec.Struct) -> msgspec.Raw:
    usual = spelled_out(type(options)())
    unusual = {key: value for key, value in spelled_out(options).items() if value != usual[key]}
    return msgspec.Raw(msgspec.json.encode(unusual))


def read_options(kind: type[Options], presets: Mapping[str, Preset], rules: object) -> Options:
    """A preset, single options, or both. Raises ValueError that names the valid choices."""
    if rules is None:
        return kind()
    if not isinstance(rules, Mapping):
        raise ValueError('The rules must be a mapping, like {"preset": "name"}.')
    chosen: Json = {}
    if "preset" in rules:
        preset = rules["preset"]
        if not isinstance(preset, str) or preset not in presets:
            raise ValueError(f"There is no preset {quoted(preset)}: choose {', '.join(presets)}.")
        chosen |= presets[preset].options
    singles = {name: _read(kind, name, value) for name, value in rules.items() if name != "preset"}
    for name in singles:
        chosen |= describe_options(kind)[name].get("when", {})
    # A struct's own __post_init__ refuses contradictions.
    return kind(**chosen | singles)


def _read(kind: type[msgspec.Struct], name: str, value: object) -> object:
    schemas = describe_options(kind)
    if name not in schemas:
        choices = ", ".join(("preset", *schemas))
        raise ValueError(f"There is no option {quoted(name)}: choose from {choices}.")
    schema = schemas[name]
    if isinstance(value, str | int):
        typed = str(value).lower()
        labels = schema.get("labels", {}).items()
        value = next((key for key, label in labels if typed in (key.lower(), label.lower())), value)
    try:
        return msgspec.convert(value, _types(kind)[name])
    except (msgspec.ValidationError, UnicodeError):
        choices = _choices(schema)
        raise ValueError(
            f"The option {name} can't be {quoted(value)}. It takes {choices}."
        ) from None


@cache
def _types(kind: type[msgspec.Struct]) -> Json:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def _choices(schema: Json) -> str:
    if "enum" in schema:
        return f"one of {', '.join(schema['labels'])}" + ", or null" * (None in schema["enum"])
    if schema["type"] == "boolean":
        return "true or false"
    if schema["type"] == "array":
        return f"a list of {schema['minItems']}, each {_choices(schema['prefixItems'][0])}"
    return f"a whole number from {schema['minimum']} to {schema['maximum']}"
