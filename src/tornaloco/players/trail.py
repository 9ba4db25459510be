"""How far a player has come on Pedro's trail."""

from collections.abc import Mapping

from tornaloco.protocol.answers import RivalView, TrailStage, TrailView
from tornaloco.rooms.modes.stages import STAGES
from tornaloco.storage.base.tables import Tables


def total_stars(stars: Mapping[str, int]) -> int:
    return sum(stars.get(stage.id, 0) for stage in STAGES)


def trail_of(tables: Tables, player: str) -> TrailView:
    """Every stage is open up to the one after the furthest star, so a stage added behind it stops nobody."""
    stars = tables.tally(player).stars
    reached = max((place + 1 for place, stage in enumerate(STAGES) if stars.get(stage.id)), default=0)
    stages = [
        TrailStage(
            id=stage.id,
            card=stage.cards[0] if stage.cards else None,
            spice=stage.spices[0] if stage.spices else None,
            rival=RivalView(stage.rival.name, stage.rival.avatar) if stage.rival else None,
            stars=stars.get(stage.id, 0),
            open=place <= reached,
        )
        for place, stage in enumerate(STAGES)
    ]
    return TrailView(stages, total_stars(stars))
