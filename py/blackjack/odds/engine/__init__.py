"""The recursions behind the exact odds. Each file builds on those listed before it.

    tally        a few cards, packed into one integer
    dealer       how the dealer's hand ends, once some cards have left the shoe
    draw_pile    the shoe, and after it the discards, that a hand and the dealer draw from
    player       any strategy, as the engine asks it for moves
    turn         follows a strategy through every card that one hand can draw
    split        what a split is worth
    best         the best strategy, which also gives each move's value and chances
    short_split  what a split is worth when the shoe may run out
    rounds       whole rounds, for the house edge

These words are used throughout:

    gain     the chips won on average, in units of the round's first bet
    natural  a Blackjack: an ace and a ten-valued card as the first two cards
    peek     the dealer's look at the hole card, to see whether it makes a natural
    points   the sum of some cards, with each ace as 1
    gone     the cards that the player has taken out of the shoe in this round
    ending   how the dealer's hand ends: on 17 to 21, or with a natural
"""
