"""Plain crossings, of which a test replaces one part."""

from cluework.solver.limits import Deadline
from tests.nlp.support import read

DROVER = {
    "cast": "A drover must take a stoat, a pigeon and a sack of peas across a river.",
    "boat": "The boat holds the drover and one item.",
    "danger": "If left alone, the stoat will eat the pigeon and the pigeon will eat the peas.",
    "more": "",
}
MONKS = {
    "cast": "Three monks and three trolls must cross a river.",
    "boat": "The boat holds two.",
    "danger": "The trolls may never outnumber the monks on either bank.",
    "more": "",
}
COUPLES = {
    "cast": "Three married couples must cross a lake.",
    "boat": "The boat seats two.",
    "danger": "No wife may be with another man unless her husband is there.",
}
HIKERS = {
    "cast": "Four hikers must cross a bridge with one torch.",
    "boat": "The bridge bears two people.",
    "times": "Ida takes 1 minute, Max 2 minutes, Ned 5 minutes and Zoe 9 minutes.",
    "more": "",
}


def puzzle(frame, **parts):
    return read(" ".join((frame | parts).values()) + " How can it be done?")


def task(frame, **parts):
    found = puzzle(frame, **parts)
    assert (found.kind, found.unread) == ("crossing", ())
    return found.task


def cost(frame, **parts):
    plan = task(frame, **parts).solve(Deadline())
    return plan and plan.cost


def rules(frame, **parts):
    crossing = task(frame, **parts).crossing
    bans = {frozenset(map(str, vars(ban).values())) for ban in crossing.bans}
    return crossing.travellers, crossing.loads, bans, crossing.most_cost


def declined(frame, **parts):
    """The passages that are unread, each with a word of its own named."""
    unread = puzzle(frame, **parts).unread
    assert all(one.word in one.passage.text and f'"{one.word}"' in one.reason for one in unread)
    return [one.passage.text for one in unread]
