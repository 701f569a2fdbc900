"""Lessons in counting cards with Hi-Lo."""

from blackjack.features.course.lesson import Ask, Lesson, Right, Say, TryIt

RUNNING_COUNT = Lesson(
    "running-count",
    "The running count",
    "One number that tells what is left in the shoe",
    (
        Say(
            "Cards come from a shoe, a box of several decks, and stay out until the shuffle. Aces "
            "and tens (10 to king) still to come help you, as they make Blackjacks. Small cards "
            "help the dealer.",
            hand="AS KH",
            dealer="6D TC QS",
        ),
        Say(
            "So a counter keeps one number, the running count. It starts at 0 after a shuffle. "
            "Every card that you see, in anyone's hand, adds to it as shown here. This system is "
            "called Hi-Lo.",
            sign="Hi-Lo\n2 to 6: +1\n7, 8, 9: 0\nTens and aces: −1",
        ),
        Ask(
            "The shoe is new. What is the running count after these three cards?",
            ("−1", "+1", Right("+2"), "+3"),
            "The 5 and the 3 are +1 each, and the 8 is 0.",
            hand="5H 3C",
            dealer="8S",
        ),
        Ask(
            "A high card and a low card cancel out, so skip such pairs. What do these cards "
            "add to the count?",
            ("−2", Right("−1"), "0", "+1"),
            "The king cancels the 6, and the ace the 4. The 9 is 0. That leaves the queen: −1.",
            hand="KD 6S AH",
            dealer="4C 9S QH",
        ),
        Ask(
            "The count carries on from round to round. It was +3 before this one. What is it now?",
            ("+1", "+2", Right("+4"), "+5"),
            "These cards add +1. Even when you bust, wait for the dealer to turn the hidden card: "
            "it counts too.",
            hand="TS 3D JH",
            dealer="2C 5H",
        ),
        Ask(
            "The count is +8. What does that say about the cards still in the shoe?",
            (Right("More high cards"), "More low cards"),
            "Eight more low cards than high ones have gone, so the high ones are still to come.",
            sign="Running count\n+8",
        ),
    ),
    try_it=TryIt("Practise with cards that flash by", "count", "drill=flash"),
)

TRUE_COUNT = Lesson(
    "true-count",
    "The true count",
    "What the count is worth depends on the decks left",
    (
        Say(
            "Six extra high cards are a lot in one deck, and little in five. So divide the "
            "running count by the decks left. That is the true count.",
            sign="True count\nrunning count\n÷ decks left",
        ),
        Ask(
            "You judge the decks left from the discard tray, where the used cards go. Two of six "
            "decks are in the tray, and the running count is +8. What is the true count?",
            ("+1", Right("+2"), "+4", "+8"),
            "Four decks are left, and 8 ÷ 4 is 2. Divide by what is left, not by what is gone.",
            sign="6 decks, 2 in the tray\nRunning count +8",
        ),
        Ask(
            "Always round down. What is the true count here?",
            ("+2", Right("+3"), "+4", "+7"),
            "7 ÷ 2 is 3½, which rounds down to +3.",
            sign="2 decks left\nRunning count +7",
        ),
        Ask(
            "Below zero, down means further from zero. What is the true count here?",
            ("−3", Right("−2"), "−1", "0"),
            "−4 ÷ 3 is −1⅓, which rounds down to −2.",
            sign="3 decks left\nRunning count −4",
        ),
        Say(
            "The true count tells who has the edge. Each point adds about half a percent of your "
            "bet to what you win on average. Here you have the edge from {first_good_count} up.",
            sign="Your edge\nAt −2: {edge_at_minus_2}\nAt 0: {edge_at_0}\nAt +2: {edge_at_2}\n"
            "At +4: {edge_at_4}",
        ),
    ),
    try_it=TryIt("Practise the true count", "count", "drill=tray"),
)

