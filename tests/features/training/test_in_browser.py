from playwright.sync_api import expect

from blackjack.learn import evaluate, train
from blackjack.learn.methods import sources
from tests.helpers import DATA
from tests.web.driving import PHONE, download, ready, reload, upload
from tests.web.looking import audit


def wait_for_runs(page, *policies):
    """The list gives each run's regret, and then the best agent's."""
    regrets = [f"{evaluate(policy).regret:.4f}" for policy in policies]
    expect(page.locator("#runs b")).to_have_text([*regrets, "0.0000"])
    expect(page.locator("#train-progress")).to_be_hidden()


def test_two_methods_are_compared_and_the_ticked_one_is_saved_and_goes_to_duel(visit):
    sarsa, default = train(5_000, method="sarsa", alpha=0.05), train(5_000, seed=7)
    page = visit("page=agents&method=sarsa&alpha=0.05&episodes=5000")
    page.locator("#train").click()
    wait_for_runs(page, sarsa)
    page.locator("#train-method").select_option("default")
    expect(page.locator("#train-epsilon")).to_be_hidden()
    page.locator("#train-seed").fill("7")
    page.keyboard.press("Enter")
    wait_for_runs(page, sarsa, default)
    expect(page.locator("#curve polyline")).to_have_count(2)

    page.get_by_role("radio", name="Sarsa").check()
    assert download(page, "#policy-download").decode() == sarsa.dumps()
    page.locator("#policy-keep").click()
    expect(page.locator("#policy-keep")).to_be_disabled()
    page.locator("#policy-duel").click()
    expect(page.locator("#opponent")).to_have_value("trained")


def test_an_agent_is_trained_offline(own_host, new_page, errors):
    page = new_page(service_workers="allow")
    page.goto(f"{own_host.url}?page=agents&method=mc&episodes=5000")
    ready(page).wait_for_function("() => navigator.serviceWorker.controller")
    expect(page.locator("#agent-on-show")).to_be_visible()
    own_host.stop()
    errors.allowed = "Failed to load resource"
    reload(page).locator("#train").click()
    wait_for_runs(page, train(5_000, method="mc"))
    assert page.locator("#method-source pre").first.text_content() == sources("mc")["mc.py"]


def test_training_can_be_cancelled_and_starts_again_after_the_worker_fails(visit, errors):
    page = visit("page=agents&episodes=10000000")
    page.locator("#train").dblclick()
    expect(page.locator("#curve polyline")).to_have_count(1)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#curve polyline")).to_have_count(0)

    page.locator("#train").click()
    errors.allowed = "out of order|onerror"  # PyScript trips over the error too
    page.workers[0].evaluate("setTimeout(() => { throw new Error('out of order'); })")
    page.locator("#train-episodes").fill("1000")  # this waits until the form is enabled again
    page.locator("#train").click()
    wait_for_runs(page, train(1_000))
    expect(page.locator("#train")).to_be_focused()


def test_a_loaded_file_is_named_as_text_and_its_maps_can_be_read_on_a_phone(visit):
    page, file = visit("page=agents", viewport=PHONE), (DATA / "policy-format-1.json").read_bytes()
    upload(page, "#policy-load", "<i>mine</i>.json", file)
    expect(page.locator("#policy-title")).to_contain_text("<i>mine</i>.json")
    page.locator("#show-differences").check()
    expect(page.locator("#agents-map .differs").first).to_be_visible()
    page.locator("#maps [value=values]").click()
    page.locator('#agents-map .gain[data-cell="hard 21 10"]').click()
    expect(page.locator("#agents-cell")).to_contain_text("Hard 21")
    page.locator("#step").click()
    expect(page.locator("#step-lines li")).to_have_count(1)
    audit(page)
