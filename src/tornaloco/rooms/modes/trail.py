"""One stage of Pedro's trail: a closed room for one player, and perhaps the rival who guards the way."""

from dataclasses import replace
from random import Random
from typing import ClassVar

from msgspec import structs

from tornaloco.bots.matching import YARDSTICK
from tornaloco.bots.paces import pace_for
from tornaloco.protocol import inputs
from tornaloco.protocol.views import ModeName, StageView, Stars
from tornaloco.rooms.base.finished import FinishedGame, Outcome
from tornaloco.rooms.base.pace import RELAXED_FACTOR, Pace
from tornaloco.rooms.lobby.options import RELAXED_LIMIT_S, Options
from tornaloco.rooms.lobby.pacing import follow_paces
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rooms.modes.party import Party
from tornaloco.rooms.modes.solo import check_alone
from tornaloco.rooms.modes.stages import STAGES_BY_ID, Stage
from tornaloco.rules.cards.lessons import lessons_for
from tornaloco.rules.cards.spices import PRINTED_SPICES
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.coach.coaching import coached_hands
from tornaloco.rules.play.box import print_card
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.record import SEED_BITS, GameRecord
from tornaloco.rules.play.scoring import champions
from tornaloco.rules.ruleset import Ruleset

_LIMIT_S = 90
_SPICED_CARDS = 2
"""A short deck might otherwise have none."""


class Trail(Party, frozen=True, tag="trail"):
    stage_id: str
    easier: bool = False
    """With help, and a rival who gives way. It earns one star at most."""

    name: ClassVar[ModeName] = "trail"
    has_lobby: ClassVar[bool] = False
    swaps_void_cards: ClassVar[bool] = False

    @property
    def stage(self) -> Stage:
        return STAGES_BY_ID[self.stage_id]

    def rules(self, asked: Ruleset) -> Ruleset:
        stage = self.stage
        if stage.rival:
            return stage.rules
        spices = tuple(spice for spice in PRINTED_SPICES if spice in stage.spices)
        return Ruleset(cards=len(stage.cards), spices=spices, penalty=False, scoring="time")

    def pace(self, usual: Pace) -> Pace:
        return replace(usual, turn_ms=usual.solo_turn_ms, result_ms=usual.result_ms / 2, bots_turn=False)

    def check(self, command: inputs.Input, seating: Seating) -> None:
        check_alone(command, seating)

    def welcome(self, seating: Seating, options: Options) -> None:
        (player,), rival = seating.seats.values(), self.stage.rival
        seating.claim_first_turn(player)
        if self.easier:
            seating.go_easy_on(player)
        if rival:
            seating.add_bot(rival.level, None, rival.name, rival.avatar)
        follow_paces(seating, options)
        options.choose_limit(max(options.limit_s, _LIMIT_S))

    def helps(self, seat: Seat) -> bool:
        """Also a small child whose pace nobody has set."""
        is_slow = seat.usual_ms is not None and pace_for(seat.usual_ms) == "little_kid"
        return super().helps(seat) or (not seat.bot and (self.stage.helped or is_slow))

    def goes_easy(self, seating: Seating) -> bool:
        return self.stage.kindly or super().goes_easy(seating)

    def deal(self, seed: int, sides: int, rules: Ruleset) -> Game:
        rng, stage = Random(seed), self.stage
        if stage.rival:
            game = Game.deal(seed, sides, rules)
            while rules.spicy and _spiced_cards(game) < _SPICED_CARDS:
                game = Game.deal(rng.getrandbits(SEED_BITS), sides, rules)
            return game
        *backs, last_back = (None, *(stage.spices or (None,) * len(stage.cards)))
        deck = [print_card(Tornado.parse(it), back, rng) for it, back in zip(stage.cards, backs, strict=True)]
        return Game.with_deck(seed, sides, rules, deck, [], last_back)

    def stage_view(self, game: Game, seating: Seating) -> StageView:
        if game.deck:
            return StageView(self.stage_id, self.easier, None)
        return StageView(self.stage_id, self.easier, self._stars(game.record(seating.recorded_sides())))

    def finished(self, game_id: str, record: GameRecord, outcomes: list[Outcome]) -> FinishedGame:
        stars = sum(structs.astuple(self._stars(record)))
        outcomes = [structs.replace(outcome, stars=stars) for outcome in outcomes]
        return FinishedGame(game_id, self.name, record, outcomes, stage=self.stage_id)

    def _stars(self, record: GameRecord) -> Stars:
        """The player is side 0. Alone they finish with more than half the cards, and else by not losing."""
        rounds, scores = record.rounds, record.rounds[-1].scores
        finished = 0 in champions(scores, ()) if self.stage.rival else 2 * scores[0] > len(rounds)
        if self.easier or not finished:
            return Stars(finished, clean=False, sharp=False)
        hands = coached_hands(rounds, 0)
        right = [(played, slap.ms, coaching) for played, slap, coaching in hands if not coaching.mistake]
        has_longer = record.sides[0].helped or rounds[0].limit_ms >= RELAXED_LIMIT_S * 1000
        yardstick = YARDSTICK.slowed(RELAXED_FACTOR if has_longer else 1)
        spare_ms = sum(
            yardstick.clean_ms(Tornado.parse(played.card), played.spice, coaching.par) - ms
            for played, ms, coaching in right
        )
        on_par = all(coaching.moves == coaching.par for _, _, coaching in right)
        return Stars(True, len(right) == len(hands if self.stage.rival else rounds), on_par or spare_ms >= 0)


def _spiced_cards(game: Game) -> int:
    pairs = zip(game.deck, game.deck[1:], strict=False)
    return sum(under.back in lessons_for(Tornado.parse(card.front), under.back) for card, under in pairs)
