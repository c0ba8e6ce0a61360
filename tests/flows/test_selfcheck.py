"""`/selfcheck`, against a Discord that is made to go wrong in each way that it looks for."""

import re
from fnmatch import fnmatch

import discord
import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.demo.loopback.threads import with_archives
from bot.ui.selfcheck import check
from bot.ui.selfcheck.check import LATE_SECONDS, PATIENCE_SECONDS
from bot.ui.selfcheck.findings import Finding, Findings, Result, Step
from bot.ui.selfcheck.report import advice_text, report_text
from bot.ui.transport import permissions
from tests.screen import Shown

PICK = "Change the picture"
PRESSES = ("Begin", PICK, "It was steady", "Open the box")
PHONE_COLUMNS = 30
SILENT = discord.MessageFlags(suppress_notifications=True).value


class Host:
    """An admin, in a server that has nonces and archives, and gives the bot only what its invite asks for."""

    def __init__(self, server, monkeypatch):
        self.server, self.admin, self.channel = server, server.admin(), server.channel
        self.nonces, self.honours_nonces = {}, True
        self._twists = []
        self._dispatch = with_archives(router.dispatch)
        monkeypatch.setattr(router, "dispatch", self._answer)

    async def set_up(self, notifications=discord.NotificationLevel.only_mentions, **allowed):
        backend, guild = self.server.backend, self.server.backend.guilds[self.server.guild.id]
        held = discord.Permissions(use_application_commands=True, **dict.fromkeys(permissions.ALL, True) | allowed)
        for role in guild.roles.values():
            if role.id != self.server.admin_role.id:
                backend.edit_role(guild.id, role.id, {"permissions": held.value})
        backend.edit_guild(guild.id, {"default_message_notifications": notifications.value})
        await self.server.env.settle()

    def twist(self, call, nth, answer):
        """The nth such call gets `answer(body, go_ahead)` in place of its own."""
        self._twists.append([call, nth, answer])

    def _answer(self, backend, method, path, **request):
        body = request.get("json")

        def go_ahead():
            nonce = self.honours_nonces and isinstance(body, dict) and body.get("enforce_nonce") and body["nonce"]
            if nonce not in self.nonces:
                result = self._dispatch(backend, method, path, **request)
                return self.nonces.setdefault(nonce, result) if nonce else result
            return self.nonces[nonce]

        for twist in self._twists:
            if fnmatch(f"{method} {path}", twist[0]):
                twist[1] -= 1
                if twist[1] == 0:
                    return twist[2](body, go_ahead)
        return go_ahead()

    @property
    def screen(self):
        return [Shown(self.server, each) for each in self.server.backend.messages[self.channel.id].values()]

    async def presses(self, *labels):
        for label in labels:
            for shown in [each for each in self.screen if label in each.labels]:
                await self.admin.clicks(shown, label)
            for shown in [each for each in self.screen if label == PICK and "2 of 4" in each.text]:
                await self.admin.picks(shown, "change")

    async def checks(self, presses=PRESSES):
        await self.admin.types("selfcheck", at=self.channel)
        await self.presses(*presses)
        if self.admin.result.modal and not any("```" in each.text for each in self.screen):
            await self.admin.fills_in("hello")
            await self.server.wait(LATE_SECONDS)

    @property
    def report(self):
        (report,) = [each for each in self.screen if "```" in each.text]
        assert report.private
        return report.text

    @property
    def advice(self):
        return "\n".join(each.text for each in self.screen if each.text.startswith("**What to do"))

    def marked(self, mark):
        return [line[5:21].strip() for line in self.report.splitlines() if line.startswith(mark)]

    @property
    def left_behind(self):
        threads = [each for each in self.server.backend.channels.values() if each.is_thread]
        shown = [each for each in self.screen if not each.private or each.labels] + self.admin.dms
        shown += [post for each in threads for post in self.server.messages(each)]
        return [each.text for each in shown] + [each.name for each in threads if not each.thread_metadata.archived]


