"""After a change to any sentence, run `python -m scripts.catalogues`, and translate what it lists."""

import pytest

from bot import locale
from scripts import catalogues
from tests.flows.sim import simulated

LONGEST_DESCRIPTION = 100


@pytest.fixture(scope="module")
def wanted():
    return catalogues.template()


def test_the_languages_that_the_manual_names_are_there():
    assert set(locale.CODES) >= {"en", "de", "es", "fr", "pt-BR"}


@pytest.mark.parametrize("code", locale.CODES[1:])
def test_no_translation_is_missing_or_stale_or_names_other_facts(code, wanted):
    assert catalogues.faults(catalogues.read(code), wanted) == []


@pytest.mark.parametrize("code", locale.CODES[1:])
def test_discord_takes_every_description_and_choice(code):
    sentences = locale.load(code).sentences
    translated = [sentences[None, words][0] for _, words in catalogues.command_words() if (None, words) in sentences]
    assert translated and [words for words in translated if len(words) > LONGEST_DESCRIPTION] == []


async def test_the_commands_go_to_discord_with_their_descriptions_in_each_language(tmp_path, monkeypatch):
    async with simulated(tmp_path, monkeypatch, translates_commands=True) as server:
        (sent,) = [each.json for each in server.env.http_requests if each.path.endswith("/commands")]
        await server.check()
    fold = next(command for command in sent if command["name"] == "fold")
    assert set(fold["description_localizations"]) == {"de", "fr", "pt-BR", "es-ES", "es-419"}
    assert not fold.get("name_localizations")
