"""Lessons for someone who has never played."""

from blackjack.features.course.lesson import Ask, Lesson, PlayHand, Right, Say, TryIt
from blackjack.rules import Move

_LATER = (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)

CARDS = Lesson(
    "cards",
    "Cards and totals",
    "What the cards count, and how you win",
    (
        Say(
            "You play against the dealer. Whoever gets closer to 21, without going over, wins. "
            "Here your 9 and 10 make 19, which beats the dealer's 17.",
            hand="9H TC",
            dealer="8S 9D",
        ),
        Ask(
            "Number cards count their number. A jack, queen or king counts 10. Suits never "
            "matter. What is this hand worth?",
            ("7", Right("17"), "20"),
            "The king counts 10, and 10 + 7 is 17.",
            hand="KH 7S",
        ),
        Ask(
            "An ace counts 11, unless that would take you over 21. Then it counts 1. "
            "What is this hand worth?",
            ("9", "18", Right("19")),
            "There is room for the ace to count 11, and 11 + 8 is 19. A hand in which an ace "
            "counts 11 is called soft.",
            hand="AD 8C",
        ),
        Ask(
            "Now add a 5. What is the hand worth?",
            (Right("14"), "19", "24"),
            "As 11 the ace would make 24, so it counts 1, and 1 + 8 + 5 is 14. A hand with no ace "
            "that counts 11 is called hard.",
            hand="AD 8C 5H",
        ),
        PlayHand(
            "Time to play. You get two cards, and so does the dealer, who keeps one face down. "
            "You have 20. Press Stand to keep it.",
            "KS 9H QD TC",
            "20 beats 19. A win pays as much as you bet.",
        ),
        PlayHand(
            "This time you have only 8. Press Hit to take another card. Once you have 17 or "
            "more, stand.",
            "5H 8S 3C JD QH",
            "You both have 18. A tie is called a push, and you get your bet back.",
        ),
        Say(
            "An ace with a card worth 10, as your first two cards, is a Blackjack. It beats any "
            "other 21, and pays 3 to 2: you win 15 chips for each 10 that you bet.",
            hand="AS JH",
        ),
    ),
    untaught=_LATER,
    quotes_rules=False,
)

HIT_OR_STAND = Lesson(
    "hit-or-stand",
    "Hit or stand",
    "When to take a card, and the dealer's rule",
    (
        Say(
            "Going over 21 is a bust. You play first, and if you bust you lose at once, whatever "
            "the dealer would have drawn. That is the casino's whole advantage.",
            hand="TS 6H 9C",
        ),
        PlayHand(
            "With 11 or less, no card can bust you, so never stand. With 17 or more and no ace, "
            "most cards would bust you, so stand. Try it.",
            "4D 9S 3H 8C 2S KH",
            "You hit while it was safe, and stood on 19.",
        ),
        PlayHand(
            "The dealer has no choices: hit on 16 or less, and stand on 17 or more. The one "
            "exception, a 17 with an ace that counts 11, comes later. Play your 18, then watch.",
            "TH 5C 8D JS 9H",
            "The dealer had to hit 15, and bust. Every player still in the round wins.",
        ),
        Ask(
            "You stood on 13. The dealer has 16, and is already ahead. What does the dealer do?",
            (Right("Hits"), "Stands"),
            "The dealer must hit on 16 or less, whatever you hold.",
            hand="9C 4H",
            dealer="TD 6S",
        ),
        PlayHand(
            "Your 17 does not look good against the dealer's king. But how many cards would help "
            "you, and how many would bust you? Make your move.",
            "9S KD 8H QC",
            "You lost, but you played it right, since a hit loses more often. A right move can "
            "still lose a hand.",
        ),
        PlayHand(
            "One more, with no help.",
            "2C 7D 6S TH 3D 9C",
            "That leaves the awkward totals, 12 to 16. The next lesson is about them.",
        ),
    ),
    untaught=_LATER,
    quotes_rules=False,
)

UP_CARD = Lesson(
    "up-card",
    "The dealer's up card",
    "The awkward totals, 12 to 16",
    (
        Say(
            "With 12 to 16, a hit may bust you, but standing wins only if the dealer busts. "
            "So look at the dealer's face-up card: the up card.",
            hand="TS 5H",
            dealer="6D",
        ),
        PlayHand(
            "Up cards from 2 to 6 are weak: a dealer with a 6 busts {six_busts} of the time. "
            "Against those, stand, and let the dealer take the risk.",
            "TS 6D 5H KC 8S",
            "You won with 15, by not busting.",
        ),
        PlayHand(
            "Up cards from 7 to ace are strong: a dealer with a 7 busts only {seven_busts} of the "
            "time. Against those, hit until you have 17 or more.",
            "9D 7C 4S QH 2H 4C",
            "Standing on 13 or 15 would have lost to that 17.",
        ),
        PlayHand(
            "Is an 8 weak or strong? Decide, and make your move.",
            "JC 8H 6D TS 9S",
            "Hitting was right, even though you bust. 16 usually loses either way, but against "
            "an 8 it loses less often if you hit.",
        ),
        PlayHand(
            "A total of 12 is the one exception. Only a card worth 10 can bust it, so hit 12 "
            "against a 2 or a 3. Against 4 to 6, stand as usual.",
            "TD 2S 2H 9C 3C 4H KS",
            "You hit 12, and then stood on 15, since a 2 is still a weak card.",
        ),
        PlayHand(
            "Now with no help.",
            "8C 4D 4H QS JH",
            "So: stand on 13 to 16 against 2 to 6, and on 12 against 4 to 6. Otherwise hit.",
        ),
    ),
    untaught=_LATER,
    quotes_rules=False,
    try_it=TryIt("Practise hard hands in the drill", "drill", "kind=hard"),
)
