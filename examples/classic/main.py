"""The page. PyScript runs this file once, in the browser, when Python has loaded.

After that nothing runs until a button is clicked. Each click changes the game, and then
`draw` makes the page match it.
"""

from pyscript import document, web, when

from rules import Game, points

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

game: Game  # the round on the table, once Play has been clicked


# @when asks the browser to call the function at each click. "#playc-start" is a CSS selector:
# it means the element of index.html that has id="playc-start".
@when("click", "#playc-start")
def start() -> None:
    global game
    game = Game()
    draw()


@when("click", "#playc-hit")
def hit() -> None:
    game.hit()
    draw()


@when("click", "#playc-stand")
def stand() -> None:
    game.stand()
    draw()


def draw() -> None:
    playing = game.result is None
    draw_hand("play", game.player, stood=game.player_stood, hide_first=False)
    draw_hand("deal", game.dealer, stood=game.dealer_stood, hide_first=playing)
    web.page["#deal-cards"].children[0].id = "deal-first"  # style.css turns this card over

    # web.page finds an element by its id. Setting its properties changes the page at once.
    web.page["#result"].textContent = game.message or ""
    web.page["#result"].dataset.result = game.result or ""
    web.page["#play-control"].className = "started" if playing else ""
    web.page["#play-control"].dataset.phase = "player" if playing else "resolved"
    enable_buttons(playing)


def draw_hand(side: str, hand: list[str], stood: bool, hide_first: bool) -> None:
    cards = [face_up(card) for card in hand]
    if hide_first:
        # The hidden card stays in Python, so nobody can find it by inspecting the page.
        cards[0] = web.div(web.span(classes="back"), classes="bj-card")
    web.page[f"#{side}-cards"].replaceChildren()  # with nothing, which empties it
    web.page[f"#{side}-cards"].append(cards)
    web.page[f"#{side}-points"].textContent = "?" if hide_first else str(points(hand))
    # Python only sets the class. What a class looks like is up to style.css.
    web.page[f"#{side}-stand"].classList.toggle("stood", stood)


def face_up(card: str) -> web.Element:
    """Make the HTML for one card. `web` has a class for each tag, such as div and span."""
    label = card[0].replace("T", "10") + SUIT_SIGNS[card[1]]
    element = web.div(web.span(label, classes="front"), classes="bj-card show")
    element.dataset.card = card
    return element


def enable_buttons(playing: bool) -> None:
    web.page["#playc-start"].disabled = playing
    web.page["#playc-hit"].disabled = not playing
    web.page["#playc-stand"].disabled = not playing
    # A disabled button cannot keep the keyboard's focus, so pass it on.
    web.page["#playc-hit" if playing else "#playc-start"].focus()


# The handlers are in place, so the page can stop saying that it is loading.
document.documentElement.dataset.state = "ready"
web.page["#playc-start"].disabled = False
