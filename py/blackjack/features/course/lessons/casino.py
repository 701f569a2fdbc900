"""Lessons for the visit itself, and the test."""

from blackjack.features.course.lesson import Ask, Lesson, PlayHand, Right, Say, TryIt
from blackjack.rules import Rules

TABLES = Lesson(
    "tables",
    "Choosing a table",
    "Which house rules cost you the most",
    (
        Say(
            "The house edge is the share of your bets that the casino keeps in the long run. "
            "With perfect play at this table it is {edge}: about {cost} chips for each 1,000 that "
            "you bet.",
            sign="House edge\n{edge}",
        ),
        Ask(
            "The rules are printed on the table, and this one says “Blackjack pays 6 to 5”. How "
            "many chips does this hand win here, on a bet of 10?",
            (Right("12"), "15", "60"),
            "You win 6 chips for each 5, so 12 and not the usual 15. That costs you {six_to_five} "
            "more chips for each 1,000 that you bet, which more than triples the house edge.",
            hand="AS KH",
            printed=Rules(payout="6:5"),
        ),
        Ask(
            "One table says “Dealer hits soft 17”, and the next “Dealer stands on all 17s”. "
            "Which dealer is better for you?",
            ("Hits soft 17", Right("Stands on it")),
            "17 is a weak total, and a hit often improves it. A dealer who hits costs you "
            "{soft_17} chips more for each 1,000 that you bet.",
            dealer="6D AC",
        ),
        Say(
            "Fewer decks help a little. For each 1,000 chips that you bet, you lose "
            "{cost_8_decks} chips with eight decks, {cost} with six and {cost_2_decks} with two.",
            sign="Chips lost per 1,000 bet\n"
            "8 decks: {cost_8_decks}\n6 decks: {cost}\n2 decks: {cost_2_decks}",
        ),
        Ask(
            "So which is the better table: one deck that pays 6 to 5, or eight decks that pay "
            "3 to 2?",
            ("One deck", Right("Eight decks")),
            "For each 1,000 chips that you bet, eight decks cost {cost_8_decks} chips and the "
            "single deck costs {cost_1_deck_6_5}. So first look for a table that pays 3 to 2.",
            sign="Two tables\n1 deck, 6 to 5\n8 decks, 3 to 2",
        ),
        PlayHand(
            "A table may lack surrender, or limit doubling. Then make the next best move, just as "
            "you do here once you have three cards.",
            "TD QS 3C 9H 3S 4D",
            "If you can't surrender, hit 16 against a 10. The Casino table shows the chart for "
            "any rules, and most casinos let you bring a printed one.",
        ),
    ),
    try_it=TryIt("Compare rules in the trip planner", "plan"),
)

COST = Lesson(
    "cost",
    "What it will cost",
    "Perfect play still loses, slowly",
    (
        Say(
            "Perfect play still loses. In an hour of 80 hands at 10 chips each, you lose {hour} "
            "chips on average. Someone who plays like the dealer loses {hour_copying} chips.",
            sign="Chips in an average hour\nPerfect play: −{hour}\n"
            "Like the dealer: −{hour_copying}",
        ),
        Say(
            "Luck is far bigger than that. In one hour out of three, you will end more than "
            "{hour_swing} chips up or down. A good night does not mean that you have an edge.",
            sign="An hour's luck\n± {hour_swing} chips",
        ),
        Ask(
            "You have lost five hands in a row. Is the next one more likely to win?",
            ("Yes, it is due", Right("No")),
            "The cards do not know that you lost. Runs like that are normal, and nothing is due.",
            sign="Your last five hands\nLost, lost, lost,\nlost, lost",
        ),
        Ask(
            "One system says: double your bet after each loss, until you win. You start with 10 "
            "chips, and lose six hands in a row. What is your next bet?",
            ("70", "120", Right("640")),
            "You have lost 630 chips, and must bet 640 to end just 10 ahead. This table takes no "
            "bet over 500.",
            sign="Your bets so far\n10, 20, 40,\n80, 160, 320",
        ),
        Say(
            "No betting system changes the edge. Every chip that you bet loses {edge} on average, "
            "in whatever order you bet them. Betting more only loses more.",
            sign="With any system\n−{edge} of all you bet",
        ),
        PlayHand(
            "You are down for the night, and this hand would cost a second bet. The right move "
            "is the same as ever.",
            "8H 6S 3D TD 9C 2H",
            "Decide beforehand what you can afford to lose, and stop when it is gone.",
        ),
    ),
    try_it=TryIt(
        "Try doubling after a loss in the trip planner",
        "plan",
        "betting=martingale&bets=10&max-bet=500",
    ),
)

