"""The true members of each family of keys that the source builds, such as f"kind-{key}"."""

import ast
from functools import cache
from typing import get_args

from parlour.chess.ai.drafting.ideas import IdeaKey
from parlour.chess.ai.values import name_of
from parlour.chess.core import effects
from parlour.chess.core.endings import Reason
from parlour.chess.core.hooks import hooks_of
from parlour.chess.pieces import PACKS, custom
from parlour.chess.pieces.powers import POWERS
from parlour.chess.settings import Settings, rulebook_for
from parlour.content.ladder import opponents
from parlour.content.lessons import all_lessons
from parlour.content.ready_armies import READY_ARMIES
from parlour.local.chess.achievements import ACHIEVEMENTS
from parlour.ludo.board import COLOURS
from parlour.tables.ludo.guide import GUIDE
from tools.client import ROOT

KINDS = [*rulebook_for(Settings()).kinds.values(), *POWERS.values()]
SHOOTER = custom.build(custom.Design(shots=True))
ABILITIES = [ability for kind in (*KINDS, SHOOTER) if (ability := hooks_of(kind).ability)]


@cache
def python_nodes(pattern="**/*"):
    paths = ROOT.glob(f"src/parlour/{pattern}.py")
    return [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]


# These are read from the source, since compiled functions have no signatures.
EFFECTS = {
    node.name: node.args
    for node in python_nodes("chess/core/effects") + python_nodes("chess/core/reactions")
    if isinstance(node, ast.FunctionDef)
}


@cache
def every_key():
    steps = [f"{key}-{n + 1}" for key, each in all_lessons().items() for n in range(each.length)]
    members = {
        "story-{}": given_as("how") - {""},
        # A linked death has a sentence of its own.
        "cause-{}": given_as("cause") - {effects.LINK},
        "ability-{}": [ability.key for ability in ABILITIES],
        "ability-{}-story": [ability.key for ability in ABILITIES if ability.is_announced],
        "ending-{} ending-{}-why": get_args(Reason),
        "power-{}": POWERS,
        "pack-{}": PACKS,
        "ready-{} ready-{}-idea": [key for codes in READY_ARMIES.values() for key in codes],
        "idea-{}": get_args(IdeaKey),
        "use-{} beat-{}": list(map(name_of, KINDS)),
        "achievement-{} achievement-{}-task": [each.key for each in ACHIEVEMENTS],
        "opponent-{} opponent-{}-line opponent-{}-beaten opponent-{}-advice": [
            opponent.key for opponent in opponents()
        ],
        "ladder-stage-{}": {opponent.stage for opponent in opponents()},
        "lesson-{} lesson-{}-done": steps,
        # A draft has no wrong try.
        "lesson-{}-retry": [step for step in steps if step != "first-1"],
        "ludo-colour-{}": COLOURS,
        "ludo-rule-{} ludo-effect-{}": GUIDE.rules,
        "ludo-preset-{} ludo-summary-of-{}": [preset.name for preset in GUIDE.presets],
        "ludo-bot-{} ludo-manner-{}": GUIDE.bots,
    }
    keys = {each.refusal for ability in ABILITIES for each in ability.requires}
    for families, names in members.items():
        keys |= {family.format(name) for family in families.split() for name in names}
    return keys.union(*map(keys_of, KINDS))


def keys_of(kind):
    texts = [kind.name, *kind.rule]
    if kind.zone:
        texts.append(kind.zone_label)
    if kind.counter:
        texts += kind.counter.label, kind.counter.note(1)
    cautions = {kind.caution} if kind.harms_neighbours or kind.friendly_fire else set()
    return {text.key for text in texts} | cautions


def attributes():
    """Each key, with an attribute that sentences take from it."""
    names = {(kind.name.key, form) for kind in KINDS for form in ("a", "lower", "plural")}
    return names | {(ability.name.key, "verb") for ability in ABILITIES if not ability.on_square}


def given_as(parameter):
    """Every string that the engine can give to an effect as that parameter."""
    values = (_value_for(parameter, node) for node in python_nodes("chess/**/*"))
    return {string for value in values if value for string in _strings_in(value)}


def _value_for(parameter, node):
    """What a call of an effect gives for it, or what a variable of its name is set to."""
    if isinstance(node, ast.Assign):
        return node.value if ast.unparse(node.targets[0]) == parameter else None
    called = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
    if called not in EFFECTS:
        return None
    names = [each.arg for each in EFFECTS[called].args if each.arg != "self"]
    defaults = dict(zip(reversed(names), reversed(EFFECTS[called].defaults), strict=False))
    given = dict(zip(names, node.args, strict=False))
    return (defaults | given | {each.arg: each.value for each in node.keywords}).get(parameter)


def _strings_in(expression):
    """Its literals, and the constants of `effects` that it names."""
    values = (
        getattr(effects, node.id, None) if isinstance(node, ast.Name) else vars(node).get("value")
        for node in ast.walk(expression)
    )
    return {value for value in values if isinstance(value, str)}
