from playwright.sync_api import expect

from blackjack.learn import evaluate, train
from blackjack.learn.methods import sources
from tests.helpers import DATA
from tests.web.driving import PHONE, download, play_a_round, ready, upload
from tests.web.looking import audit


def trained(page, episodes):
    page.locator("#train").click()
    expect(page.locator("#train-status")).to_have_text(f"Trained for {episodes} episodes.")


def test_two_methods_are_compared_offline_and_one_is_saved_and_plays(own_host, new_page, errors):
    page = new_page(service_workers="allow", viewport=PHONE)
    page.goto(f"{own_host.url}?page=agents&pace=0")
    ready(page).wait_for_function("() => navigator.serviceWorker.controller")
    page.locator("#train-method").select_option("sarsa")
    page.locator("#train-alpha").fill("0.05")
    page.locator("#train-episodes").fill("20,000")
    own_host.stop()
    errors.allowed = "Failed to load resource"
    page.reload()
    expect(ready(page).locator("#train-about")).to_contain_text("section 6.4")
    assert page.locator("#method-source pre").first.text_content() == sources("sarsa")["sarsa.py"]

    trained(page, "20,000")
    page.locator("#train-method").select_option("default")
    expect(page.locator("#train-epsilon")).to_be_hidden()
    page.locator("#train-seed").fill("7")
    page.keyboard.press("Enter")
    sarsa, default = train(20_000, method="sarsa", alpha=0.05), train(20_000, seed=7)
    regrets = [f"{evaluate(policy).regret:.4f}" for policy in (sarsa, default)]
    expect(page.locator("#runs b")).to_have_text([*regrets, "0.0000"])
    expect(page.locator("#curve polyline")).to_have_count(2)
    assert download(page, "#policy-download").decode() == default.dumps()
    assert b"\r\n2,default,,,7,20000," in download(page, "#curves-download")

    page.get_by_role("radio", name="Sarsa").check()
    assert download(page, "#policy-download").decode() == sarsa.dumps()
    page.locator("#show-differences").check()
    expect(page.locator("#agents-map .differs").first).to_be_visible()
    page.get_by_role("button", name="Values").click()
    page.locator('#agents-map [data-cell="hard 20 10"]').click()
    expect(page.locator("#agents-cell")).to_contain_text("Hard 20 against a 10: stand.")
    page.locator("#step").click()
    expect(page.locator("#step-lines")).to_contain_text("Starts at")
    audit(page)

    page.locator("#policy-keep").click()
    expect(page.locator("#policy-whereabouts")).to_contain_text("saved in this browser")
    page.locator("#policy-duel").click()
    expect(page.locator("#opponent")).to_have_value("trained")
    play_a_round(page)
    expect(page.locator("#agent-weighing")).to_contain_text(": hit ")


def test_training_is_cancelled_survives_a_failed_worker_and_a_file_loads(visit, errors):
    page = visit("page=agents")
    page.locator("#train-episodes").fill("10,000,001")
    page.locator("#train").click()
    expect(page.locator("#train-error")).to_contain_text("Episodes must be a whole number")
    page.locator("#train-episodes").fill("10,000,000")
    page.locator("#train").dblclick()
    expect(page.locator("#curve polyline")).to_have_count(1)
    expect(page.locator("#policy-grade")).to_contain_text("The learner after")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#train-status")).to_contain_text("Cancelled after")
    expect(page.locator("#curve polyline")).to_have_count(0)

    page.locator("#train").click()
    errors.allowed = "out of order|onerror"  # PyScript trips over the error too
    page.workers[0].evaluate("setTimeout(() => { throw new Error('out of order'); })")
    expect(page.locator("#train-status")).to_contain_text("The worker failed")
    page.locator("#train-episodes").fill("1000")
    trained(page, "1,000")
    expect(page.locator("#train")).to_be_focused()

    file = (DATA / "policy-format-1.json").read_bytes()
    upload(page, "#policy-load", "<i>mine</i>.json", file)
    expect(page.locator("#policy-title")).to_contain_text("<i>mine</i>.json")
    assert download(page, "#policy-download") == file