SIGNALS = Lesson(
    "real-table",
    "At a real table",
    "Buying chips, and the hand signals",
    (
        Say(
            "A sign on the table gives the smallest bet. To buy chips, lay your cash on the "
            "table between rounds. Dealers may not take it from your hand.",
            picture="buy",
        ),
        Say(
            "Put your bet in the circle. After that, don't touch it or any face-up card. You "
            "signal each move with your hand, so that the cameras see it. To hit, tap the table.",
            picture="hit",
        ),
        Say("To stand, wave a flat hand over your cards.", picture="stand"),
        Say(
            "To double, put an equal bet beside your first, never on top, and show one finger.",
            picture="double",
        ),
        Say("To split, add the same second bet, and show two fingers.", picture="split"),
        Say(
            "To surrender, draw a line behind your bet. Say “surrender” too, so that it is not "
            "taken for a hit.",
            picture="surrender",
        ),
        Ask(
            "What is this player asking for?",
            ("Hit", Right("Stand"), "Surrender"),
            "A flat hand, waved over the cards, means that you want no more cards.",
            picture="stand",
        ),
        Ask(
            "Decide your move. How do you signal it?",
            ("Tap", "Bet, one finger", Right("Bet, two fingers")),
            "You split 8s: add a second bet, and show two fingers for two hands.",
            hand="8D 8S",
            dealer="6H",
        ),
        Say(
            "Some tables deal your cards face down. Hold them in one hand. Scrape them on the "
            "table to hit, and tuck them under your bet to stand. If you are unsure, ask.",
            sign="Cards dealt face down\nScrape to hit\nTuck to stand",
        ),
    ),
)

TEST = Lesson(
    "test",
    "The test",
    "Twelve mixed hands show what you need to practise",
    (
        Say(
            "You play twelve hands with no help, and only your first try at each move counts. "
            "Get ten hands right to pass. At the end you will see what to practise.",
            sign="The test\n12 hands",
        ),
        PlayHand("What is your move?", "9C 3H 4D TS 5S", topic="up-card"),
        PlayHand("What is your move?", "AD 9S 7C TH 3H", topic="soft"),
        PlayHand("What is your move?", "8S KC 3H 9D QD", topic="double"),
        PlayHand("What is your move?", "9D 8C 9S JH TC KS", topic="split"),
        PlayHand("What is your move?", "7H 9H 9C QS", topic="surrender"),
        PlayHand("What is your move?", "7S 3C 5D KH 7D 4C", topic="up-card"),
        PlayHand("What is your move?", "6H 4S AC TD 2D 9H", topic="double"),
        PlayHand("What is your move?", "QH AS TC 8D", topic="surrender"),
        PlayHand("What is your move?", "6D 7H 6C JS 8H", topic="split"),
        PlayHand("What is your move?", "AH 7C 6S KD 2S", topic="soft"),
        PlayHand("What is your move?", "5C 2D 4H 8S TH 9S", topic="double"),
        PlayHand("What is your move?", "JD 7S 5H QC 5D", topic="up-card"),
    ),
    misses_allowed=2,
    try_it=TryIt("Master every hand in the drill", "drill"),
)
