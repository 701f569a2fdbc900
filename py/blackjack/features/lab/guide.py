"""The box beside the editor that says what a visitor's functions are given."""

from blackjack.features.lab.messages import PRINT_LIMIT

GUIDE = f"""
<div id="lab-guide" class="box">
  <div class="stack">
    <h3><code>strategy(hand, up, legal)</code></h3>
    <p class="hint">It returns the move to make, and must give the same move for the same hand.</p>
    <dl>
      <dt><code>hand</code></dt>
      <dd>is your hand. It has <code>.total</code>, <code>.soft</code> (an ace counts as 11),
        <code>.pair</code>, <code>.from_split</code>, and <code>.values</code> such as
        <code>(1, 7)</code>.</dd>
      <dt><code>up</code></dt>
      <dd>is the dealer's card: 2 to 10, or 1 for an ace.</dd>
      <dt><code>legal</code></dt>
      <dd>holds the moves allowed now, out of <code>"hit"</code>, <code>"stand"</code>,
        <code>"double"</code>, <code>"split"</code> and <code>"surrender"</code>.</dd>
    </dl>
  </div>
  <div id="lab-guide-bet" class="stack">
    <h3><code>bet(table)</code></h3>
    <p class="hint">It returns the chips to bet on the next round, or 0 to sit it out.
      <code>table</code> has:</p>
    <dl>
      <dt><code>.bankroll</code></dt>
      <dd>your chips now</dd>
      <dt><code>.round</code></dt>
      <dd>how many rounds this trip has had</dd>
      <dt><code>.last_bet</code></dt>
      <dd>your last bet, or 0 at first</dd>
      <dt><code>.last_net</code></dt>
      <dd>what that bet won: below 0 for a loss</dd>
      <dt><code>.true_count</code></dt>
      <dd>the Hi-Lo count for each deck left</dd>
    </dl>
    <p class="hint">It also has <code>.running_count</code>, <code>.cards_left</code>,
      <code>.seen[value]</code> and <code>.rules</code>. To take insurance, write
      <code>insure(hand, table)</code>. A strategy can take <code>table</code> as a fourth
      argument.</p>
  </div>
  <p class="hint">You can import Python's standard library, and <code>print</code> up to
    {PRINT_LIMIT:,} characters. Load opens a .py file, or a strategy chart saved as .csv or .tsv.
    You can also paste a chart from a spreadsheet.</p>
  <p id="lab-keys" class="hint"><kbd>Ctrl</kbd> <kbd>Enter</kbd> runs. <kbd>Esc</kbd> and then
    <kbd>Tab</kbd> leaves the editor.</p>
</div>"""
