"""Jack Rabbits."""

from referee_cli.games.rabbits import deck, lines, moves, state, view
from referee_cli.ruleset import RuleSet

RULES = RuleSet(
    variants=tuple(deck.TRAINING),
    read_deck=deck.read_deck,
    start=state.start,
    verbs=lines.VERBS,
    moves=moves.MOVES,
    scores=lambda now: now.scores,
    view=view.view,
    hints=view.hints,
    vocabulary=lines.vocabulary,
    enter="end",
)