BETTING = Lesson(
    "count-bets",
    "Betting by the count",
    "A small edge, and wide swings",
    (
        Say(
            "You have the edge in only {good_rounds} of rounds. So a counter bets the least until "
            "the true count is high, and then much more. Here is one such plan.",
            sign="The plan, in chips\nUp to +1, bet 10\nAt +2, bet 20\n"
            "At +3, bet 40\nFrom +4, bet 80",
        ),
        Ask(
            "The plan bets 10 chips, then 20 at a true count of +2, 40 at +3 and 80 from +4 up. "
            "How many chips do you bet now?",
            ("10", "20", Right("40"), "80"),
            "The true count is 9 ÷ 3, which is +3. Bet by the true count, never the running one.",
            sign="3 decks left\nRunning count +9",
        ),
        Ask(
            "You have just won 80 chips at a high count, and the dealer shuffles. What do you bet?",
            (Right("10"), "40", "80"),
            "A shuffle puts the count back to 0. Wins and losses never change the bet.",
            sign="A new shoe",
        ),
        Say(
            "The edge is small. Even if you make no errors, and use the next lesson too, this "
            "plan wins {counter_hour} chips on average in an hour of 80 hands. One hour in three "
            "ends more than {counter_swing} chips up or down.",
            sign="Chips in an hour\nSkill: +{counter_hour}\nLuck: ± {counter_swing}",
        ),
        Ask(
            "You count perfectly for 100 hours. Are you sure to be ahead?",
            ("Yes", Right("No")),
            "There is a {counter_behind} chance that you are behind. It takes about "
            "{counter_hours} hours before your skill wins as much as luck usually swings.",
            sign="100 hours\nof perfect counting",
        ),
        Say(
            "Bad luck can take all your chips before your edge has had time to pay. A casino may "
            "also ask a counter to leave.",
            sign="Chance of losing it all\nWith 1,000 chips: {ruin_1000}\n"
            "With 10,000 chips: {ruin_10000}",
        ),
    ),
    try_it=TryIt(
        "Try this plan in the trip planner",
        "plan",
        "bets=10,2:20,3:40,4:80&deviations=1&rounds-per-hour=80",
    ),
)

INDICES = Lesson(
    "indices",
    "The best indices",
    "When the count changes the best move",
    (
        Say(
            "Basic strategy is for a full shoe. With more tens to come, you and the dealer both "
            "bust more. The true count at which a hand's best move changes is called its index.",
            sign="12 against a 3\nStand from {index_12_3} up\nHit below",
        ),
        Ask(
            "The most valuable index is for insurance, which is a bet on a ten. Insure from a "
            "true count of {index_insurance} up. The true count is +4. Do you insure?",
            (Right("Insure"), "No insurance"),
            "From {index_insurance} up, over a third of the cards left are tens. Your own hand "
            "does not matter.",
            hand="9C 5D",
            dealer="AH",
        ),
        Ask(
            "With three cards you cannot surrender. Stand on 16 against a 10 from a true count of "
            "{index_16_10} up. The true count is −2. Your move?",
            (Right("Hit"), "Stand"),
            "−2 is below the index, so you hit, as you usually do.",
            hand="7S 4H 5C",
            dealer="KD",
        ),
        Ask(
            "Stand on 12 against a 2 from {index_12_2} up. The true count is exactly "
            "{index_12_2}. Your move?",
            ("Hit", Right("Stand")),
            "At the index itself, the move has already changed.",
            hand="TH 2S",
            dealer="2D",
        ),
        Ask(
            "Even two tens have an index: split them against a 6 from {index_tens_6} up. The true "
            "count is +2. Your move?",
            (Right("Stand"), "Split"),
            "+2 is below the index, so keep your 20.",
            hand="QS TD",
            dealer="6C",
        ),
        Say(
            "The 18 best indices are enough, and a drill teaches them. Then play at Casino: its "
            "Count panel can hide the totals, ask you for the count and grade you by it.",
            sign="Chips won in an hour\nBets alone: {counter_hour_by_chart}\n"
            "With 18 indices: {counter_hour}",
        ),
    ),
    try_it=TryIt("Practise the indices", "count", "drill=indices"),
)
