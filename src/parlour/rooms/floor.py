"""Who may do what in a room, and when: seats, the host's powers, and the way between games."""

from collections.abc import Sequence

from parlour.errors import IllegalAction
from parlour.tables.online import commands as do
from parlour.tables.online.game import Game, Sitter
from parlour.tables.online.party import Party, bot_name
from parlour.tables.online.saved import Member
from parlour.tables.online.view import Seat


class Floor:
    """A command that raises IllegalAction has changed nothing."""

    def __init__(self, party: Party, game: Game) -> None:
        self.party = party
        self.game = game
        self.is_new_round = False
        """Set when a game starts or is put away, for whoever saves the step to clear."""

    @property
    def host(self) -> Member | None:
        """The first to have joined, of those who aren't gone. So a host who returns is host.

        An unfinished game is its players', so while there is one the host is one of them.
        """
        players = self.party.players if self.game.phase == "playing" else []
        return min(players or self.party.members, key=lambda member: member.is_gone, default=None)

    def welcome_back(self, member: Member, now: int) -> None:
        """After a break that every player took, the wait for the others starts again."""
        players = self.party.players
        if self.game.phase == "playing" and member in players and all(p.is_gone for p in players):
            for player in players:
                self.party.amend(player.id, away_since=now, is_gone=False)
        self.party.amend(member.id, away_since=None, is_gone=False)

    def handle(self, member: Member, command: object, now: int) -> Sequence[object]:
        match command:
            case do.Rename():
                self.party.rename(member, command.name)
            case do.Sit():
                self._sit(member, self._changeable(self.party.seat_called(command.colour)))
            case do.Stand():
                self._vacate(self._changeable(self._own_seat(member)))
            case do.FillSeat():
                self._fill(member, command)
            case do.Start():
                self._refuse_unless_host_in_lobby(member, "start the game")
                self._start(now)
            case do.Rematch():
                self._ask_for_rematch(member)
            case do.Adjourn():
                self._adjourn(member)
            case _ if isinstance(command, self.game.schema.setting):
                self._refuse_unless_host_in_lobby(member, "change the settings")
                self.game.configure(command)
            case _:
                return self.game.play(self._own_seat(member).colour, command, now)
        return ()

    def follow_up(self, now: int) -> None:
        """Ends every step: tells the game who sits where, and starts a rematch that is due."""
        if (sitters := self.sitters()) != self.game.sitters:
            self.game.seat(sitters)
        # Where a bot can stand in, nobody waits for a player who has gone.
        needed = {p.id for p in self.party.players if not (p.is_gone and self.game.has_bots)}
        if needed and needed <= set(self.party.company.rematch):
            self._start(now)
            self.game.seat(self.sitters())
        self.game.follow_up(now)

    def sitters(self) -> tuple[Sitter, ...]:
        sitters = []
        for seat in self.party.seats:
            if one := self.party.find(seat.member):
                sitters.append(Sitter(seat.colour, one.name, None, one.away_since, one.is_gone))
            elif seat.bot:
                sitters.append(Sitter(seat.colour, bot_name(seat.colour), seat.bot))
        return tuple(sitters)

    # Seats

    def _own_seat(self, member: Member) -> Seat:
        if (seat := self.party.seat_of(member)) is None:
            raise IllegalAction("You are watching. Only a player can do that.")
        return seat

    def _changeable(self, seat: Seat) -> Seat:
        if self.game.phase != "lobby" and not self.game.has_bots:
            raise IllegalAction("Seats can change only in the lobby.")
        if self.game.phase != "lobby" and seat.member is None and seat.bot is None:
            raise IllegalAction(f"{seat.colour.title()} isn’t in this game.")
        return seat

    def _sit(self, member: Member, seat: Seat) -> None:
        if seat.member == member.id:
            return
        if holder := self.party.find(seat.member):
            raise IllegalAction(f"{holder.name} has that seat.")
        if old := self.party.seat_of(member):
            if self.game.phase == "playing":
                raise IllegalAction("You have a seat in this game already.")
            self._vacate(old)
        elif self._is_on_a_break():
            raise IllegalAction("Every player is away. You can take a seat once one is back.")
        self.party.put(seat.colour, member.id, None)

    def _is_on_a_break(self) -> bool:
        absences = [player.away_since for player in self.party.players]
        return self.game.phase == "playing" and bool(absences) and None not in absences

    def _vacate(self, seat: Seat) -> None:
        """During a game a bot takes over."""
        is_lobby = self.game.phase == "lobby"
        self.party.put(seat.colour, None, None if is_lobby else "classic")
        self.party.set_rematch(set(self.party.company.rematch) - {seat.member})
        if is_lobby:
            self.game.vacate(seat.colour)

    def _fill(self, member: Member, command: do.FillSeat) -> None:
        self._refuse_unless_host(member, "change another’s seat")
        seat = self._changeable(self.party.seat_called(command.colour))
        if command.bot and not self.game.has_bots:
            raise IllegalAction("This game has no bots online.")
        self._vacate(seat)
        if command.bot:
            self.party.put(seat.colour, None, command.bot)

    # Between games

    def _start(self, now: int) -> None:
        if obstacle := self.game.obstacle():
            raise IllegalAction(obstacle)
        is_rematch = self.game.phase == "over"
        self.game.start(now)
        if is_rematch and self.game.swaps_seats:
            self.party.swap_seats()
        self._next_round()

    def _ask_for_rematch(self, member: Member) -> None:
        self._own_seat(member)
        if self.game.phase != "over":
            raise IllegalAction("A rematch can follow only a finished game.")
        self.party.set_rematch({*self.party.company.rematch, member.id})

    def _adjourn(self, member: Member) -> None:
        self._refuse_unless_host(member, "go back to the lobby")
        if self.game.phase == "lobby":
            raise IllegalAction("Everyone is in the lobby already.")
        if self.game.is_binding:
            raise IllegalAction("The game must be played out, resigned or drawn first.")
        self.game.adjourn()
        self._next_round()

    def _next_round(self) -> None:
        self.party.set_rematch(())
        self.is_new_round = True

    def _refuse_unless_host(self, member: Member, deed: str) -> None:
        host = self.host
        if host is not None and host.id != member.id:
            raise IllegalAction(f"Only the host, {host.name}, can {deed}.")

    def _refuse_unless_host_in_lobby(self, member: Member, deed: str) -> None:
        self._refuse_unless_host(member, deed)
        if self.game.phase != "lobby":
            raise IllegalAction(f"You can {deed} only in the lobby.")
