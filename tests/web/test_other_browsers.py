"""A short pass over every page in Firefox and WebKit. Screenshots go to `test-results`."""

import pytest
from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from tests.helpers import ROOT
from tools import other_browsers

pytestmark = pytest.mark.other_browsers

DEAL_AND_STAND = ["#playc-start", "#playc-stand"]
# Each page's query, what to click there, and then an element and some of its text.
PAGES = {
    "classic": ("table=classic&cards=T,6,T,7,5", DEAL_AND_STAND, "#result", "Player wins with 20"),
    "numbers": ("table=numbers&cards=18,10,7", DEAL_AND_STAND, "#result", "You Win :)"),
    "minimal": ("table=minimal&cards=T,9,T,9", DEAL_AND_STAND, "#result", "Push (tie)."),
    "duel": ("table=duel&cards=T,T,T,T,9,9", DEAL_AND_STAND, "#result", "You win. Agent pushes."),
    "casino": ("table=casino&cards=T,7,6,T", DEAL_AND_STAND, "#verdicts", "by 0.68 chips"),
    "course": ("page=course&lesson=double", ["#playc-double"], "#result", "You win 20 chips"),
    "daily": ("page=daily&day=2024-02-29", [], "#daily-title", "29 Feb 2024"),
    "drill": ("page=drill&seed=1", ["#playc-surrender"], "#drill-says", "Not quite."),
    "count": ("page=count", ["[data-drill=tray]", "#count-start"], "#count-says", "true count?"),
    "hand": ("hand=4,4&up=T", ["#hand-picker-8"], "#hand-best", "Stand"),
    "plan": ("page=plan", ["[data-way=counting]"], "#plan-sentence", "expect to win"),
    "agents": ("page=agents&episodes=1000", ["#train"], "#train-status", "Trained for 1,000"),
    "lab": ("page=lab&decks=1", ["#lab-editor", "#lab-run"], "#lab-status", "House edge"),
}
OFFLINE = "casino"  # it needs the later parts and the worker
PAINTED = """const frame = () => new Promise(requestAnimationFrame);
const settled = () => Promise.allSettled(document.getAnimations().map((each) => each.finished));
frame().then(settled).then(frame).then(frame).then(() => arguments[0]());"""


@pytest.fixture(params=[other_browsers.firefox, other_browsers.webkit])
def driver(request):
    with request.param() as browser:
        browser.command_executor.client_config.timeout = 120  # WebKit's driver has none
        browser.set_window_size(1280, 900)
        yield browser


def wait(driver, condition, what):
    not_yet = (ElementNotInteractableException, StaleElementReferenceException)
    WebDriverWait(driver, 90, 0.1, not_yet).until(lambda _: condition(), what)


def use(driver, url, name):
    def find(selector):
        return driver.find_element("css selector", selector)

    def click(selector):
        wait(driver, lambda: find(selector).is_enabled() and not find(selector).click(), selector)

    query, clicks, element, text = PAGES[name]
    driver.get(f"{url}?{query}&pace=20")
    try:
        wait(driver, lambda: find("html:not([data-state=loading])"), f"{name} starts")
        page = find("html")
        assert page.get_attribute("data-state") == "ready", page.get_attribute("data-cause")
        for selector in clicks:
            click(selector)
        wait(driver, lambda: text in find(element).get_property("textContent"), f"{name}: {text}")
        driver.execute_async_script(PAINTED)
    finally:
        (ROOT / "test-results").mkdir(exist_ok=True)
        driver.save_screenshot(ROOT / f"test-results/{driver.name.lower()}-{name}.png")
    assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def test_every_page_works_and_one_offline(driver, own_host):
    for name in PAGES:
        use(driver, own_host.url, name)
    stored = "return !!navigator.serviceWorker.controller"
    wait(driver, lambda: driver.execute_script(stored), "the site is stored")
    own_host.stop()
    use(driver, own_host.url, OFFLINE)
