"""One trip: bet, play a round, and go on until the rounds or the chips run out."""

from functools import partial
from typing import NamedTuple

from blackjack.odds.strategy_files.errors import error_in
from blackjack.simulation.asking import Chooser, bet_within_limits, this_round
from blackjack.simulation.chart_play import ChartTables, PlayRound, play_out, round_player
from blackjack.simulation.lean_round import TENTHS, LeanRound
from blackjack.simulation.setup import Player, Setup
from blackjack.simulation.shoe import Shoe
from blackjack.simulation.table import Table


class Trip(NamedTuple):
    gain: int  # in tenths
    broke: bool
    staked: int  # the sum of the first bets, in chips
    played: int  # the rounds that were not sat out


class TripPlayer:
    def __init__(self, player: Player, setup: Setup, tables: ChartTables, shoe: Shoe) -> None:
        self._player, self._setup, self._tables, self._shoe = player, setup, tables, shoe
        self._chooser = Chooser(player, tables)
        self._play_by_chart = round_player(tables, shoe.cards, tables.move)

    def play(self, path: list[float] | None = None, every: int = 1) -> Trip:
        """Play a trip on a fresh shoe. `path` gets the bankroll `every` so many rounds."""
        setup, shoe, ask_bet = self._setup, self._shoe, self._player.bet
        min_bet, max_bet, cut = setup.min_bet, setup.max_bet, shoe.cut
        chips, least_chips = TENTHS * setup.bankroll, TENTHS * min_bet
        table = Table(setup.rules, float(setup.bankroll), shoe)
        play_round = self._round_player(table)
        staked = played = 0
        shoe.shuffle()
        for table.round in range(setup.rounds):
            if path is not None and not table.round % every:
                path.append(chips / TENTHS)
            if shoe.left <= cut:
                shoe.shuffle()
            shoe.left_at_deal = shoe.left
            try:
                bet = ask_bet(table)
            except (Exception, SystemExit) as error:
                raise error_in(ask_bet, error, this_round(table)) from error
            if type(bet) is not int or not min_bet <= bet <= max_bet:
                bet = bet_within_limits(bet, ask_bet, table, setup)
                if not bet:
                    self._play_by_chart(0, chips)
                    continue
            if TENTHS * bet > chips:
                bet = chips // TENTHS
            net = play_round(bet, chips)
            chips += net
            staked += bet
            played += 1
            table.bankroll, table.last_bet, table.last_net = chips / TENTHS, bet, net / TENTHS
            if chips < least_chips:
                break
        if path is not None:
            path.append(chips / TENTHS)
        return Trip(chips - TENTHS * setup.bankroll, chips < least_chips, staked, played)

    def _round_player(self, table: Table) -> PlayRound:
        player, rules, cards = self._player, self._setup.rules, self._shoe.cards
        if player.strategy is None and player.insure is None:
            return self._play_by_chart
        choose = partial(self._chooser.move, table)
        if player.strategy is None:
            return round_player(self._tables, cards, choose, may_insure=True)
        return lambda bet, chips: play_out(LeanRound(rules, cards.__next__, bet, chips), choose)
