"""Everything that can happen at a table. Each gives a new state, or raises `Denied`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.rules import game as rules
from bot.rules.actions import Action, Refusal, Verb
from bot.rules.game import Deal, Game, Phase
from bot.tables.denial import Denial, Denied
from bot.tables.state import TableState
from bot.tables.view import Closing, Player, Stage

Change = Callable[[TableState], TableState]

TIMEOUTS_TO_AUTO = 2
MOST_IDLE_DEALS = 3


def _with_player(state: TableState, seat: int, **changes: Any) -> TableState:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))


def _seat(state: TableState, user_id: int) -> int:
    seat = state.seat_of(user_id)
    if seat is None:
        raise Denied(Denial.NOT_SEATED)
    return seat


def _game(state: TableState) -> Game:
    if state.game is None:
        raise Denied(Refusal.NOT_NOW)
    return state.game


def close(state: TableState, why: Closing) -> TableState:
    return replace(state, stage=Stage.CLOSED, closing=why, game=None)


def sit(state: TableState, *newcomers: Player) -> TableState:
    if any(player.user_id in state.people for player in newcomers):
        raise Denied(Denial.ALREADY_HERE)
    players = (*state.players, *newcomers)
    if len(players) > len(state.mode.seats):
        raise Denied(Denial.FULL)
    if len(players) < len(state.mode.seats):
        return replace(state, players=players)
    return replace(state, players=players, stage=Stage.READY, fillings=state.fillings + 1)


def add_computer(state: TableState, user_id: int, player: Player, seat: int) -> TableState:
    _seat(state, user_id)
    if seat != len(state.players):
        raise Denied(Denial.STALE)
    return sit(state, player)


def cancel(state: TableState, user_id: int) -> TableState:
    _seat(state, user_id)
    if state.stage is not Stage.LOBBY:
        raise Denied(Denial.STARTED)
    if user_id != state.people[0]:
        raise Denied(Denial.NOT_HOST)
    return close(state, Closing.CANCELLED)


def stand_up(state: TableState, user_id: int) -> TableState:
    """Give up a seat before any card is dealt."""
    _seat(state, user_id)
    if state.stage is Stage.PLAYING:
        raise Denied(Denial.STARTED)
    if state.people == (user_id,):
        return close(state, Closing.CANCELLED)
    staying = (player for player in state.players if player.user_id != user_id)
    players = tuple(replace(player, ready=player.user_id is None) for player in staying)
    return replace(state, players=players, stage=Stage.LOBBY, face_up=())


def leave(state: TableState, user_id: int) -> TableState:
    if state.stage is Stage.PLAYING:
        return _with_player(state, _seat(state, user_id), auto=True)
    return stand_up(state, user_id)


def set_auto(state: TableState, user_id: int, auto: bool) -> TableState:
    seat = _seat(state, user_id)
    if state.stage is not Stage.PLAYING or state.players[seat].auto == auto:
        raise Denied(Denial.STALE)
    return _with_player(state, seat, auto=auto, timeouts=0)


def ready(state: TableState, user_id: int, face_up: bool) -> TableState:
    seat = _seat(state, user_id)
    if state.stage is not Stage.READY:
        raise Denied(Denial.STALE)
    if state.players[seat].ready:
        raise Denied(Denial.ALREADY_READY)
    state = _with_player(state, seat, ready=True)
    if face_up:
        state = replace(state, face_up=(*state.face_up, seat))
    if all(player.ready for player in state.players):
        return replace(state, stage=Stage.PLAYING)
    return state


def begin_deal(state: TableState, game_id: int, deal: Deal) -> TableState:
    if state.stakes.moves_coins:
        for seat, coins in enumerate(deal.coins):
            state = _with_player(state, seat, coins=coins)
    state = replace(state, deal_number=state.deal_number + 1, idle_deals=state.idle_deals + 1)
    state = replace(state, game_id=game_id, game=rules.new_game(deal))
    for seat in state.face_up:
        state = apply(state, Action(seat, Verb.REVEAL))
    # The steps are there to offer the reveal; with none on offer they would only be a wait.
    return at_deal_step(state, len(state.mode.deal_steps) if deal.reveal_before_deal_only else 0)


def at_deal_step(state: TableState, step: int) -> TableState:
    game, steps = _game(state), state.mode.deal_steps
    if step < len(steps):
        return replace(state, deal_step=step, game=rules.deal_to(game, steps[step]))
    return replace(state, deal_step=step, game=rules.finish_dealing(game))


def apply(state: TableState, action: Action) -> TableState:
    game = rules.act(_game(state), action)
    if isinstance(game, Refusal):
        raise Denied(game)
    if game.phase is not Phase.REDEAL:
        return replace(
            state, game=game, stage=Stage.OVER if game.phase is Phase.OVER else state.stage
        )
    if state.idle_deals >= MOST_IDLE_DEALS:
        return close(state, Closing.IDLE)
    return replace(state, game=None)


def act(
    state: TableState, user_id: int, verb: Verb, ranks: str = "", decision: str | None = None
) -> TableState:
    """A person's own action. A control names the `decision` that it was drawn for."""
    seat = _seat(state, user_id)
    if decision not in (None, state.decision(seat, verb)):
        raise Denied(Denial.STALE)
    seen = len(_game(state).hands[seat]) if verb is Verb.REVEAL else 0
    if state.idle_deals or state.players[seat].auto or state.players[seat].timeouts:
        state = replace(_with_player(state, seat, auto=False, timeouts=0), idle_deals=0)
    return apply(state, Action(seat, verb, ranks, seen))


def time_up(state: TableState) -> TableState:
    if state.stage is Stage.LOBBY:
        return close(state, Closing.EXPIRED)
    if state.stage is Stage.READY:
        return replace(state, stage=Stage.PLAYING)
    game = _game(state)
    if game.phase is Phase.DEAL:
        return at_deal_step(state, state.deal_step + 1)
    for seat in game.deciding():
        if not state.plays_itself(seat):
            timeouts = state.players[seat].timeouts + 1
            state = _with_player(state, seat, timeouts=timeouts, auto=timeouts >= TIMEOUTS_TO_AUTO)
        state = apply(state, rules.timeout_action(game, seat))
    return state
