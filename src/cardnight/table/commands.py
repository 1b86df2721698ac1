"""What a client may send. docs/protocol.md describes each message."""

import re
from functools import reduce
from operator import or_
from typing import Annotated, Any, TypeAlias

import msgspec

from cardnight.table.refusal import Refusal
from cardnight.table.seating import USUAL_LEVEL

Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]
CommandId: TypeAlias = Annotated[str, msgspec.Meta(min_length=1, max_length=128)]
Hex256: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]
Device: TypeAlias = Annotated[str, msgspec.Meta(max_length=64)]
Address: TypeAlias = Annotated[
    str, msgspec.Meta(pattern=r"^http://([A-Za-z0-9.-]{1,253}|\[[0-9a-fA-F:]{2,45}\]):[0-9]{1,5}\Z")
]

DEEPEST_NESTING = 16


class _Message(msgspec.Struct, frozen=True, tag_field="type"):
    pass


class _Arrival(_Message, frozen=True, kw_only=True):
    #: A page's own name for itself, by which it votes when the host is lost.
    device: Device = ""
    #: Only to be quoted in a refusal.
    id: str | None = None


class Join(_Arrival, frozen=True, tag="join"):
    name: str | None = None
    token: str | None = None
    seq: Count | None = None
    queue: bool = False


class Watch(_Arrival, frozen=True, tag="watch"):
    seq: Count | None = None


class Reclaim(_Arrival, frozen=True, tag="reclaim"):
    seat: Count


Arrival: TypeAlias = Join | Watch | Reclaim


class Back(_Message, frozen=True, tag="back"):
    ballot: int


class Continue(_Message, frozen=True, tag="continue"):
    pass


Vote: TypeAlias = Back | Continue


class Command(_Message, frozen=True):
    """Sent by somebody who has joined, and stored before it is answered."""

    id: CommandId


class Start(Command, frozen=True, tag="start"):
    pass


class Move(Command, frozen=True, tag="move"):
    move_number: int
    move: str


class Hint(Command, frozen=True, tag="hint"):
    move_number: int


class Chat(Command, frozen=True, tag="chat"):
    text: str


class SetUp(Command, frozen=True, tag="set_up"):
    game: str | None = None
    seats: int | None = None
    rules: dict[str, Any] | None = None


class AddBot(Command, frozen=True, tag="add_bot"):
    seat: Count
    level: str = USUAL_LEVEL


class RemoveBot(Command, frozen=True, tag="remove_bot"):
    seat: Count


class SwapSeats(Command, frozen=True, tag="swap_seats"):
    seats: tuple[Count, Count]


class Adjust(Command, frozen=True, tag="adjust"):
    locked: bool | None = None
    wait: bool | None = None
    turn_seconds: int | None = None
    hints: bool | None = None


class Remove(Command, frozen=True, tag="remove"):
    person: int


class HandOver(Command, frozen=True, tag="hand_over"):
    person: int


class Claim(Command, frozen=True, tag="claim"):
    pass


class Leave(Command, frozen=True, tag="leave"):
    pass


class Pause(Command, frozen=True, tag="pause"):
    on: bool = True


class Abandon(Command, frozen=True, tag="abandon"):
    on: bool = True


class Proceed(Command, frozen=True, tag="proceed"):
    pass


class Queue(Command, frozen=True, tag="queue"):
    on: bool = True


class Ask(Command, frozen=True, tag="ask"):
    seat: Count


class Answer(Command, frozen=True, tag="answer"):
    person: int
    yes: bool


class Pledge(Command, frozen=True, tag="pledge"):
    hash: Hex256


class Reveal(Command, frozen=True, tag="reveal"):
    secret: Hex256


class Offer(Command, frozen=True, tag="offer_standby"):
    key_hash: Hex256
    address: Address
    version: str


class AllowStandby(Command, frozen=True, tag="allow_standby"):
    seat: Count
    on: bool = True


Message: TypeAlias = Arrival | Vote | Command

_KINDS: list[type[Message]] = [Join, Watch, Reclaim, Back, Continue, *Command.__subclasses__()]
_BY_TYPE = {kind.__struct_config__.tag: kind for kind in _KINDS}
_decode = msgspec.json.Decoder(reduce(or_, _KINDS)).decode

# An escaped backslash and a whole pair match first, so that the group is a lone surrogate.
_ESCAPES = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)


def _well_formed(frame: str) -> str:
    """A text box's length limit can cut an emoji in half, which would spoil the whole frame."""
    return _ESCAPES.sub(lambda escape: "\ufffd" if escape[1] else escape[0], frame)


def read_message(frame: str | bytes) -> Message:
    """Raises Refusal."""
    # Nearly every frame is sound and flat. The long way is for saying what is wrong.
    if isinstance(frame, str) and frame.count("{") + frame.count("[") <= DEEPEST_NESTING:
        try:
            message: Message = _decode(frame)
        except msgspec.DecodeError:
            pass
        else:
            return message
    fields = _read_fields(frame)
    check_nesting(fields)
    name = fields.get("type")
    if not isinstance(name, str) or name not in _BY_TYPE:
        known = ", ".join(map(str, _BY_TYPE))
        raise Refusal("unknown_type", f"A message's type must be one of: {known}.")
    try:
        return msgspec.convert(fields, _BY_TYPE[name])
    except msgspec.ValidationError as error:
        raise Refusal("bad_message", f"That {name} message is malformed: {error}.") from None


def id_in(frame: str | bytes) -> str | None:
    """So that a refusal can quote it."""
    try:
        command_id = _read_fields(frame).get("id")
    except Refusal:
        return None
    return command_id if isinstance(command_id, str) else None


def check_nesting(value: object, allowed: int = DEEPEST_NESTING) -> None:
    if isinstance(value, dict | list):
        if not allowed:
            raise Refusal("bad_message", f"A message may nest at most {DEEPEST_NESTING} deep.")
        for item in value.values() if isinstance(value, dict) else value:
            check_nesting(item, allowed - 1)


def _read_fields(frame: str | bytes) -> dict[str, Any]:
    try:
        fields = msgspec.json.decode(_well_formed(frame)) if isinstance(frame, str) else None
    except (msgspec.DecodeError, RecursionError):
        raise Refusal("bad_message", "That message is not valid JSON.") from None
    if not isinstance(fields, dict):
        raise Refusal("bad_message", "Each message must be one JSON object, in a text frame.")
    return fields
