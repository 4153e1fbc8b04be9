"""Adds what they would do to the options that a player may be asked to choose or confirm."""

from collections import Counter

from msgspec.structs import replace

from parlour.chess.core.position import Position
from parlour.chess.explain.consequences import consequences
from parlour.chess.formats.notation import find_action
from parlour.tables.chess.position_view import Option, Options


def with_consequences(position: Position, options: Options) -> Options:
    # Only a capture can share its square with another option, or set something off.
    captors = {option.piece for option in options.legal if option.type == "capture"}
    own = (each for each in options.legal if each.piece in captors and not each.needs_button)
    counts = Counter((option.piece, square) for option in own for square in option.squares)

    def completed(option: Option) -> Option:
        if option.piece not in captors or option.needs_button:
            return option
        is_rivalled = any(counts[option.piece, square] > 1 for square in option.squares)
        victims = (position.find(each.piece) for each in option.casualties if not each.survives)
        sets_off = any(piece and piece.form.hooks.acts_on_death for piece in victims)
        if not (is_rivalled or (sets_off and option.is_plain)):
            return option
        action = find_action(position, option.action)
        assert action is not None
        told = tuple(consequences(position, action))
        is_stunning = any(each.key == "consequence-stunned" for each in told)
        is_plain = option.is_plain and not (option.type == "capture" and is_stunning)
        return replace(option, consequences=told, is_plain=is_plain)

    return replace(options, legal=tuple(map(completed, options.legal))) if captors else options
