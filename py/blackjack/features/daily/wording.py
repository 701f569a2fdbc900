"""What the page of today's hands says."""

from blackjack.features.daily.attempts import ONE_DAY
from blackjack.features.daily.hands import FIRST_YEAR, HANDS
from blackjack.features.daily.panel import DailyView, DayResult
from blackjack.formats.numbers import counted


def title(view: DailyView) -> str:
    names = {view.today: "Today's hands", view.today - ONE_DAY: "Yesterday's hands"}
    return names.get(view.day, "An earlier day's hands")


def score(view: DailyView) -> str:
    if not view.decisions:
        return "No decisions yet"
    return f"{view.right} of {counted(view.decisions, 'decision')} right"


def beside_the_table(view: DailyView) -> str:
    if view.result:
        return ""
    if view.hand < len(view.marks):
        if view.marks[view.hand]:
            return "You played that hand right, whatever the cards did."
        return "There was a better move. You will see it at the end."
    if view.day.year < FIRST_YEAR and not view.decisions:
        return f"Your device says that the year is {view.day.year}. Set its date for today's hands."
    if view.counts and view.day != view.today:
        return "Finish these to keep your streak. Today's hands come next."
    if view.decisions:
        return f"Hand {view.hand + 1} of {HANDS}. What is your move?"
    return f"Everyone gets the same {HANDS} hands. You score for right decisions, not for winning."


def about_streak(view: DailyView, result: DayResult) -> str:
    if not view.counts:
        return "These hands were played after their day, so they do not add to your streak."
    streak = f"Your streak is {counted(result.streak, 'day')}."
    return f"{streak} Come back tomorrow for new hands." if view.day == view.today else streak
