"""A challenge: the cards of a finished run, raced beside its ghost."""

from tornaloco.protocol.views import GhostView
from tornaloco.rules.coach.coaching import layout_after
from tornaloco.rules.play.box import BoxCard, shuffled_box
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.record import GameRecord


def deal_challenge(seed: int, run: GameRecord) -> Game:
    deck = [BoxCard(played.card, played.back, played.angle, played.clockwise) for played in run.rounds]
    fronts = {card.front for card in deck}
    spare = [card for card in shuffled_box(seed, run.rules, run.cards) if card.front not in fronts]
    return Game.with_deck(seed, 1, run.rules, deck, spare, run.last_back)


def ghost_view(run: GameRecord, game: Game) -> GhostView | None:
    """The ghost on the card in play. It sits out a card that replaced a void one."""
    index = len(game.rounds)
    played = run.rounds[index]
    if played.card != game.deck[0].front:
        return None
    return GhostView(
        start=layout_after(run.rounds[:index], 0).text,
        moves=[(move.ms, move.layout) for move in played.moves],
        slap_ms=played.slaps[0].ms if played.slaps else None,
        correct=played.winner is not None,
    )