@pytest.fixture
async def host(server, monkeypatch):
    host = Host(server, monkeypatch)
    await host.set_up()
    return host


def refused(status, code=0):
    def refuse(body, go_ahead):
        raise BackendError(status, code, "secret words")

    return refuse


def lost(code):
    """Discord takes the call, and the bot hears that it failed."""
    return lambda body, go_ahead: (go_ahead(), refused(404, code)(body, go_ahead))


def answered_with(**fields):
    return lambda body, go_ahead: go_ahead() | fields


def sent_with(**fields):
    return lambda body, go_ahead: (body.update(fields), go_ahead())[1]


def updated_with(**fields):
    return lambda body, go_ahead: (body["data"].update(fields), go_ahead())[1]


def files_ignored(body, go_ahead):
    del body["attachments"]
    return go_ahead()


def archived(state):
    def answer(body, go_ahead):
        thread = go_ahead()
        return thread | {"thread_metadata": thread["thread_metadata"] | {"archived": state}}

    return answer


CALLBACK, PRIVATE_EDIT, POST = "POST /interactions/*", "PATCH /webhooks/*", "POST /channels/*/messages"
CHANNEL_EDIT, BUG = "PATCH /channels/*/messages/*", "bug report"
URL = answered_with(interactions_endpoint_url="https://example.com/secret")
FAULTS = [
    (Step.ENDPOINT, "GET /oauth2/*", 1, URL, "one is set", "Clear the Interactions Endpoint URL"),
    (Step.ANSWER, CALLBACK, 1, refused(413, 40005), "code 40005", "Attach Files"),
    (Step.EDIT, CHANNEL_EDIT, 1, refused(403, 50001), "code 50001", "mention the bot"),
    (Step.NONCE, POST, 2, refused(503), "status 503", "try again"),
    (Step.DM, POST, 3, refused(403, 50007), "code 50007", "Allow direct messages"),
    (Step.DM, "POST /users/@me/channels", 1, refused(400, 40003), "code 40003", "holding back"),
    (Step.THREAD, "POST /channels/*/threads", 1, refused(403, 50013), "code 50013", "Create Public Threads"),
    (Step.THREAD, POST, 4, refused(403, 50013), "code 50013", "Send Messages in Threads"),
    (Step.ARCHIVE, "PATCH /channels/*[0-9]", 2, archived(False), "still open", BUG),
    (Step.ARCHIVE, CHANNEL_EDIT, 2, refused(400, 50035), "code 50035", BUG),
    (Step.REOPEN, POST, 5, refused(400, 50083), "code 50083", BUG),
    (Step.REOPEN, "GET /channels/*", 1, archived(True), "still archived", BUG),
    (Step.ANIMATION, POST, 6, refused(400, 400001), "code 400001", "Attach Files"),
    (Step.CLICK, CALLBACK, 2, lost(10062), "code 10062", "over 3 seconds"),
    (Step.CLICK_KEEP, CALLBACK, 2, updated_with(attachments=[]), "has no file", BUG),
    (Step.CLICK_REPLACE, CALLBACK, 3, refused(413, 40005), "code 40005", "Attach Files"),
    (Step.CLICK_REPLACE, "GET /webhooks/*", 2, answered_with(attachments=[]), "has no file", BUG),
    (Step.PRIVATE, CALLBACK, 4, refused(413, 40005), "code 40005", "Attach Files"),
    (Step.KEEP, PRIVATE_EDIT, 1, sent_with(attachments=[]), "has no file", BUG),
    (Step.REPLACE, PRIVATE_EDIT, 2, files_ignored, "has 1.png", BUG),
    (Step.DROP, PRIVATE_EDIT, 3, files_ignored, "has 2.png", BUG),
    (Step.DROP, PRIVATE_EDIT, 3, refused(401, 50027), "code 50027", BUG),
    (Step.MODAL, CALLBACK, 5, lost(10062), "code 10062", "over 3 seconds"),
    (Step.LATE, "POST /webhooks/*", 1, refused(404, 10015), "code 10015", BUG),
    (Step.LATE, "POST /webhooks/*", 1, sent_with(flags=SILENT), "it was public", BUG),
]


