"""The settings that a player changes in a draft, or a host in a lobby."""

import dataclasses

from msgspec.structs import replace

from parlour.chess import pricing
from parlour.chess.settings import BUDGET
from parlour.tables.chess import commands as do
from parlour.tables.chess.fair_terms import check_handicap
from parlour.tables.chess.scenario import Scenario


def configured(scenario: Scenario, command: do.Setting) -> Scenario:
    """Raises IllegalAction for a setting that doesn't exist or is out of range."""
    old = scenario.settings
    match command:
        case do.SetPack():
            new = dataclasses.replace(old, packs=_toggled(old.packs, command.pack, command.is_on))
        case do.SetBan():
            new = dataclasses.replace(old, bans=_toggled(old.bans, command.kind, command.is_banned))
        case do.SetNeutrals():
            new = dataclasses.replace(old, neutrals=command.is_on)
        case do.SetPower():
            new = dataclasses.replace(old, power=command.power)
        case do.SetPrices():
            is_same = command.prices == old.prices.name
            new = old if is_same else pricing.with_list(old, command.prices)
        case _:
            return _with_term(scenario, command).checked()
    return replace(scenario, settings=new).checked()


def shared_by_both(scenario: Scenario) -> object:
    """The settings that bear on the AI's army too."""
    settings = scenario.settings
    pieces = set(settings.packs), set(settings.bans), settings.neutrals, settings.power
    return pieces, settings.prices.name, settings.budgets, scenario.terms.draft


def _with_term(scenario: Scenario, command: do.Term) -> Scenario:
    terms, budgets = scenario.terms, scenario.settings.budgets
    match command:
        case do.SetClock():
            return replace(scenario, time_control=command.control)
        case do.SetDraftClock():
            terms = replace(terms, draft_seconds=command.seconds)
        case do.SetTakebacks():
            terms = replace(terms, takebacks=command.is_on)
        case do.SetDraftKind():
            terms = replace(terms, draft=command.kind)
            budgets = (BUDGET, BUDGET) if command.kind == "mirror" else budgets
        case do.SetBudgets():
            check_handicap(budgets := command.budgets)
            if terms.draft == "mirror" and budgets != (BUDGET, BUDGET):
                terms = replace(terms, draft="open")
    new = replace(scenario, terms=terms)
    settings = dataclasses.replace(new.settings, budgets=budgets, owners=new.owners)
    return replace(new, settings=settings)


def _toggled(names: tuple[str, ...], name: str, is_in: bool) -> tuple[str, ...]:
    others = tuple(each for each in names if each != name)
    return (*others, name) if is_in else others
