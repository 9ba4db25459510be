"""What a challenge is to the player who sent it, and to the one who opens it."""

from contextlib import suppress

from msgspec.structs import replace

from tornaloco.players.links.envelope import BadLink
from tornaloco.players.links.runs import SentRun, pack_run
from tornaloco.protocol.answers import AnswersView, AnswerView
from tornaloco.rooms.lobby.options import was_relaxed
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.play.scoring import run_total_ms
from tornaloco.storage.base.packing import StoredGame
from tornaloco.storage.base.tables import Tables


def answers_to(tables: Tables, player: str) -> AnswersView:
    """Names and times are read from the games, so that an erased one is gone from here too."""
    views = []
    for answer in reversed(tables.tally(player).answers):
        if (theirs := tables.game(answer.game)) and (own := tables.game(answer.ghost_game)):
            times_ms = run_total_ms(theirs.record.rounds), run_total_ms(own.record.rounds)
            name = theirs.record.sides[0].players[0]
            views.append(AnswerView(answer.game, name, *times_ms, answer.at, answer.seen))
    return AnswersView(views)


def see_answers(tables: Tables, player: str) -> None:
    tally = tables.tally(player)
    if tally.answers:
        tally.answers = [replace(answer, seen=True) for answer in tally.answers]
        tables.put_tally(player, tally)


def stored_twin(tables: Tables, players: list[str], run: SentRun) -> StoredGame | None:
    """The run that a link was made from, if it is a best or a recent game of one of these players."""
    total_ms, packed = run_total_ms(run.record.rounds), pack_run(SentRun(run.record))
    for player in players:
        tally = tables.tally(player)
        for game_id in {it.game for it in tally.recent + tally.bests if it.game and it.total_ms == total_ms}:
            with suppress(BadLink):
                if (game := tables.game(game_id)) and pack_run(SentRun(game.record)) == packed:
                    return game
    return None


def time_on_same_cards(tables: Tables, player: str, run: GameRecord) -> int | None:
    """The first of a player's recent runs, or a best, with these cards at this pace."""
    tally = tables.tally(player)
    for played in sorted(tally.recent + tally.bests, key=lambda played: played.at):
        game = tables.game(played.game) if played.game and played.rules == run.rules else None
        if game and _course(game.record) == _course(run):
            return played.total_ms
    return None


def _course(run: GameRecord) -> object:
    return was_relaxed(run), [(played.card, played.spice) for played in run.rounds]