async def test_a_sound_server_passes_and_only_the_report_is_left(host):
    await host.checks()
    assert "all 25 steps passed" in host.report and "archived thread stays" in host.report
    assert re.search(r"homegame \d.*\ndiscord.py \d.*\nPython 3", host.report)
    assert len(host.screen) == 1 and not host.left_behind
    assert not re.search(r"\d{10}|Admin|Friends|poker", host.report)


@pytest.mark.parametrize(("step", "call", "nth", "answer", "detail", "advice"), FAULTS, ids=[f[0].name for f in FAULTS])
async def test_a_failure_is_reported_with_its_cure_and_cleaned_up(host, step, call, nth, answer, detail, advice):
    host.twist(call, nth, answer)
    await host.checks()
    assert host.marked("FAIL") == [step.value]
    assert re.search(f"{step.value} +\\d+ ms\n.*{detail}", host.report)
    assert advice in host.advice and "secret" not in host.report + host.advice
    assert not host.left_behind


async def test_a_nonce_that_is_ignored_fails_and_both_posts_are_deleted(host):
    host.honours_nonces = False
    await host.checks()
    assert host.marked("FAIL") == ["Repeated nonce"] and "posted twice" in host.report and not host.left_behind


async def test_a_step_is_timed(host, monkeypatch):
    delays, uptime = [], host.server.context.scheduler.uptime
    monkeypatch.setattr(host.server.context.scheduler, "uptime", lambda: uptime() + sum(delays))
    host.twist(POST, 3, lambda body, go_ahead: (delays.append(100), go_ahead())[1])
    await host.checks()
    assert re.findall(r"ok +(.*?) +1\d{5} ms", host.report) == ["DM"]


async def test_a_failed_deletion_is_reported_and_the_rest_go_ahead(host):
    host.twist("DELETE /webhooks/*", 1, refused(403, 50001))
    await host.checks()
    assert host.marked("FAIL") == ["Clean-up"] and "by hand" in host.advice and len(host.left_behind) == 1


async def test_only_the_picture_is_on_show_while_the_admin_watches_it(host):
    shown = await host.admin.types("selfcheck")
    assert host.left_behind == [shown.text] and list(shown.files) == ["2.png"]


async def test_a_deletion_that_fails_early_is_tried_again_at_the_end(host):
    host.twist(f"DELETE /channels/{host.admin.dm_channel}/*", 1, refused(503))
    await host.checks()
    assert "all 25 steps passed" in host.report and not host.left_behind


async def test_a_box_that_comes_back_with_nothing_to_read_fails(host):
    await host.admin.types("selfcheck")
    await host.presses(*PRESSES)
    data = {"custom_id": host.admin.result.modal["custom_id"], "components": []}
    await host.admin.sends_raw(5, data, host.channel.id, host.screen[-1].message)
    await host.server.wait(LATE_SECONDS)
    assert host.marked("FAIL") == ["Modal"] and "came back empty" in host.report


async def test_a_command_that_had_to_be_deferred_says_to_try_again(host, monkeypatch):
    begin = check.Check.begin

    async def slowly(self):
        await self._command.acknowledge()
        await begin(self)

    monkeypatch.setattr(check.Check, "begin", slowly)
    await host.checks()
    assert host.marked("FAIL") == ["Picture answer"] and "`/selfcheck` again" in host.advice and not host.left_behind


async def test_missing_permissions_are_named(host):
    await host.set_up(send_messages=False, create_public_threads=False)
    await host.checks()
    assert host.marked("FAIL") == ["Permissions", "Repeated nonce", "Thread made", "Animation sent"]
    assert "Create Public Threads" in host.report and not host.left_behind


