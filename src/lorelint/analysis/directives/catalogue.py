"""The subjects that `subjects.toml` describes."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Setting:
    """Something with one value at a time. All the words here are tags of the lexicon."""

    name: str
    values: Sequence[str] = ()
    """The choices; a single one is a switch, on or off."""
    range: Sequence[int] = ()
    """The least and the most that a numeric value can be."""
    beside: Sequence[str] = ()
    """A number counts only next to one of these."""
    needs: Sequence[Sequence[str]] = ()
    """One word of each group must be in the sentence, or in what introduces it."""
    cue: Sequence[str] = ()
    """Text without one of these is passed over. By default they are the values."""
    unless: Sequence[str] = ()
    implies: Sequence[str] = ()
    """Languages that the setting is about anyway."""
    tolerates: Sequence[str] = ()
    """Other words that do not narrow it."""
    nearby: bool = False
    """A heading is too far away to supply what it needs."""
    any_name: bool = False
    """Any word in a code span is a value too."""
    exact: bool = False
    """Every other word of the clause narrows it."""
    style: bool = False
    """It is set for each programming language."""


@dataclass(frozen=True)
class Product:
    """Something that has versions."""

    name: str
    spelled: str
    digits: int
    packages: Sequence[str]
    language: str = "javascript"


@dataclass(frozen=True)
class Catalogue:
    words: dict[str, dict[str, list[str]]]
    languages: dict[str, list[str]]
    settings: dict[str, Setting]
    products: dict[str, Product]
    """By subject, which is also the tag of the product's name."""
    commands: dict[str, str]


@cache
def catalogue() -> Catalogue:
    data = tomllib.loads(Path(__file__).with_name("subjects.toml").read_text(encoding="utf-8"))
    return Catalogue(
        data["words"],
        data["languages"],
        {name: Setting(name, **keys) for name, keys in data["settings"].items()},
        {f"{name} version": Product(name, **keys) for name, keys in data["versions"].items()},
        data["commands"],
    )
