import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tools import firefox

pytestmark = pytest.mark.firefox


@pytest.fixture
def driver():
    assert firefox.driver(), "run `make test-firefox`"
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox.browser()
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(firefox.driver())) as browser:
        yield browser


def test_every_table_plays_in_firefox_online_and_offline(driver, own_host):
    def find(selector):
        return driver.find_element("css selector", selector)

    def wait(condition):
        WebDriverWait(driver, 60, poll_frequency=0.1).until(lambda _: condition())

    def play(table, cards, banner):
        driver.get(f"{own_host.url}?table={table}&cards={cards}&pace=20")
        wait(lambda: find("html[data-state=ready]"))
        find("#playc-start").click()
        find("#playc-stand").click()
        wait(lambda: find("#result").text == banner)

    play("classic", "T,6,T,7,5", "Player wins with 20 points!")
    play("numbers", "18,10,7", "You Win :)")
    play("minimal", "T,9,T,9", "Push (tie).")
    wait(lambda: driver.execute_script("return !!navigator.serviceWorker.controller"))
    own_host.stop()
    play("duel", "T,T,T,T,9,9", "You win. Agent pushes.")
    play("casino", "T,7,6,T", "You lose 10.")
    wait(lambda: "costs 0.68 chips" in find("#coach-says").text)
