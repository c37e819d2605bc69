"""Rules for the phrases of a question. Importing a module adds its rules."""

from poker_desk.reading.phrases import common  # noqa: F401
