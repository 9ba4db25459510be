"""Names that are drawn for a player, and so are safe on a projector.

Every noun is masculine, so that each adjective agrees with it. None is an animal, which an avatar would
contradict, and no word is about a body or a people.
"""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from tornaloco.protocol.requests import Language


class _Words(NamedTuple):
    pattern: str
    adjectives: str
    nouns: str


_WORDS: dict[Language, _Words] = {
    "en": _Words(
        "{adjective} {noun}",
        "Brave Bright Bold Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly "
        "Kind Lively Lucky Magic Merry Mighty Nimble Noble Silver Sunny Swift Zippy",
        "Breeze Cactus Cloud Comet Compass Drum Ember Forest Glacier Island Kite Lantern "
        "Meteor Ocean Pebble Planet Puzzle River Robot Spark Star Thunder Volcano Wave",
    ),
    "es": _Words(
        "{noun} {adjective}",
        "Ágil Alegre Amable Astuto Audaz Brillante Cósmico Curioso Dorado Estelar Feliz Genial "
        "Intrépido Lunar Mágico Noble Plateado Risueño Sabio Sereno Solar Valiente Veloz Volador",
        "Astro Barco Bosque Cactus Castillo Cometa Eclipse Faro Glaciar Lucero Meteoro Océano "
        "Planeta Rayo Remolino Río Robot Sol Tambor Tren Trueno Velero Viento Volcán",
    ),
    "fr": _Words(
        "{noun} {adjective}",
        "Agile Argenté Astucieux Audacieux Brillant Calme Cosmique Curieux Doré Futé Génial Intrépide "
        "Joyeux Lunaire Magique Malin Noble Rapide Rieur Sage Serein Solaire Vaillant Volant",
        "Astre Bateau Cactus Château Cristal Éclair Flocon Galet Glacier Lampion Météore Nuage "
        "Océan Phare Robot Ruisseau Soleil Tambour Tonnerre Torrent Tourbillon Train Voilier Volcan",
    ),
    "de": _Words(
        "{adjective} {noun}",
        "Edler Eifriger Flinker Flotter Froher Goldener Heiterer Heller Kluger Kosmischer Kühner Lustiger "
        "Magischer Munterer Mutiger Netter Pfiffiger Sanfter Schlauer Schneller Silberner Sonniger Tapferer "
        "Weiser",
        "Bach Berg Blitz Donner Fluss Funke Gletscher Kaktus Kiesel Komet Kompass Kreisel "
        "Kristall Meteor Mond Ozean Planet Roboter Stern Vulkan Wald Wind Wirbel Zeppelin",
    ),
}

NAMES = {
    language: [
        pattern.format(adjective=adjective, noun=noun)
        for adjective in adjectives.split()
        for noun in nouns.split()
    ]
    for language, (pattern, adjectives, nouns) in _WORDS.items()
}


def draw_name(language: Language, rng: Random, taken: Collection[str] = ()) -> str:
    """There are far more than a room has seats."""
    while (name := rng.choice(NAMES[language])) in taken:
        pass
    return name


def is_drawn(name: str) -> bool:
    return any(name in names for names in NAMES.values())