async def test_one_thread_serves_every_check_until_somebody_deletes_it(host):
    backend = host.server.backend

    async def threads_after_a_check():
        await host.server.restart()
        await host.checks()
        assert "all 25 steps passed" in host.report and not host.left_behind
        backend.messages[host.channel.id].clear()
        return [each.id for each in backend.channels.values() if each.is_thread]

    (first,) = await threads_after_a_check()
    assert await threads_after_a_check() == [first]
    backend.delete_channel(first)
    (second,) = await threads_after_a_check()
    assert second != first


async def test_the_thread_is_deleted_if_the_bot_may(host):
    await host.set_up(manage_threads=True, manage_channels=True)  # simcord asks for the second.
    await host.checks()
    assert "all 25 steps passed" in host.report and "stays" not in host.report
    assert not any(each.is_thread for each in host.server.backend.channels.values())


@pytest.mark.parametrize(("seconds", "words"), [(90, r"(89|9\d) seconds ahead"), (-3600, r"3,\d{3} seconds behind")])
async def test_warnings_of_notifications_the_clock_and_a_blink(host, seconds, words):
    await host.set_up(notifications=discord.NotificationLevel.all_messages)
    await host.server.jump_system_clock(seconds)
    await host.admin.types("help")  # The first request after a jump looks late.
    await host.checks(["Begin", PICK, "It blinked", "Open the box"])
    assert host.marked("WARN") == ["Notifications", "Clock", "Steady picture"] and re.search(words, host.report)
    assert "3 warnings, 22 passed" in host.report
    assert all(cure in host.advice for cure in ("Only @mentions", "set its clock", "pictures:False"))


@pytest.mark.parametrize(
    ("presses", "waiting"), [(0, "Click's update"), (1, "Menu"), (2, "Steady picture"), (3, "Modal"), (4, "Modal")]
)
async def test_an_admin_who_walks_away_gets_what_there_is_and_nothing_is_left(host, presses, waiting):
    await host.admin.types("selfcheck")
    await host.presses(*PRESSES[:presses])
    assert host.left_behind
    await host.server.wait(PATIENCE_SECONDS)
    assert host.marked("--")[0] == waiting and f"{waiting}\n     nobody answered" in host.report
    assert not host.left_behind


async def test_in_a_thread_the_steps_that_make_one_are_not_run(host):
    backend = host.server.backend
    host.channel = host.server.handle(backend.create_thread(host.channel.id, "talk", host.admin.id).id)
    await host.checks()
    assert "3 not run, 22 passed" in host.report and "needs a text channel" in host.report


async def test_only_its_admin_runs_it_and_a_doubled_click_does_nothing(host):
    (ann,) = host.server.members("Ann")
    assert (
        "Manage Server" in (await ann.sends_raw(2, {"id": "1", "name": "selfcheck", "type": 1}, host.channel.id)).text
    )
    shown = await host.admin.types("selfcheck")
    route = shown.route("Begin")
    assert "for the admin" in (await ann.clicks(shown, "Begin")).text
    await host.presses(*PRESSES[:3])
    await host.admin.clicks_stale(shown, route)
    await host.presses("Open the box")
    await host.admin.fills_in("hello")
    await host.server.wait(LATE_SECONDS)
    assert "all 25 steps passed" in host.report


async def test_after_a_restart_its_button_removes_its_message(host):
    shown = await host.admin.types("selfcheck")
    await host.server.restart()
    assert "is over" in (await host.admin.clicks(shown, "Begin")).text
    assert not host.left_behind


def test_the_worst_report_fits_a_message_and_a_phone():
    findings = Findings(scheduler=None)
    findings.by_step = dict.fromkeys(Step, Finding(Result.FAILED, "status 400, code 400001", 12.345))
    findings.note(
        Step.PERMISSIONS, Result.FAILED, permissions.missing(discord.Permissions(), permissions.ALL).replace(", ", "\n")
    )
    report = report_text(findings)
    assert len(report) <= 2000 and len(advice_text(findings)) <= 1900
    assert max(map(len, report.splitlines()[1:])) <= PHONE_COLUMNS
