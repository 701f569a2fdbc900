import pytest

from blackjack.rules import BadInput
from blackjack.site.addresses import Addresses, addresses

GITHUB = {"GITHUB_SERVER_URL": "https://github.com", "GITHUB_REPOSITORY": "ann/cards"}
REPOSITORY = "https://github.com/ann/cards"


def test_nothing_is_guessed():
    assert addresses(None, None, {"URL": "https://example.com"}) == Addresses(None, None)


def test_github_actions_names_the_source():
    assert addresses(None, None, GITHUB) == Addresses(REPOSITORY, None)


@pytest.mark.parametrize(
    "told",
    [REPOSITORY, "git@github.com:ann/cards.git", "https://ann:token@github.com/ann/cards.git"],
)
def test_netlify_names_both_and_no_login_is_passed_on(told):
    netlify = {"NETLIFY": "true", "REPOSITORY_URL": told, "URL": "https://cards.example"}
    assert addresses(None, None, netlify) == Addresses(REPOSITORY, "https://cards.example")


def test_a_source_that_the_page_names_is_kept():
    assert (
        addresses(None, None, GITHUB, "https://git.example/21").source == "https://git.example/21"
    )


def test_the_options_come_first():
    found = addresses("https://token@git.example/bob/21.git/", "https://bob.example/21/", GITHUB)
    assert found == Addresses("https://git.example/bob/21", "https://bob.example/21")


@pytest.mark.parametrize("text", ["javascript:alert(1)", "github.com/ann/cards", "https://["])
def test_a_source_that_is_no_web_address_is_refused(text):
    with pytest.raises(BadInput, match="--source must be a web address"):
        addresses(text, None, {})
