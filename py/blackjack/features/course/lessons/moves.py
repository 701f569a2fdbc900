"""Lessons on the rest of basic strategy."""

from blackjack.features.course.lesson import Ask, Lesson, PlayHand, Right, Say, TryIt
from blackjack.rules import Move

SOFT = Lesson(
    "soft",
    "Soft hands",
    "An ace that counts 11 makes a hit safe",
    (
        Say(
            "A hand is soft while an ace in it counts 11. This is soft 17. No card can bust it, "
            "as the ace can drop to 1. Every other hand is hard.",
            hand="AH 6C",
        ),
        Ask(
            "You hit, and get a 9. What do you hold now?",
            ("Soft 16", Right("Hard 16"), "A bust"),
            "The ace must now count 1, so the hand is hard, and the next card could bust it.",
            hand="AH 6C 9D",
        ),
        PlayHand(
            "Never stand on soft 17 or less, as a hit cannot bust you. Stand on soft 19 or more.",
            "AS 8D 6H TC 3C",
            "Soft 17 became soft 20, at no risk.",
        ),
        PlayHand(
            "If a hit turns your hand hard, carry on as you would with any hard total.",
            "AD 9C 4S 8H 8S 6D",
            "Soft 15 became hard 13, which you hit against a strong card.",
        ),
        PlayHand(
            "Soft 18 is the tricky one. It looks good, but against a 9, 10 or ace it loses more "
            "than it wins. Hit against those.",
            "7H TS AC 9D 2C",
            "Standing on 18 would have lost to that 19.",
        ),
        PlayHand(
            "Against 2 to 8, though, soft 18 is too good to hit.",
            "AH 7S 7D KC",
        ),
        PlayHand(
            "Dealers have soft hands too. At many tables, like this one, the dealer hits soft "
            "17. Play your 19, and watch.",
            "TC 6H 9S AD 3H",
            "The dealer hit soft 17 and made 20. This rule helps the casino a little.",
        ),
    ),
    untaught=(Move.DOUBLE, Move.SPLIT, Move.SURRENDER),
    try_it=TryIt("Practise soft hands in the drill", "drill", "kind=soft"),
)

DOUBLE = Lesson(
    "double",
    "Doubling",
    "Bet more when you are ahead",
    (
        PlayHand(
            "On your first two cards you may double: bet as much again, and take exactly one "
            "more card. 11 is the best total for it, so double this one.",
            "6S 7H 5D TC KH",
            "You bet twice as much, and won twice as much. If the dealer hits soft 17, as at this "
            "table, double 11 against any card. At other tables, just hit 11 against an ace.",
        ),
        PlayHand(
            "Double 10 against 2 to 9. Against a 10 or an ace you are not far enough ahead, so "
            "just hit.",
            "6C KD 4H 8S 9D",
        ),
        PlayHand(
            "Double 9 only against 3 to 6.",
            "5S 4C 4D TH 3H 9S",
            "You were stuck with 12, but a weak up card often busts. That is why you doubled.",
        ),
        PlayHand(
            "Double soft hands too, against the weakest cards. Against a 5 or 6, double any soft "
            "total from 13 to 18.",
            "AC 5H 5S QD 4D 3C",
        ),
        PlayHand(
            "Double higher soft totals against more cards: soft 15 and 16 against 4 to 6, and "
            "soft 17 and 18 against 3 to 6.",
            "7S 3C AD 9H 2S 6C",
            "If the dealer hits soft 17, as at this table, also double soft 18 against a 2, and "
            "soft 19 against a 6. At other tables, stand on those.",
        ),
        PlayHand(
            "Soft 13 is too low to double against a 3, so hit. With three cards it is too late to "
            "double: then stand on soft 18, and hit anything lower.",
            "AS 3D 2H TC 5C 4S",
            "With two cards you would have doubled that soft 18. With three, you stand.",
        ),
        PlayHand(
            "Now with no help.",
            "7D 9C 3S JH 8H",
            "A double can lose, and it costs twice as much. Over many hands it still wins more.",
        ),
    ),
    untaught=(Move.SPLIT, Move.SURRENDER),
    try_it=TryIt("Practise doubling in the drill", "drill"),
)

SPLIT = Lesson(
    "split",
    "Splitting",
    "When two hands beat one",
    (
        PlayHand(
            "Two cards of one value are a pair. You may split it into two hands, with a bet on "
            "each. Split 8s, as 16 is the worst total. Then play each hand in turn.",
            "8S 7D 8H TC KD QS",
            "One bad 16 became two hands of 18.",
        ),
        PlayHand(
            "Always split aces too: each is a fine start. They get just one more card each.",
            "AH 9S AC 9D KS 8C",
            "21 after a split is not a Blackjack, so it wins the usual amount.",
        ),
        PlayHand(
            "Never split 10s, as 20 is already a winner. Never split 5s: play them as a total "
            "of 10.",
            "5D 6C 5H JS 9H 2D",
        ),
        PlayHand(
            "Split small pairs against weak cards: 2s, 3s and 7s against 2 to 7; 6s against 2 "
            "to 6; 4s against 5 or 6. After a split, you may still double.",
            "7C 5S 7H KH 4D 9S TD 8D",
            "The split gave you an 11 to double: three bets against a weak card.",
        ),
        PlayHand(
            "Split 9s against 2 to 9, except a 7. Against a 7, a 10 or an ace, stand.",
            "9H 7S 9C QD",
            "A 7 often ends on 17, which your 18 already beats.",
        ),
        PlayHand(
            "Now with no help.",
            "KC 6D QH TS 3S",
            "However weak the dealer looks, keep your 20.",
        ),
    ),
    untaught=(Move.SURRENDER,),
    try_it=TryIt("Practise pairs in the drill", "drill", "kind=pairs"),
)

SURRENDER = Lesson(
    "surrender",
    "Surrender and insurance",
    "When to give up, and why to refuse even money",
    (
        PlayHand(
            "Some tables let you surrender your first two cards: you give up, and lose only half "
            "your bet. Surrender hard 16 against a 9, 10 or ace.",
            "TS KH 6D 9C",
            "Playing on loses {sixteen_loses} of your bet on average. Surrender loses 50%.",
        ),
        PlayHand(
            "Surrender hard 15 too, against a 10. With less, play on. And once you have hit, it "
            "is too late to surrender.",
            "8H QC 6S 8D 2C 4H",
            "When you can't surrender 15 or 16 against a strong card, hit.",
        ),
        Say(
            "When the dealer shows an ace, you are offered insurance: a side bet, of half your "
            "bet, that the face-down card is worth 10. If it is, you win twice the side bet.",
            hand="KS QD",
            dealer="AC",
        ),
        PlayHand(
            "Insurance would be a fair bet if one card in three were worth 10. Fewer are, so on "
            "average it loses {insurance_loses} of what you put on it. Say no, whatever you hold.",
            "KS AC QD 7H",
        ),
        PlayHand(
            "With a Blackjack against an ace, you are offered even money. On a bet of 10, that is "
            "a sure 10 chips in place of 15 or a push. It is insurance by another name, so say no.",
            "AS AH KD 8C",
            "Saying no wins {no_even_money} chips on average, which beats a sure 10.",
        ),
        PlayHand(
            "If the dealer hits soft 17, as at this table, surrender three more hands against an "
            "ace: hard 15, hard 17 and a pair of 8s. First say no to insurance.",
            "TH AD 7C 9S",
            "You now know the best move for every hand. Together, these moves are called basic "
            "strategy, and a strategy chart lists them all.",
        ),
    ),
    try_it=TryIt("Practise every hand in the drill", "drill"),
)
