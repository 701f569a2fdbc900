"""Shared by the Lab's tests that need no browser."""

from blackjack.features.lab.actions import RunDraft

QUICK = "page=lab&decks=1&max-hands=2"  # rules that are quick to grade


def lab(tab):
    return tab.panels["lab"]


def run(tab, *actions):
    return lab(tab.do(*actions, RunDraft()).finish_jobs())
